"""The byte budgets."""

from tools.bench import weight

GAME = "?players=human,human"


def test_a_first_visit_with_its_offline_copy_keeps_the_budget(host, visit):
    visit(GAME).wait_for_function("() => shell.offlineReady")
    assert weight.fetched_twice(host) == []
    assert 3_000_000 < weight.gzip_bytes(host) <= weight.GZIP_BUDGET
    assert 2_000_000 < weight.brotli_bytes(host) <= weight.BROTLI_BUDGET


def test_an_update_of_our_code_is_small_even_with_the_http_cache_gone(host, visit, next_site):
    page = visit(GAME)
    page.wait_for_function("() => shell.offlineReady")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    weight.deploy(page, host, next_site)
    page.wait_for_function("() => shell.updateWaiting")
    assert 50_000 < weight.gzip_bytes(host) <= weight.UPDATE_BUDGET
