"""The server, and the headers that it takes from netlify.toml."""

import gzip
import re
from http.client import HTTPConnection

import pytest

from tools.hosting import Host


def get(host, path, method="GET", **headers):
    connection = HTTPConnection("127.0.0.1", host.server_port)
    connection.request(method, path, headers={name.replace("_", "-"): v for name, v in headers.items()})
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def test_hashed_files_are_cached_for_good_and_have_the_right_types(host, site):
    types = {}
    for path in site.glob("static/*"):
        response = get(host, f"/static/{path.name}", "HEAD")
        assert response.headers["Cache-Control"] == "public, max-age=31536000, immutable"
        types[path.suffix] = response.headers.get_content_type()
    assert types == {
        ".css": "text/css",
        ".js": "text/javascript",
        ".json": "application/json",
        ".png": "image/png",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".zip": "application/zip",
    }


@pytest.mark.parametrize(
    "path", ["/", "/?lang=de", "/index.html", "/sw.js", "/embed.js", "/manifest.webmanifest"]
)
def test_entry_files_are_revalidated(host, path):
    response = get(host, path)
    assert (response.status, response.headers["Cache-Control"]) == (200, "no-cache")
    assert get(host, path, If_None_Match=response.headers["ETag"]).status == 304
    assert get(host, path, If_None_Match='"older"').body == response.body


def test_the_policy_is_strict_and_allows_embedding(host):
    headers = get(host, "/").headers
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert not re.search(r"'unsafe-|frame-ancestors|https?:|\*", policy)
    assert "X-Frame-Options" not in headers
    assert "Cross-Origin-Embedder-Policy" not in headers


def test_it_compresses_only_for_those_who_ask(host, site):
    page = (site / "index.html").read_bytes()
    assert get(host, "/").body == page
    assert gzip.decompress(get(host, "/", Accept_Encoding="gzip, br").body) == page


@pytest.mark.parametrize("path", ["/nothing", "/static/", "/../private.txt", "/%2e%2e/private.txt", "/%00"])
def test_anything_but_a_file_of_the_site_is_a_404(tmp_path, path):
    (tmp_path / "site/static").mkdir(parents=True)
    (tmp_path / "site/index.html").write_text("the page")
    (tmp_path / "private.txt").write_text("not for the network")
    with Host(tmp_path / "site") as host:
        assert get(host, path).status == 404
