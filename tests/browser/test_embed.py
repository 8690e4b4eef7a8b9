"""The game in other people's pages. Both made-up hosts lead to this machine."""

import re
from html import escape
from urllib.parse import parse_qsl, quote, urlsplit

import pytest

from game.core import Game
from game.puzzles import PUZZLES, encode
from tests.browser import faults
from tests.browser.seeing import OFFLINE_COPY, SILENT, saved
from tests.browser.test_loading import violations
from tools import ROOT, driver
from tools.hosting import Host

HUMANS = 'players="human,human" speed="instant" seed="7"'
STORAGE = "() => { try { localStorage } catch { return 'denied' } }"
RECORD_EVENTS = """<script>
  events = [];
  for (const type of ["ready", "turn", "gameover", "solved"])
    addEventListener(type, (event) => events.push({ type, id: event.target.id, ...event.detail }));
</script>"""
PARSE_CLIPBOARD = """async () => {
  const pasted = new DOMParser().parseFromString(await navigator.clipboard.readText(), "text/html");
  const attributes = (element) => Object.fromEntries([...element.attributes].map((a) => [a.name, a.value]));
  return [...pasted.querySelectorAll("head *, body *")].map((each) => [each.localName, attributes(each)]);
}"""
# The headless shell never denies storage to a frame, so this takes a whole Chromium.
# Other tests avoid that, as its renderer has crashed now and then while loading a frame.
without_storage = pytest.mark.parametrize("browser", [{"whole": True}], ids=["whole"], indirect=True)


@pytest.fixture
def class_page(host, visit, tmp_path):
    """Opens some HTML on another site, where Chromium may deny the game storage, or else on another port.

    In the HTML, GAME/ stands for the game's address.
    """
    with Host(tmp_path, None) as school:

        def open_page(html, *, storage=False, **options):
            url = school.url if storage else f"http://school.test:{school.server_port}/"
            visit.origins.append(url)
            head = f'<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">{RECORD_EVENTS}'
            (tmp_path / "index.html").write_text(head + html.replace("GAME/", host.url))
            page = visit.blank(**options)
            page.goto(url)
            return page

        yield open_page


def tag(attributes):
    return f'<script src="GAME/embed.js"></script><lecker-lava {attributes}></lecker-lava>'


def iframe(attributes):
    return f'<iframe src="GAME/?players=human,human" width=480 height=600 {attributes}></iframe>'


def in_srcdoc(html):
    return f'<iframe width=480 height=600 srcdoc="{escape(html)}"></iframe>'


def in_shadow_root(html):
    return f'<div><template shadowrootmode="open">{html}</template></div>'


def slots_on(page):
    """Of all games on the page, however deep they lie."""
    page.wait_for_load_state()
    games = [frame for frame in page.frames[1:] if frame.url != "about:srcdoc"]
    return sorted(game.wait_for_function("() => window.shell?.slot").json_value() for game in games)


def parameters(url):
    """Those of the query, and those of the fragment."""
    return dict(parse_qsl(urlsplit(url).query)), dict(parse_qsl(urlsplit(url).fragment))


def slot_of(page, index=0):
    return game_in(page, index).evaluate("shell.slot")


def game_in(page, index=0):
    frame = page.locator("iframe").nth(index).element_handle().content_frame()
    driver.wait_for(frame, driver.LOADED)
    return frame


@without_storage
def test_the_tag_and_a_sandboxed_iframe_play_without_storage_and_the_tag_tells_the_host(class_page):
    attributes = "id=lava players=medium,easy speed=instant lang=de seed=7 volcano=little team=on"
    page = class_page(tag(attributes))
    game = game_in(page)
    assert game.evaluate(STORAGE) == "denied"
    assert game.get_attribute("html", "lang") == "de"
    scores = driver.play_to_end(game)

    page.wait_for_function("() => events.at(-1).type === 'gameover'")
    ready, *turns, over = page.evaluate("events")
    assert ready == {"type": "ready", "id": "lava"}
    assert {(turn["type"], turn["seat"]) for turn in turns} == {("turn", 0), ("turn", 1)}
    assert (over["scores"], over["winners"]) == (scores, [0, 1])
    assert over["goals"] == list(Game.new(2, 7, plan="little", team=True).goals)
    assert over["reached"] == sum(goal <= sum(scores) for goal in over["goals"])

    page = class_page(iframe('sandbox="allow-scripts allow-same-origin"'))
    game = game_in(page)
    assert game.evaluate(STORAGE) == "denied"
    driver.play_move(game)
    assert driver.moves(game) == 1


@pytest.mark.parametrize(
    ("html", "first"),
    [(tag(HUMANS), "#0"), (tag('id="a"'), "#a"), (iframe(""), "#0"), (iframe('name="a"'), "#a")],
    ids=["tag", "tag with an id", "iframe", "iframe with a name"],
)
def test_a_snippet_that_is_pasted_twice_has_two_saves(bare, class_page, html, first):
    page = class_page("<style>lecker-lava { float: left; width: 480px }</style>" + html * 2, storage=True)
    slots = [slot_of(page, index) for index in (0, 1)]
    assert slots[0].endswith(first) and slots[1] != slots[0]
    page.reload()
    assert [slot_of(page, index) for index in (0, 1)] == slots


@pytest.mark.parametrize(
    "wrapped",
    [in_srcdoc, in_shadow_root, lambda html: in_srcdoc(in_shadow_root(html))],
    ids=["srcdoc", "shadow root", "both"],
)
def test_wrapped_tags_have_a_save_each_on_each_page(bare, class_page, wrapped):
    page = class_page(wrapped(tag('id="same"')) * 2, storage=True, viewport={"width": 1024, "height": 1600})
    home, slots = page.url, slots_on(page)
    page.goto(f"{home}?p=2")
    assert len({*slots, *slots_on(page)}) == 4
    page.goto(f"{home}index.html")
    assert slots_on(page) == slots


def test_events_leave_a_shadow_root(bare, class_page):
    page = class_page(in_shadow_root(tag(HUMANS)))
    page.wait_for_function("() => events[0]?.type === 'ready'")


def test_two_tags_with_the_same_puzzle_keep_their_own_moves(class_page):
    columns = "<style>lecker-lava { float: left; width: 480px }</style>"
    page = class_page(columns + tag('puzzle="2-3" speed="instant"') * 2, storage=True)
    driver.wait_for(game := game_in(page), '#game[data-phase="puzzle"]')
    driver.make_move(game, PUZZLES["2-3"].solution[0])
    page.reload()
    games = [game_in(page, index) for index in (0, 1)]
    assert [(driver.idle(game), driver.moves(game)) for game in games] == [("puzzle", 1), ("puzzle", 0)]


def test_the_tag_loads_only_when_it_comes_near(bare, class_page, host):
    page = class_page('<div style="height: 20000px"></div>' + tag(HUMANS))
    page.wait_for_load_state("networkidle")
    assert [path for path, _ in host.log] == ["/embed.js"]
    page.locator("lecker-lava").scroll_into_view_if_needed()
    page.wait_for_function("() => events[0]?.type === 'ready'")


def test_the_host_keeps_its_focus_and_its_scrolling(class_page):
    filler, bots = '<div style="height: 600px"></div>', tag("players=easy,easy speed=instant volcano=little")
    page = class_page(f"<input autofocus>{filler}{bots}{filler * 3}")
    page.wait_for_function("() => events.at(-1)?.type === 'gameover'")
    assert page.evaluate("[document.activeElement.tagName, scrollY]") == ["INPUT", 0]
    page.mouse.move(500, 720)  # over the game
    page.mouse.wheel(0, 300)
    page.wait_for_function("() => scrollY > 0")


@pytest.mark.parametrize(("width", "height"), [(360, 640), (1024, 768)])
def test_the_tag_fits_the_screen_and_can_fill_it(bare, class_page, width, height):
    page = class_page(tag(HUMANS), viewport={"width": width, "height": height})
    game = game_in(page)
    box = page.locator("lecker-lava").bounding_box()
    assert box["width"] == width - 16  # the body's margins
    assert height * 0.8 < box["height"] < height
    page.get_by_role("button", name="Full screen").tap()
    game.wait_for_function(f"() => innerWidth === {width} && innerHeight === {height}")


def test_changing_attributes_starts_that_game_and_adds_nothing_to_the_history(bare, class_page):
    page = class_page(tag(HUMANS))
    game_in(page)
    entries = page.evaluate("history.length")
    changes = {
        "seed": "8",
        "lang": "deu-AT",
        "players": "human,human,human",
        "puzzle": encode(PUZZLES["2-3"]),
    }
    names = {"names": "Zoë & Co,#1"}
    for name, value in (changes | names).items():
        page.evaluate("pair => document.querySelector('lecker-lava').setAttribute(...pair)", [name, value])
        frame = page.locator("iframe").element_handle().content_frame()
        frame.wait_for_function("() => window.shell")
    assert parameters(game_in(page).url) == ({"speed": "instant", **changes}, names)
    assert page.get_by_role("button", name="Vollbild").is_visible()
    assert page.evaluate("history.length") == entries


def test_a_reloaded_host_learns_whose_turn_it_is(class_page):
    page = class_page(tag(f'{HUMANS} names="Zoë & Co,Bo"'), storage=True)
    driver.play_move(game := game_in(page))  # the roll, so that no turn begins after the reload
    key = f"lecker-lava:game:#{page.url[7:]}#0:human,human@7;names=zoë&co,bo"
    assert key in game.evaluate("Object.keys(localStorage)")
    page.reload()
    page.wait_for_function("() => events.at(-1)?.type === 'turn'")
    ready, *turns = page.evaluate("events")
    assert ready["type"] == "ready"
    assert [(turn["type"], turn["seat"], turn["moves"]) for turn in turns] == [("turn", 0, 1)]
    assert turns[0]["name"] == "Zoë & Co"


@pytest.mark.parametrize("is_embedded", [False, True], ids=["alone", "embedded"])
def test_no_request_or_event_carries_a_name_that_was_typed(class_page, visit, host, is_embedded):
    sent = []

    def overhear(handler, reply):
        sent.append(f"{handler.requestline} {handler.headers}")
        faults.send(handler, reply)

    host.faults["/"] = overhear
    if is_embedded:
        listen = "<script>addEventListener('message', ({ data }) => events.push(data))</script>"
        page = class_page(listen + tag('speed="instant" lessons="off"'), storage=True, **SILENT)
        game = game_in(page)
    else:
        game = page = visit("?speed=instant&lessons=off", **SILENT | OFFLINE_COPY)
    for colour, name in ("green", "Quirina"), ("blue", "Quirinus"):
        driver.tap(game, f'button[data-dragon="{colour}"]')
        game.locator(f'[data-key="name-{colour}"]').press_sequentially(name)
    driver.tap(game, driver.action("start"))
    driver.tap(game, 'button[data-dragon="green"]')  # it starts
    driver.wait_for(game, '#game[data-phase="roll"]')
    assert "Quirina" in game.inner_text("#stage")
    driver.play_to_end(game)
    if is_embedded:
        page.wait_for_function("() => events.some(({ type }) => type === 'gameover')")
        assert page.evaluate("events.find(({ type }) => type === 'gameover').names") == ["Moss", "Splash"]
        sent.append(page.evaluate("JSON.stringify(events)"))
    page.reload(wait_until="commit")
    sent.append(page.url)
    assert len(sent) > 10 and "quirin" not in " ".join(sent).lower()


def test_the_host_hears_of_a_solved_puzzle(class_page):
    puzzle = PUZZLES["2-3"]
    page = class_page(tag(f'id="lava" puzzle="{puzzle.name}" speed="instant"'))
    game = game_in(page)
    driver.wait_for(game, '#game[data-phase="puzzle"]')
    for move in puzzle.solution:
        driver.make_move(game, move)
    page.wait_for_function("() => events.at(-1)?.type === 'solved'")
    solved = {"puzzle": puzzle.name, "moves": puzzle.par, "par": puzzle.par, "stars": 3}
    assert page.evaluate("events") == [
        {"type": "ready", "id": "lava"},
        {"type": "solved", "id": "lava", **solved},
    ]


def test_a_reloaded_host_or_frame_shows_the_screen_that_was_showing(class_page):
    page = class_page(tag('puzzle="1-1" speed="instant"'), storage=True)
    game = game_in(page)
    for selector in (driver.action("island"), '[data-puzzle="1-2"]'):
        driver.tap(game, selector)
    driver.idle(game)
    game.evaluate("document.getElementById('game').remove(), location.reload()")
    game.get_by_role("heading", name="Puzzle 1-2").wait_for()
    driver.tap(game, driver.action("island"))
    driver.wait_for(game, '#game[data-phase="island"]')
    page.reload()
    assert driver.idle(game_in(page)) == "island"


def test_each_host_address_has_its_own_save_whatever_a_link_adds_to_it(bare, class_page):
    page = class_page(tag(HUMANS), storage=True)
    home = page.url

    def slot_at(address):
        page.goto(home + address)
        return slot_of(page)

    assert slot_at("?p=1&a=b") == slot_at("index.html?utm_source=news&a=b&fbclid=x&p=1#comments")
    assert len({slot_at(query) for query in ("", "?p=1", "?p=2")}) == 3


def test_a_game_that_a_release_saved_in_a_srcdoc_frame_goes_on(class_page, host):
    page = class_page(in_srcdoc(tag(HUMANS)), storage=True)
    (slot,) = slots_on(page)
    driver.play_move(page.frames[-1])
    rename = """slot => {
      const old = Object.entries(localStorage).filter(([key]) => !/:(own|moved):/.test(key));
      localStorage.clear();
      for (const [key, text] of old) localStorage.setItem(key.replace(slot, "#srcdoc#0"), text);
    }"""
    home = page.url
    page.goto(f"{host.url}licences.txt")
    page.evaluate(rename, slot)
    page.goto(home)
    slots_on(page)
    driver.idle(game := page.frames[-1])
    assert driver.moves(game) == 1


@pytest.mark.parametrize("old_safari", [False, True])
def test_the_documented_snippets_fit_a_narrow_column(class_page, host, old_safari):
    host.faults["/static/"] = held = faults.Drip()  # the frames' size needs no game
    snippets = re.findall(r"```html\n(.*?)```", (ROOT / "docs/embedding.md").read_text("utf-8"), re.S)
    html = "".join(snippets).replace("https://example.org/lava/", "GAME/")
    script = "<script>CSSStyleSheet = function () { throw new TypeError() }</script>" if old_safari else ""
    page = class_page(
        f'{script}<div style="width: 320px">{html}</div>', viewport={"width": 800, "height": 400}
    )
    frames = page.locator("iframe").all()
    assert len(frames) == 2
    for frame in frames:
        box = frame.bounding_box()
        assert box["width"] == 320 and box["height"] >= 420
        assert frame.get_attribute("name") and "lessons=on" in frame.get_attribute("src")
    page.add_style_tag(content="lecker-lava { height: 300px }")
    assert page.locator("lecker-lava iframe").bounding_box()["height"] == 300 - 44
    page.close()
    held.release()


def test_the_tag_hears_only_its_own_frame_at_the_games_origin(bare, class_page, host):
    page = class_page(tag(HUMANS))
    game = game_in(page)
    page.evaluate(
        "src => document.body.append(Object.assign(document.createElement('iframe'), { src }))",
        f"{host.url}licences.txt",
    )
    page.wait_for_function("() => events.length === 1")
    page.evaluate("events = []; heard = 0; addEventListener('message', () => heard++)")
    message = "parent.postMessage({ leckerLava: 'gameover', detail: {} }, '*')"

    stranger = page.locator("iframe[src$='.txt']").element_handle().content_frame()
    stranger.wait_for_url("**/licences.txt")
    stranger.evaluate(message)  # another source
    game.goto("about:blank")
    game.evaluate(message)  # another origin
    page.wait_for_function("() => heard === 2")
    assert page.evaluate("events") == []


def test_the_game_speaks_only_after_its_own_parent_has_greeted_it(bare, class_page):
    page = class_page('<iframe src="GAME/"></iframe><iframe src="about:blank"></iframe>')
    game = game_in(page)
    page.evaluate("heard = []; addEventListener('message', ({ data }) => heard.push(data.leckerLava))")
    greet = "top.frames[0].postMessage({ leckerLava: 'hello' }, '*')"
    game.evaluate("addEventListener('message', () => parent.postMessage({ leckerLava: 'echo' }, '*'))")

    page.frames[2].evaluate(greet)
    page.wait_for_function("() => heard.includes('echo')")
    assert page.evaluate("heard") == ["echo"]
    page.evaluate(greet)
    page.wait_for_function("() => heard.includes('ready')")


def test_the_example_page_shows_the_chosen_game_and_copies_its_snippet(bare, visit, host):
    page = visit("example.html", wait=False, permissions=["clipboard-read", "clipboard-write"])
    page.get_by_label("Dragon 2", exact=True).select_option("easy")
    page.get_by_label("Dragon 1: Name").fill('"><b>Mia, &amp;')
    page.get_by_label("Language").select_option("nl")
    page.get_by_label("Teach the rules").tap()
    page.locator("[name=volcano]").select_option("little")
    page.get_by_label("as a team").tap()
    page.wait_for_function("() => document.querySelector('output').textContent.includes('{')")
    assert game_in(page).get_attribute("html", "lang") == "nl"

    def pasted():
        """The elements that the clipboard's text makes, as names and attributes."""
        page.get_by_role("button", name="Copy").tap()
        page.get_by_text("Copied!").wait_for()
        return page.evaluate(PARSE_CLIPBOARD)

    chosen = {"players": "human,easy", "names": '"><b>Mia &amp;,', "lessons": "off", "lang": "nl"}
    chosen |= {"volcano": "little", "team": "on"}
    assert pasted() == [["script", {"src": f"{host.url}embed.js"}], ["lecker-lava", chosen]]
    visit.expect_error("inline style")  # from parsing the snippet under our own policy
    page.get_by_label("use an iframe").tap()
    ((name, attributes),) = pasted()
    names = {"names": chosen.pop("names")}
    assert (name, parameters(attributes["src"])) == ("iframe", (chosen, names))
    assert attributes["src"].startswith(f"{host.url}?")

    assert pasted()[0][1]["name"] != attributes["name"]
    assert violations(page) == []


def test_the_example_page_takes_any_puzzle_or_a_pasted_link(bare, visit):
    page = visit("example.html", wait=False)
    code = encode(PUZZLES["2-3"])

    def shown():
        return page.get_attribute("lecker-lava", "puzzle"), page.inner_text("#snippet").partition("\n")[2]

    page.get_by_label("One puzzle").tap()
    assert page.locator("[name=puzzle] option").all_inner_texts() == list(PUZZLES)
    page.get_by_label("Which puzzle").select_option("4-7")
    assert shown() == ("4-7", '<lecker-lava puzzle="4-7"></lecker-lava>')

    page.get_by_label("A puzzle from a link").tap()
    link, copy = page.get_by_label("The puzzle’s link"), page.get_by_role("button", name="Copy")
    link.fill(f"https://example.org/#puzzle={code[:-3]} Have fun!")
    assert "cut short" in page.inner_text("#link-note") and copy.is_disabled()
    assert violations(page) == []
    link.fill(f"Mia made this: https://example.org/lava/{quote('#puzzle=')}{code}. Have fun!")
    assert shown() == (code, f'<lecker-lava puzzle="{code}"></lecker-lava>') and copy.is_enabled()


def test_the_example_previews_a_new_game_after_each_change(visit):
    page = visit("example.html", wait=False)
    page.get_by_label("Teach the rules").tap()
    name = page.get_by_label("Dragon 1: Name")
    name.fill("Mia")
    name.blur()
    driver.play_move(game_in(page))
    assert '"name":"Mia"' in page.inner_text("#event")
    name.fill("")
    page.get_by_label("Glass volcano").tap()
    game = game_in(page)
    assert (driver.moves(game), saved(game).options.glass) == (0, True)
    assert "Mia" not in game.inner_html("#stage")
