"""After the game: the lid comes off, and every move can be watched again."""

from game.present.board.card import Caption, card
from game.present.board.meadow.animation import MeadowAnimation
from game.present.board.meadow.meadow import Meadow
from game.present.board.meadow.narration import describe_move
from game.present.navigator import Navigator, Screen, To, common_buttons
from game.present.session.recording import Step
from game.present.session.session import Session
from game.present.session.wardrobe import Wardrobe
from game.present.storage.settings import Settings
from game.present.ui.animator import Animator
from game.present.ui.buttons import round_button
from game.present.ui.narrator import Narrator
from game.present.ui.nodes import Node
from game.present.ui.page import Page
from game.present.ui.texts import Texts
from game.present.ui.timeline import Script


class Replay(Screen):
    backdrop = "meadow"
    way_back = (To.FINALE, To.SETUP)

    def __init__(
        self,
        session: Session,
        wardrobe: Wardrobe,
        settings: Settings,
        navigator: Navigator,
        page: Page,
        animator: Animator,
        narrator: Narrator,
        texts: Texts,
    ) -> None:
        self._session, self._navigator, self._page = session, navigator, page
        self._animator, self._narrator, self._texts = animator, narrator, texts
        self._meadow = Meadow(
            session.seats, wardrobe.looks(session.seats), page, animator, texts, settings, lid=False
        )
        self._animation = MeadowAnimation(self._meadow, animator, page.draw)
        self._animation.board.keeps_route = True
        self._steps: list[Step] | None = None
        self._at = 0
        self._playing = False

    @property
    def phase(self) -> str:
        return "over"

    def reset(self) -> None:
        steps = self._steps
        moment = steps[self._at].before if steps and self._at < len(steps) else self._session.inside()
        self._meadow.board.calm()
        self._meadow.show(moment.view, discs=moment.discs)

    def carry_on(self) -> None:
        if self._steps is None:
            self._animator.work(self._session.recording(), self._worked_out)
        elif self._playing and self._at < len(self._steps):
            self._show_step()
        else:
            self._playing = False
            self._page.draw()

    def nodes(self) -> list[Node | None]:
        meadow, layout, texts = self._meadow, self._meadow.layout, self._texts
        caption = Caption(texts("replay.broken" if self._steps == [] else "replay.begin"), ("icon-look",))
        buttons = (
            ("back", "back", self._back),
            ("play", "pause" if self._playing else "play", self._toggle),
            ("step", "step", self._step),
        )
        return [
            *meadow.nodes(),
            Node("crater", meadow.die_face(), at=layout.die),
            Node("", meadow.bag(), at=layout.bag),
            card(caption, layout.card, self._page.measure),
            *(
                round_button(
                    action,
                    icon,
                    texts(f"replay.{icon}"),
                    on_tap,
                    at=slot.sized(layout.target),
                    any_time=bool(self._steps),
                )
                for (action, icon, on_tap), slot in zip(buttons, layout.slots, strict=False)
            ),
            round_button(
                "result",
                "close",
                texts("close"),
                self._navigator.go_to_match,
                at=layout.tools[0],
                any_time=True,
            ),
            *common_buttons(self._navigator, texts, *layout.tools[2:]),
        ]

    def _worked_out(self, steps: list[Step]) -> None:
        self._steps, self._at = steps, len(steps)
        self._page.draw()

    def _show_step(self) -> None:
        def script(step: Step) -> Script:
            for event in step.events:
                yield from self._animation.of(event)
            yield 300

        def go_on() -> None:
            self._meadow.show(step.after.view, discs=step.after.discs)
            self._animator.guard(self.carry_on, 50)

        if self._steps:
            self._animator.stop_all()
            self._at %= len(self._steps)
            self.reset()
            step = self._steps[self._at]
            self._at += 1
            self._narrator.announce(describe_move(self._texts, step.events, self._meadow.names))
            self._animator.play(script(step), go_on)

    def _toggle(self) -> None:
        self._playing = not self._playing
        if self._playing:
            self._show_step()
        else:
            self._navigator.refresh()

    def _step(self) -> None:
        self._playing = False
        self._show_step()

    def _back(self) -> None:
        self._playing, self._at = False, max(0, self._at - 1)
        self._navigator.refresh()
