"""A hint is drawn, makes no move, and never says more than is likely."""

from game.bots.bot import finish
from game.bots.hints import Why, hint
from game.core import Chip, Game, Roll
from game.present.board.discs import AT_THE_EDGE
from game.present.board.things import THINGS
from game.present.boardgame.play.hints import PROBABLY, wording
from game.present.ui.texts import Texts
from tests.present.tablet import TWO, Tablet


def test_the_wording_is_a_fact_or_follows_the_chance():
    texts, seen = Texts("en"), set()
    for seed in range(3):
        game = Game.new(2 + seed, seed, plan=("classic", "little")[seed % 2], team=seed == 2)
        while not game.is_over:
            view = game.view()
            advice = finish(hint(view))
            key = wording(advice, view)
            text = texts(key, chip="red", name="Moss", at="at the crab").lower()
            seen.add(key.rpartition(".")[2])
            if view.to_move != view.active:
                assert "maybe" in text or key == "hint.safe.fact"
            if "probably" in text:
                assert advice.chance >= PROBABLY
            elif key == "hint.coming.fact":
                assert view.windows[advice.channel][advice.index].depth < AT_THE_EDGE
            elif key == "hint.safe.fact":
                assert Chip.GREY not in [disc.chip for disc in view.windows[advice.move.channel]]
            else:
                assert "maybe" in text or advice.why is Why.ROLL
            game, _ = game.play(advice.move)
    assert seen >= {"fact", "maybe", "probably"}


def test_a_hint_draws_the_chip_the_route_and_the_dragon_and_makes_no_move():
    tablet, routes = Tablet(TWO + "&speed=instant"), 0
    for _ in range(24):
        game = tablet.wait().game
        advice = finish(hint(game.view()))
        assert tablet.tap("hint").game is game
        assert len(tablet.having("pointer")) == 1
        assert bool(tablet.having("ring")) == (advice.chip is not None or tablet.phase == "push")
        assert tablet.having("dotted") or (advice.source is None and tablet.phase != "push")
        said = tablet.spoken[-1]
        assert advice.move == Roll() or THINGS[advice.move.channel] in said
        assert ("a few pushes" in said.lower()) == (advice.why is Why.SOON or bool(advice.index))
        assert bool(tablet.having("ghost")) == (tablet.phase == "place")
        routes += advice.source is not None
        tablet.tap("roll" if advice.move == Roll() else f"channel{advice.move.channel}")
        assert tablet.game == game.play(advice.move)[0]
        assert not tablet.having("dotted")
    assert routes > 5


def test_a_hint_is_still_there_after_the_eye_and_after_a_dialog():
    def shown():
        return tablet.text_of("caption"), tablet.box_of("pointer"), bool(tablet.having("dotted"))

    tablet = Tablet(TWO).play_moves(4).tap("hint")
    hinted = shown()
    for keys in (["watch"], ["settings", "close"]):
        tablet.tap(*keys).let_pass(10_000)
        assert shown() == hinted
    assert not tablet.play_moves(1).having("pointer")
