"""Sound, voices and the wake lock, which a device may lack, delay or take away."""

from tests.browser.seeing import QUICK, TWO, play_moves, set_hidden
from tools import driver

WATCH_AUDIO = """window.AudioContext = class extends AudioContext {
    constructor() {
        super();
        window.audio = this;
        window.meter = new AnalyserNode(this, { fftSize: 32768 });
    }
    get destination() { return meter; }
}"""
LOUDEST = """() => {
    const samples = new Float32Array(meter.fftSize);
    meter.getFloatTimeDomainData(samples);
    return Math.max(...samples);
}"""
FAKE_VOICES = """
    window.voices = [];
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, voice }) => spoken.push([text, voice.voiceURI]);
"""
FAKE_LOCK = """window.locks = 0;
    navigator.wakeLock.request = async () => { locks++; return { release: async () => locks-- }; }"""


def test_a_tap_makes_sound_and_revives_it_after_another_app_took_it(visit):
    page = visit(TWO, init_script=WATCH_AUDIO)
    driver.play_move(page)
    page.wait_for_function(f"() => ({LOUDEST})() > 0.05")
    driver.idle(page)
    page.evaluate("audio.suspend()")
    driver.play_move(page)
    page.wait_for_function("() => audio.state == 'running'")


def test_with_no_audio_or_speech_at_all_the_game_goes_on(visit):
    page = visit(TWO + "&speed=fast", init_script="delete window.AudioContext; delete window.speechSynthesis")
    play_moves(page, 1)
    assert page.inner_text(".caption") == "Moss, where will you wait?"


def test_late_voices_are_used_but_never_one_on_a_server(visit):
    page = visit(QUICK + "&lang=de", init_script=FAKE_VOICES)
    play_moves(page, 1)
    assert page.evaluate("spoken") == []
    page.evaluate("""voices = [
        { voiceURI: "server", lang: "de-DE", localService: false, default: true },
        { voiceURI: "english", lang: "en-GB", localService: true, default: false },
        { voiceURI: "ours", lang: "de-AT", localService: true, default: false },
    ]""")
    play_moves(page, 1)
    assert page.evaluate("spoken") == [[page.inner_text(".caption"), "ours"]]


def test_the_screen_is_kept_awake_during_a_game_only(visit):
    page = visit(QUICK, init_script=FAKE_LOCK)
    page.wait_for_function("() => locks == 1")
    set_hidden(page, True)
    page.wait_for_function("() => locks == 0")
    set_hidden(page, False)
    page.wait_for_function("() => locks == 1")
    driver.tap(page, driver.action("settings"))
    driver.tap(page, driver.action("leave"))
    page.wait_for_function("() => locks == 0")
