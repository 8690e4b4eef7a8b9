"""The device's voices, which may come late or be held back."""

from tests.browser.seeing import QUICK, play_moves
from tools import driver

FAKE_VOICES = """
    window.voices = [];
    window.spoken = [];
    window.drops = true;  // as iOS does outside a gesture
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => { window.asked = true; return voices; };
    speechSynthesis.speak = (utterance) => {
        spoken.push([utterance.text, utterance.voice.voiceURI]);
        if (!drops) queueMicrotask(() => utterance.onstart?.({ utterance }));
    };
"""


def test_each_tap_tries_to_unlock_speech_until_it_works_and_no_voice_on_a_server_is_used(visit):
    page = visit(QUICK + "&lang=de", init_script=FAKE_VOICES)

    def spoken_in_a_move():
        play_moves(page, 1)
        return page.evaluate("spoken.splice(0)")

    assert page.evaluate("asked")  # Chrome fills the list only after a first call
    assert spoken_in_a_move() == []
    page.evaluate("""voices = [
        { voiceURI: "server", lang: "de-DE", localService: false, default: true },
        { voiceURI: "english", lang: "en-GB", localService: true, default: false },
        { voiceURI: "ours", lang: "deu-AUT-f00", localService: true, default: false },
    ]""")
    assert ["", "english"] in spoken_in_a_move()
    page.evaluate("drops = false")
    assert ["", "english"] in spoken_in_a_move()
    driver.tap(page, driver.action("hint"))
    later = spoken_in_a_move()
    assert {(bool(text), voice) for text, voice in later} == {(True, "ours")}


ANDROID = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/130.0.0.0 Safari/537.36"
ENDLESS_LINES = """
    window.lines = [];
    let speaking = false, cancelled = -Infinity;
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(speechSynthesis, "speaking", { get: () => speaking });
    speechSynthesis.getVoices = () => [{ voiceURI: "", lang: "en-GB", localService: true, default: true }];
    speechSynthesis.cancel = () => { if (speaking) cancelled = performance.now(); speaking = false; };
    speechSynthesis.speak = ({ text }) => {
        if (text) lines.push({ text, pause: performance.now() - cancelled });
        speaking ||= !!text;
    };
"""


def test_android_hears_the_dragons_name_and_a_line_waits_after_a_cancel(visit):
    page = visit(QUICK + "&names=Mia,Opa&sound=off&voice=on", init_script=ENDLESS_LINES, user_agent=ANDROID)
    for name in ("Moss", "Splash"):
        driver.play_move(page)
        page.wait_for_function("name => lines.at(-1)?.text.includes(name)", arg=name)
    lines = page.evaluate("lines")
    assert [line for line in lines if "Mia" in line["text"] or "Opa" in line["text"]] == []
    assert 200 < lines[-1]["pause"] < float("inf")
