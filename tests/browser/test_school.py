"""Dragon School in real browsers, under the site's real headers."""

import os
from contextlib import ExitStack

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from tests.browser.test_engines import RECORD_PROBLEMS
from tests.present.school.classroom import ANY_MOVE, bot
from tools import ROOT, driver, engines, school
from tools.school import CODE, RESULT, YELLOW_LINE, paste, press, state

WINS = "17"  # as tests/present/school finds them on CPython
ALERT = "#school [role=alert]"
ENDLESS = bot("while True:", "    print('lava')")
DEEP = bot("return max([view], key=self.choose)")  # through C, which uses the browser's own stack
# It stops by itself at 320 MB.
GREEDY = bot("self.pile = []", "for _ in range(80_000): self.pile.append(bytearray(4000))", ANY_MOVE)


def test_a_newcomer_changes_one_line_and_beats_random_also_offline(visit, host):
    page = visit.blank(service_workers="allow")
    school.open_school(page, visit.url)
    school.solve_first_lesson(page)
    page.wait_for_function("() => shell.offlineReady")
    page.context.set_offline(True)
    host.stop()
    page.reload()
    press(page, "test")
    assert page.get_attribute(RESULT, "data-wins") == WINS
    assert page.get_attribute("[data-value=random]", "data-won") == "true"
    assert "--players mydragon:MyDragon,random --games 20" in page.inner_text("[data-command]")
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    assert (
        page.evaluate("axe.run().then((found) => found.violations.map((v) => v.id + v.nodes[0].html))") == []
    )
    press(page, "worst")
    page.wait_for_selector("#report .move:has-text('Place(')")
    press(page, "stop")
    page.wait_for_selector(state("idle"))


def test_the_editor_files_and_code_that_goes_wrong(visit, tmp_path):
    """One test, since two Pythons take longer to start than most of its parts."""
    page = visit.blank()
    school.open_school(page, visit.url, "?speed=instant")
    type_like_a_tablet(page)
    open_and_save(page, tmp_path)
    paste(page, ENDLESS)
    press(page, "test")
    page.wait_for_selector("#report [role=progressbar]")
    press(page, "stop")
    page.wait_for_selector(state("idle"))
    visit.expect_error("fatal error|call stack|Stack \\(most recent|^ *File ")
    for code, words in (ENDLESS, "3 seconds"), (DEEP, "1000 deep"), (GREEDY, "256 MB"):
        paste(page, code)
        press(page, "watch")
        page.wait_for_selector(f"{state('failed')} [role=alert]:has-text('{words}')")
        if code == ENDLESS:
            assert page.inner_text("#editor .mistaken").strip() in ENDLESS
            assert "5000 characters" in page.inner_text(ALERT)
    paste(page, bot("import decimal, fractions", ANY_MOVE))
    press(page, "play")
    page.click("#game[aria-busy=false] .to-place")
    page.wait_for_selector("#game[data-phase=roll][aria-busy=false]")
    page.tap(driver.action("roll"))
    page.wait_for_selector("#game[data-phase=place]")


def type_like_a_tablet(page):
    paste(page, "if view")
    page.keyboard.type(".free_c")
    page.click(".cm-tooltip-autocomplete :text('the channels I may use')")
    page.keyboard.type(":\nx = “hi”")
    assert page.inner_text(CODE) == 'if view.free_channels:\n    x = "hi"'
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    assert not page.evaluate("document.activeElement.closest('#editor')")


def open_and_save(page, tmp_path):
    code = f"# Grüße\n{bot(ANY_MOVE)}"
    (tmp_path / "mine.py").write_text(code, encoding="utf-16", newline="\r\n")
    page.set_input_files("#school input[type=file]", tmp_path / "mine.py")
    page.wait_for_selector(f"{CODE}:has-text('Grüße')")
    with page.expect_download() as saving:
        press(page, "save")
    assert (saving.value.suggested_filename, saving.value.path().read_text("utf-8")) == ("mydragon.py", code)


@pytest.mark.parametrize("name", engines.ENGINES)
def test_a_newcomer_beats_random_and_a_loop_is_stopped(name, host):
    with ExitStack() as stack:
        try:
            engine = stack.enter_context(engines.ENGINES[name](thrifty=True))
        except engines.MissingEngineError as error:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))

        def found(selector):
            return engines.wait_until(engine, f'document.querySelector("{selector}")')

        engine.get(host.url + school.PAGE)
        engine.execute_script(RECORD_PROBLEMS)
        found(state("idle"))
        found(YELLOW_LINE).click()
        ActionChains(engine).send_keys(Keys.END, Keys.BACKSPACE, "5").perform()
        engine.find_element(By.CSS_SELECTOR, driver.action("test")).click()
        assert found(RESULT).get_attribute("data-wins") == WINS
        found(".cm-line:last-child").click()
        ActionChains(engine).send_keys("while 1: pass").perform()
        engine.find_element(By.CSS_SELECTOR, driver.action("watch")).click()
        assert "while 1: pass" in found(".mistaken").text
        assert engine.execute_script("return problems") == []
