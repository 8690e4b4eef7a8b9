"""The built site, for every test that needs one."""

import pytest

from tools.hosting import Host
from tools.rebuild import build_next_version
from tools.site.build import build


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of a fresh build. Don't change it: other tests share it."""
    folder = tmp_path_factory.mktemp("site")
    build(folder)
    return folder


@pytest.fixture(scope="session")
def next_site(tmp_path_factory):
    """A build after a small change to the Python code and the styles."""
    folder = tmp_path_factory.mktemp("next_site")
    build_next_version(folder)
    return folder


@pytest.fixture
def host(site):
    """The site, served with netlify.toml's headers at `host.url`."""
    with Host(site) as server:
        yield server
