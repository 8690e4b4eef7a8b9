"""The end: grey chips are spat out, and the dragons climb the ladder chip by chip."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from game.core import Tally, tally
from game.present.card import card
from game.present.director import Script
from game.present.geometry import Box, hop
from game.present.ladders import Ladders
from game.present.match import Match
from game.present.narration import GREY_COSTS, PIPS
from game.present.nodes import Node
from game.present.pieces import Caption, dragon, fatness, round_button, wide_button
from game.present.scene import Scene

if TYPE_CHECKING:
    from game.present.app import App

_ladders = lru_cache(maxsize=1)(Ladders)


class Finale(Scene):
    backdrop = "sky"

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app)
        self.match = match
        self._tallies = [tally(belly) for belly in match.game.bellies]
        self._spat = [0] * len(match.seats)  # how far the retelling has come, by seat
        self._climbed = [0] * len(match.seats)
        self.rest()

    @property
    def phase(self) -> str:
        return "over" if self.match.counted else "scoring"

    @property
    def _layout(self) -> Ladders:
        best = max(counted.points for counted in self._tallies)
        return _ladders(self.stage.screen, len(self._tallies), best)

    def rest(self) -> None:
        self._moods: dict[int, str] = {}
        self._caption = Caption(self.stage.texts("finale.begin"), None, ("icon-ladder",))
        if self.match.counted:
            self._show_result()

    def carry_on(self) -> Script:
        if self.match.counted:
            self.stage.device.screen.focus("again")
            return
        self.stage.device.screen.focus("skip")
        yield from self.stage.paced(self._retell())
        yield from self._celebrate()

    def nodes(self) -> list[Node | None]:
        layout, seat = self._layout, self._caption.seat
        return [
            Node("confetti", key="confetti") if self.match.counted else None,
            *(node for seat in range(len(self._tallies)) for node in self._lane(seat)),
            card(self._caption, None if seat is None else self.match.seats[seat].dragon, layout.card),
            Node("actions", *self._actions(), tag="div", key="actions", at=layout.actions),
            *self.app.tools(*layout.tools),
        ]

    def _name(self, seat: int) -> str:
        return self.match.seats[seat].called(self.stage.texts)

    def _points(self, seat: int) -> int:
        return sum(chip.worth for chip in self._tallies[seat].kept[: self._climbed[seat]])

    def _retell(self) -> Script:
        yield 600
        for seat, counted in enumerate(self._tallies):
            if self._spat[seat] < len(counted.spat):
                yield from self._tell("finale.spit", seat, GREY_COSTS, 2000)
                while self._spat[seat] < len(counted.spat):
                    yield from self._spit(seat)
        for seat, counted in enumerate(self._tallies):
            if self._climbed[seat] < len(counted.kept):
                yield from self._tell("finale.climb", seat, PIPS, 1500)
                while self._climbed[seat] < len(counted.kept):
                    yield from self._climb(seat)
                self._moods[seat] = "beam"
                self.stage.draw()
                yield 700

    def _tell(self, key: str, seat: int, shown: tuple[str, ...], wait: float) -> Script:
        self._moods = {seat: "shudder" if shown is GREY_COSTS else "ready"}
        self._caption = Caption(self.stage.texts(key, name=self._name(seat)), seat, shown)
        self.stage.draw()
        self.stage.say(self._caption.text)
        yield wait

    def _spit(self, seat: int) -> Script:
        layout, index = self._layout, self._spat[seat]
        self._spat[seat] += 1
        self._moods = {seat: "spit"}
        self.stage.draw()
        goal = layout.spat(seat, len(self._tallies[seat].spat))[index]
        mouth = layout.dragon(seat, 0).sized(goal.width / 3)
        way = hop(mouth, goal.sized(goal.width), layout.dragon_size * 1.5, 2.6)
        self.stage.fly(f"spat{seat}.{index}", way, 950)
        self.stage.sound("spit")
        yield 1000

    def _climb(self, seat: int) -> Script:
        layout, index, low = self._layout, self._climbed[seat], self._points(seat)
        chip = self._tallies[seat].kept[index]
        high = low + chip.worth
        self._climbed[seat] += 1
        self._moods = {seat: "fly"}
        self._caption = Caption(str(high), seat, (f"chip-{chip}",))
        self.stage.draw()
        start, goal = layout.dragon(seat, low), layout.counted(seat, index, low, high)
        self.stage.fly(f"climber{seat}", hop(start, layout.dragon(seat, high), layout.dragon_size / 6), 450)
        self.stage.fly(f"kept{seat}.{index}", hop(start.sized(4), goal, layout.dragon_size / 3, 3), 550)
        self.stage.animate(f"rungs{seat}.{index}", [{"transform": "scaleY(0)"}, {"transform": "none"}], 450)
        self.stage.sound("climb", pitch=2 ** (1.5 * high / layout.rungs))
        self.stage.speak(str(high))
        yield 750

    def _celebrate(self) -> Script:
        match, stage = self.match._replace(counted=True), self.stage
        self.app.record(match)
        self.match = match
        stage.device.screen.still()
        self.rest()
        stage.draw()
        stage.sound("win")
        stage.say(self._caption.text)
        for seat, counted in enumerate(self._tallies):
            stage.device.screen.announce(self._explanation(seat, counted))
        names = [self._name(seat) for seat in range(len(match.seats))]
        result = {"scores": match.game.scores(), "winners": match.game.winners(), "names": names}
        stage.device.host.tell("gameover", result)
        yield stage.guard  # "Play again" has appeared where "Skip" was
        stage.device.screen.focus("again")

    def _show_result(self) -> None:
        texts, winners = self.stage.texts, self.match.game.winners()
        self._spat = [len(counted.spat) for counted in self._tallies]
        self._climbed = [len(counted.kept) for counted in self._tallies]
        self._moods = {s: "cheer" if s in winners else "clap" for s in range(len(self._tallies))}
        text = texts("finale.wins", names=texts.listed(map(self._name, winners)), count=len(winners))
        self._caption = Caption(text, winners[0] if len(winners) == 1 else None, ("crown",), "beam")

    def _explanation(self, seat: int, counted: Tally) -> str:
        texts = self.stage.texts
        lost = [chip for pair in counted.spat for chip in ("grey", pair) if chip]
        points = texts("finale.points", name=self._name(seat), count=counted.points)
        return f"{points} {texts('finale.why', kept=texts.chips(counted.kept), lost=texts.chips(lost))}"

    def _lane(self, seat: int) -> Iterator[Node]:
        layout, counted = self._layout, self._tallies[seat]
        colour, over = self.match.seats[seat].dragon, self.match.counted
        yield _ladder(layout, seat, counted, self._spat[seat], self._climbed[seat])
        points = self._points(seat)
        inside = len(counted.kept) - self._climbed[seat] + 2 * (len(counted.spat) - self._spat[seat])
        yield Node(
            f"climber of-{colour}",
            dragon(colour, self._moods.get(seat, "idle"), fatness(inside)),
            Node("points", text=str(points), data_score=points if over else None),
            Node("crown") if over and seat in self.match.game.winners() else None,
            key=f"climber{seat}",
            at=layout.dragon(seat, points),
            style=f"font-size:{layout.dragon_size * 0.28:.0f}px",
            role="img",
            aria_label=self._explanation(seat, counted) if over else self._name(seat),
        )
        name = layout.name(seat)
        yield Node(
            f"nameplate of-{colour}",
            Node("name", text=self._name(seat), dir="auto"),
            key=f"nameplate{seat}",
            at=name,
            style=f"font-size:{name.height * 0.6:.0f}px",
        )

    def _actions(self) -> list[Node]:
        app, texts = self.app, self.stage.texts
        if not self.match.counted:
            return [round_button("skip", "skip", texts("skip"), self._skip, any_time=True)]
        return [
            wide_button("again", "again", texts("again"), app.again, "main next"),
            round_button("look", "look", texts("look"), app.look_inside),
            round_button("home", "home", texts("home"), app.set_up),
        ]

    def _skip(self) -> None:
        self.stage.director.play(self._celebrate())


@lru_cache(maxsize=4)  # only one lane changes at a time
def _ladder(layout: Ladders, seat: int, counted: Tally, spat: int, climbed: int) -> Node:
    """The picture that explains a score: each chip beside its rungs, and the spat pairs below."""
    parts = [Node("ladder", at=layout.ladder(seat), style=f"--rung:{layout.rung:.3f}px")]
    low = 0
    for index, chip in enumerate(counted.kept[:climbed]):
        high = low + chip.worth
        rungs, beside = layout.stretch(seat, low, high), layout.counted(seat, index, low, high)
        parts.append(Node(f"rungs {chip}", key=f"rungs{seat}.{index}", at=rungs))
        parts.append(Node(f"disc chip-{chip}", key=f"kept{seat}.{index}", at=beside))
        low = high
    boxes: list[Box] = layout.spat(seat, len(counted.spat))
    for index, lost in enumerate(counted.spat[:spat]):
        taken = Node(f"chip lost chip-{lost}") if lost else None
        parts.append(Node("pair", Node("chip chip-grey"), taken, key=f"spat{seat}.{index}", at=boxes[index]))
    return Node("lane", *parts, key=f"lane{seat}")
