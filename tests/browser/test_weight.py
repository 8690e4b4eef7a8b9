"""The byte budgets."""

import gzip

from game.present.packs import PACKS
from tests.browser.seeing import OFFLINE_COPY
from tools.bench import weight
from tools.site.files import short_hash

PAGE_OPTIONS = OFFLINE_COPY
GAME = "?players=human,human"
IN_PACKS = tuple(f"/static/{pack}-" for pack in PACKS)
EXTRAS = ("/static/playground-", "/static/workshop-")
BUDGET_WITHOUT_EXTRAS = 3_500_000  # in brotli
# Pyodide's wasm takes half a minute to compress. Any file with another hash is measured, as in the benchmark.
KNOWN_BROTLI_SIZES = {"eadcb6f770ed": 2_122_063}  # as in .cache/brotli


def test_the_start_and_a_first_visit_with_its_offline_copy_keep_their_budgets(host, visit, monkeypatch):
    measure = weight._brotli_size
    monkeypatch.setattr(
        weight, "_brotli_size", lambda reply: KNOWN_BROTLI_SIZES.get(short_hash(reply.body)) or measure(reply)
    )
    assert 2_000_000 < weight.bytes_to_start(visit.blank(), host) <= weight.START_BUDGET
    assert not [path for path, _ in host.log if path.startswith(IN_PACKS)]

    host.log.clear()
    visit(GAME).wait_for_function("() => shell.offlineReady")
    assert len([path for path, _ in host.log if path.startswith(IN_PACKS)]) == 2 * len(PACKS)
    assert weight.fetched_twice(host) == []
    assert 3_000_000 < weight.gzip_bytes(host) <= weight.GZIP_BUDGET
    assert 2_000_000 < weight.brotli_bytes(host) <= weight.BROTLI_BUDGET
    host.log[:] = [(path, reply) for path, reply in host.log if not path.startswith(EXTRAS)]
    assert weight.brotli_bytes(host) <= BUDGET_WITHOUT_EXTRAS


def test_an_update_fetches_only_what_changed_even_with_the_http_cache_gone(bare, host, visit, next_bare_site):
    page = visit(GAME)
    page.wait_for_function("() => shell.offlineReady")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    weight.deploy(page, host, next_bare_site)
    page.wait_for_function("() => shell.updateWaiting")
    new = {f"/static/{path.name}" for path in next_bare_site.glob("static/*") if "school" not in path.name}
    changed = {name for name in new if not (bare / name[1:]).exists()}
    assert {path for path, reply in host.log if reply.body} == {"/", "/sw.js", *changed}
    assert weight.fetched_twice(host) == []


def test_a_change_to_any_one_python_file_keeps_the_budget_of_an_update(site):
    """By the test above, such an update is the page, the worker and one archive."""
    ours = [path for path in site.glob("static/*.wasm") if not path.name.startswith(("pyodide", "library"))]
    assert len(ours) > 1
    for archive in ours:
        files = (site / "index.html", site / "sw.js", archive)
        size = sum(len(gzip.compress(path.read_bytes(), compresslevel=6)) for path in files)
        assert size <= weight.UPDATE_BUDGET, archive.name
