"""Scripts can be stopped or replaced at any moment."""

from game.present.ui.timeline import UNTIL_CUED, Timeline, pause
from tests.present.tablet import Clock


def timeline():
    clock, busy = Clock(), []
    return Timeline(clock, busy.append), clock, busy


def test_what_follows_a_script_happens_only_if_it_ends():
    scripts, clock, busy = timeline()
    ended = []
    scripts.play(pause(100), then=lambda _: ended.append("replaced"))
    scripts.play(pause(50), then=lambda _: ended.append("played"))
    clock.tick()
    scripts.play(pause(50), then=lambda _: ended.append("stopped"))
    scripts.stop_all()
    assert (ended, clock.timers, busy[-1]) == (["played"], {}, False)


def test_the_game_stays_busy_from_one_script_to_the_next():
    scripts, clock, busy = timeline()
    scripts.play(pause(10), then=lambda _: scripts.play(pause(UNTIL_CUED)))
    clock.tick()
    assert all(busy)
    scripts.cue()
    assert not busy[-1]
