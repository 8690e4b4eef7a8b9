"""The end: grey chips are spat out, and the dragons climb the ladder chip by chip."""

from collections.abc import Iterator
from functools import lru_cache, partial

from game.core import Tally, tally
from game.present.board.card import Caption, card
from game.present.board.pictures import GREY_COSTS, PIPS, Mood, dragon
from game.present.navigator import Navigator, Screen, To, common_buttons
from game.present.screens.finale.ladders import Ladders
from game.present.session.session import Session
from game.present.session.updates import Updates
from game.present.session.wardrobe import Wardrobe
from game.present.ui import sounds
from game.present.ui.animator import Animator
from game.present.ui.buttons import round_button, wide_button
from game.present.ui.device import Host
from game.present.ui.geometry import Box, hop
from game.present.ui.narrator import Narrator
from game.present.ui.nodes import Node
from game.present.ui.page import Page
from game.present.ui.texts import Texts
from game.present.ui.timeline import Script

_ladders = lru_cache(maxsize=1)(Ladders)


class Finale(Screen):
    backdrop = "sky"

    def __init__(
        self,
        session: Session,
        wardrobe: Wardrobe,
        updates: Updates,
        navigator: Navigator,
        page: Page,
        animator: Animator,
        narrator: Narrator,
        texts: Texts,
        host: Host,
    ) -> None:
        self._session, self._updates, self._navigator, self._page = session, updates, navigator, page
        self._animator, self._narrator, self._texts, self._host = animator, narrator, texts, host
        result = session.result
        assert result
        self._result, self._looks = result, wardrobe.looks(result.seats)
        self._counted = not (session.is_running and session.view.is_over)
        self.keeps_awake = not self._counted
        self._tallies = [tally(belly) for belly in result.bellies]
        self._spat = [0] * len(result.seats)  # how far the animation has come, by seat
        self._climbed = [0] * len(result.seats)

    @property
    def phase(self) -> str:
        return "over" if self._counted else "scoring"

    @property
    def _layout(self) -> Ladders:
        best = max(counted.points for counted in self._tallies)
        return _ladders(self._page.size, len(self._tallies), best)

    def reset(self) -> None:
        self._moods: dict[int, Mood] = {}
        self._caption = Caption(self._texts("finale.begin"), ("icon-ladder",))
        if self._counted:
            self._show_result()

    def carry_on(self) -> None:
        self._page.focus("again" if self._counted else "skip")
        if not self._counted:
            self._animator.play(self._count(), self._celebrate)

    def nodes(self) -> list[Node | None]:
        layout = self._layout
        return [
            Node("confetti", key="confetti") if self._counted else None,
            *(node for seat in range(len(self._tallies)) for node in self._lane(seat)),
            card(self._caption, layout.card, self._page.measure),
            Node("actions", *self._actions(), tag="div", key="actions", at=layout.actions),
            *common_buttons(self._navigator, self._texts, *layout.tools),
        ]

    def _name(self, seat: int) -> str:
        return self._result.seats[seat].called(self._texts)

    def _points(self, seat: int) -> int:
        return sum(chip.worth for chip in self._tallies[seat].kept[: self._climbed[seat]])

    def _count(self) -> Script:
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
                self._moods[seat] = Mood.BEAM
                self._page.draw()
                yield 700

    def _tell(self, key: str, seat: int, shown: tuple[str, ...], wait: float) -> Script:
        self._moods = {seat: Mood.SHUDDER if shown is GREY_COSTS else Mood.READY}
        self._caption = Caption(self._texts(key, name=self._name(seat)), shown, self._looks[seat].colour)
        self._page.draw()
        self._narrator.say(self._caption.text)
        yield wait

    def _spit(self, seat: int) -> Script:
        layout, index = self._layout, self._spat[seat]
        self._spat[seat] += 1
        self._moods = {seat: Mood.SPIT}
        self._page.draw()
        goal = layout.spat(seat, len(self._tallies[seat].spat))[index]
        mouth = layout.dragon(seat, 0).sized(goal.width / 3)
        way = hop(mouth, goal.sized(goal.width), layout.dragon_size * 1.5, 2.6)
        self._animator.fly(f"spat{seat}.{index}", way, 950)
        self._animator.sound(sounds.SPIT)
        yield 1000

    def _climb(self, seat: int) -> Script:
        layout, index, low = self._layout, self._climbed[seat], self._points(seat)
        chip = self._tallies[seat].kept[index]
        high = low + chip.worth
        self._climbed[seat] += 1
        self._moods = {seat: Mood.FLY}
        self._caption = Caption(str(high), (f"chip-{chip}",), self._looks[seat].colour)
        self._page.draw()
        start, goal = layout.dragon(seat, low), layout.counted(seat, index, low, high)
        self._animator.fly(
            f"climber{seat}", hop(start, layout.dragon(seat, high), layout.dragon_size / 6), 450
        )
        self._animator.fly(f"kept{seat}.{index}", hop(start.sized(4), goal, layout.dragon_size / 3, 3), 550)
        self._animator.animate(
            f"rungs{seat}.{index}", [{"transform": "scaleY(0)"}, {"transform": "none"}], 450
        )
        self._animator.sound(sounds.CLIMB, pitch=2 ** (1.5 * high / layout.rungs))
        self._narrator.speak(str(high))
        yield 750

    def _celebrate(self) -> None:
        if not self._session.count():
            return
        self._counted, self.keeps_awake = True, False
        self._navigator.refresh()
        self._animator.sound(sounds.WIN)
        self._narrator.say(self._caption.text)
        for seat, counted in enumerate(self._tallies):
            self._narrator.announce(self._explanation(seat, counted))
        names = [self._name(seat) for seat in range(len(self._tallies))]
        self._host.tell(
            "gameover", {"scores": self._result.scores, "winners": self._result.winners, "names": names}
        )

    def _show_result(self) -> None:
        texts, winners = self._texts, self._result.winners
        self._spat = [len(counted.spat) for counted in self._tallies]
        self._climbed = [len(counted.kept) for counted in self._tallies]
        self._moods = {s: Mood.CHEER if s in winners else Mood.CLAP for s in range(len(self._tallies))}
        text = texts("finale.wins", names=texts.listed(map(self._name, winners)), count=len(winners))
        self._caption = Caption(text, ("crown",), self._looks[winners[0]].colour if len(winners) == 1 else "")

    def _explanation(self, seat: int, counted: Tally) -> str:
        texts = self._texts
        lost = [chip for pair in counted.spat for chip in ("grey", pair) if chip]
        points = texts("finale.points", name=self._name(seat), count=counted.points)
        return f"{points} {texts('finale.why', kept=texts.chips(counted.kept), lost=texts.chips(lost))}"

    def _lane(self, seat: int) -> Iterator[Node]:
        layout, counted = self._layout, self._tallies[seat]
        colour, over = self._result.seats[seat].dragon, self._counted
        yield _ladder(layout, seat, counted, self._spat[seat], self._climbed[seat])
        points = self._points(seat)
        inside = len(counted.kept) - self._climbed[seat] + 2 * (len(counted.spat) - self._spat[seat])
        yield Node(
            f"climber of-{colour}",
            dragon(self._looks[seat], self._moods.get(seat, Mood.IDLE), inside),
            Node("points", text=str(points), data_score=points if over else None),
            Node("crown") if over and seat in self._result.winners else None,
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
        texts, go = self._texts, self._navigator.go
        if not self._counted:
            return [round_button("skip", "skip", texts("skip"), self._celebrate, any_time=True)]
        return [
            wide_button("again", "again", texts("again"), self._again, "main next"),
            round_button("look", "look", texts("look"), self._look),
            round_button("home", "home", texts("home"), partial(go, To.SETUP)),
        ]

    def _look(self) -> None:
        if self._session.lift_lid():
            self._navigator.go(To.REPLAY)

    def _again(self) -> None:
        if self._session.again():
            self._updates.between_games()
            self._navigator.go_to_match()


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
