"""The game in other people's pages. Both made-up hosts lead to this machine."""

import re

import pytest

from tools import ROOT, driver
from tools.browsers import launch_chromium
from tools.hosting import Host

HUMANS = 'players="human,human" speed="instant" seed="7"'
STORAGE = "() => { try { localStorage } catch { return 'denied' } }"
RECORD_EVENTS = """<script>
  events = [];
  for (const type of ["ready", "turn", "gameover"])
    addEventListener(type, (event) => events.push({ type, id: event.target.id, ...event.detail }));
</script>"""
without_storage = pytest.mark.parametrize("browser", ["whole"], indirect=True)


@pytest.fixture
def browser(browser, playwright, request):
    """The headless shell never denies storage to a frame, so tests `without_storage` get a whole Chromium.

    The others avoid it, as its renderer has crashed now and then while loading a frame.
    """
    if hasattr(request, "param"):
        with launch_chromium(playwright, whole=True) as whole:
            yield whole
    else:
        yield browser


@pytest.fixture
def class_page(host, visit, tmp_path):
    """Opens some HTML on another site, where Chromium may deny the game storage, or else on another port.

    In the HTML, GAME/ stands for the game's address.
    """
    with Host(tmp_path, None) as school:

        def open_page(html, *, storage=False, **options):
            url = school.url if storage else f"http://school.test:{school.server_port}/"
            visit.origins.append(url)
            head = f'<!doctype html><link rel="icon" href="data:,">{RECORD_EVENTS}'
            (tmp_path / "index.html").write_text(head + html.replace("GAME/", host.url))
            page = visit.blank(**options)
            page.goto(url)
            return page

        yield open_page


def tag(attributes):
    return f'<script src="GAME/embed.js"></script><lecker-lava {attributes}></lecker-lava>'


def game_in(page, index=0):
    frame = page.locator("iframe").nth(index).element_handle().content_frame()
    driver.wait_for(frame, '#game:not([data-phase="loading"])')
    return frame


@without_storage
def test_the_tag_plays_a_game_without_storage_and_tells_the_host(class_page):
    page = class_page(tag('id="lava" players="human,easy" speed="instant" lang="de" seed="7"'))
    game = game_in(page)
    assert game.evaluate(STORAGE) == "denied"
    assert game.get_attribute("html", "lang") == "de"
    scores = driver.play_to_end(game)

    page.wait_for_function("() => events.at(-1).type === 'gameover'")
    ready, *turns, over = page.evaluate("events")
    assert ready == {"type": "ready", "id": "lava"}
    assert {(turn["type"], turn["seat"]) for turn in turns} == {("turn", 0), ("turn", 1)}
    assert over["scores"] == scores
    assert over["winners"] == [seat for seat, score in enumerate(scores) if score == max(scores)]


@without_storage
def test_a_plain_sandboxed_iframe_plays_without_storage(class_page):
    source = "GAME/?players=human,human&speed=instant"
    page = class_page(
        f'<iframe src="{source}" sandbox="allow-scripts allow-same-origin" width=800 height=600>'
    )
    game = game_in(page)
    assert game.evaluate(STORAGE) == "denied"
    for _ in range(4):
        driver.play_move(game)
    assert driver.moves(game) == 4


@pytest.mark.parametrize(
    "html",
    [tag(HUMANS), '<iframe src="GAME/?players=human,human&speed=instant" width=480 height=600></iframe>'],
    ids=["tag", "iframe"],
)
def test_two_games_on_a_page_keep_their_own_saves(class_page, html):
    page = class_page("<style>lecker-lava { float: left; width: 480px }</style>" + html * 2, storage=True)
    for index in 0, 1, 1:
        driver.play_move(game_in(page, index))
    page.reload()
    assert [driver.moves(game_in(page, index)) for index in (0, 1)] == [1, 2]


def test_the_tag_loads_only_when_it_comes_near(class_page, host):
    page = class_page('<div style="height: 20000px"></div>' + tag(HUMANS))
    page.wait_for_load_state("networkidle")
    assert [path for path, _ in host.log] == ["/embed.js"]
    page.locator("lecker-lava").scroll_into_view_if_needed()
    page.wait_for_function("() => events[0]?.type === 'ready'")


def test_the_host_keeps_its_focus_and_its_scrolling(class_page):
    filler = '<div style="height: 600px"></div>'
    page = class_page(f"<input autofocus>{filler}{tag('players=easy,easy speed=instant')}{filler * 3}")
    page.wait_for_function("() => events.at(-1)?.type === 'gameover'")
    assert page.evaluate("[document.activeElement.tagName, scrollY]") == ["INPUT", 0]
    page.mouse.move(500, 720)  # over the game
    page.mouse.wheel(0, 300)
    page.wait_for_function("() => scrollY > 0")


@pytest.mark.parametrize(("width", "height"), [(360, 640), (1024, 768)])
def test_the_tag_fits_the_screen_and_can_fill_it(class_page, width, height):
    page = class_page(tag(HUMANS), viewport={"width": width, "height": height})
    game = game_in(page)
    box = page.locator("lecker-lava").bounding_box()
    assert box["width"] == width - 16  # the body's margins
    assert height * 0.8 < box["height"] < height
    page.get_by_role("button", name="Full screen").tap()
    game.wait_for_function(f"() => innerWidth === {width} && innerHeight === {height}")


def test_the_tag_takes_every_url_parameter(class_page):
    page = class_page('<script src="GAME/embed.js"></script>')
    taken = page.evaluate("customElements.get('lecker-lava').observedAttributes")
    table = (ROOT / "docs/playing.md").read_text("utf-8").split("## URL parameters")[1].split("\n## ")[0]
    documented = {name for cell in re.findall(r"^\|(.*?)\|", table, re.M) for name in cell.split("`")[1::2]}
    assert set(taken) == documented | {"names", "lessons", "puzzle"}


def test_changing_an_attribute_starts_that_game(class_page):
    page = class_page(tag(HUMANS))
    game_in(page)
    page.evaluate("document.querySelector('lecker-lava').setAttribute('players', 'easy,easy,easy')")
    page.wait_for_function("() => events.at(-1)?.scores?.length === 3")


def test_the_tag_hears_only_its_own_frame_at_the_games_origin(class_page, host):
    page = class_page(tag(HUMANS))
    game = game_in(page)
    page.evaluate(
        "src => document.body.append(Object.assign(document.createElement('iframe'), { src }))",
        f"{host.url}licences.txt",
    )
    page.wait_for_function("() => events.length === 2")
    page.evaluate("events = []; heard = 0; addEventListener('message', () => heard++)")
    message = "parent.postMessage({ leckerLava: 'gameover', detail: {} }, '*')"

    stranger = page.locator("iframe[src$='.txt']").element_handle().content_frame()
    stranger.wait_for_url("**/licences.txt")
    stranger.evaluate(message)  # another source
    game.goto("about:blank")
    game.evaluate(message)  # another origin
    page.wait_for_function("() => heard === 2")
    assert page.evaluate("events") == []


def test_the_game_speaks_only_after_its_own_parent_has_greeted_it(class_page):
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


def test_the_example_page_shows_the_games_events(visit, host):
    page = visit("example.html", wait=False)
    page.wait_for_function("() => document.querySelector('output')?.textContent.startsWith('turn')")
    assert f"{host.url}embed.js" in page.inner_text("code")
