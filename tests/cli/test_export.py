"""Writing the site into a folder."""

import pytest

from game.cli.errors import CommandError
from game.cli.folders import replace_site


def names(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_a_second_export_drops_the_old_build_and_keeps_the_users_files(site, next_site, tmp_path):
    (tmp_path / ".nojekyll").touch()
    replace_site(tmp_path, site)
    (tmp_path / "static/photo.jpg").touch()
    replace_site(tmp_path, next_site)
    assert names(tmp_path) == names(next_site) | {".nojekyll", "static/photo.jpg"}


def test_somebody_elses_folder_is_left_alone(site, tmp_path):
    (tmp_path / "index.html").write_text("my home page")
    with pytest.raises(CommandError, match="holds other files"):
        replace_site(tmp_path, site)
    assert (tmp_path / "index.html").read_text() == "my home page"


def test_a_file_is_no_folder(site, tmp_path):
    (tmp_path / "notes").touch()
    with pytest.raises(CommandError, match="Can't write to"):
        replace_site(tmp_path / "notes", site)


def test_the_site_is_not_copied_into_itself(site):
    with pytest.raises(CommandError, match="within the site"):
        replace_site(site / "copy", site)
