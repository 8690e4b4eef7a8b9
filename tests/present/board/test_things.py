import pytest

from game.core import CLASSIC, Chip, Dropped, Game, Placed
from game.present.board.labels import channel_labels, describe
from game.present.board.things import THINGS, thing_words
from game.present.ui.texts import ASSETS, LANGUAGES, Texts
from game.puzzles.craters import crater

ENGLISH = Texts("en")


def test_each_channel_has_a_picture_of_its_own():
    styles = (ASSETS / "styles/board/volcano.css").read_text()
    assert len({(ASSETS / f"art/beach/{name}.svg").read_text() for name in THINGS}) == len(CLASSIC.channels)
    assert all(
        f".thing-{name} {{ background-image: url(../../art/beach/{name}.svg); }}" in styles for name in THINGS
    )


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_thing_has_a_name_of_its_own_in_every_form(lang):
    texts = Texts(lang)
    names = [thing_words(texts, channel, "name") for channel in CLASSIC.channels]
    assert len(set(names)) == len(THINGS)
    for channel, name in enumerate(names):
        assert thing_words(texts, channel).endswith(name.split()[-1])


@pytest.mark.parametrize("plan", ["classic", "little"])
def test_the_reader_hears_a_channels_number_and_its_thing(plan):
    view = Game.new(seed=1, plan=plan).view()
    labels = channel_labels(ENGLISH, view.plan, view.windows, (2, None), ["Moss", "Splash"])
    assert labels[2].startswith("Channel 3 (the crab), right.")
    placed, missed = describe(ENGLISH, [Placed(0, 0), Dropped(Chip.RED, 5, None)], ["Moss"], view.plan)
    assert "1 (the starfish)" in placed and "6 (the turtle)" in missed


def test_a_puzzles_channels_have_only_numbers():
    assert describe(ENGLISH, [Placed(0, 2)], ["Moss"], crater("volcano").plan) == ["Moss waits at channel 3."]
