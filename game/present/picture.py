"""What the table shows at this moment. It trails the game while a move is retold."""

from game.core import Chip, Cleared, Disc, Dropped, Game, Shoved
from game.core.tracks import distance, in_window
from game.present.geometry import Box
from game.present.layout import Layout
from game.present.pieces import Caption
from game.present.seats import Seats
from game.present.stage import Stage


def disc_key(x: float, y: float) -> str:
    """Discs are known by where they lie, so one that stays put keeps its element."""
    return f"disc{x:.2f},{y:.2f}"


def chain_of(shoved: Shoved) -> set[str]:
    """The discs that a push moved by more than a nudge."""
    ways = zip(shoved.frames[0], shoved.frames[-1], strict=True)
    return {disc_key(*end) for start, end in ways if distance(start, end) > 0.15}


class Picture:
    def __init__(self, stage: Stage, seats: Seats, game: Game, glass: bool) -> None:
        self.stage, self.seats, self.glass = stage, seats, glass
        self.hand: list[Chip | None] = []  # a pushed chip leaves a gap, so the others stay put
        self.selected = 0
        self.die = 6
        self.caption = Caption()
        self.chain: set[str] = set()  # the discs that the last push moved
        self._layout = Layout(stage.screen, len(seats), lying_flat=False)
        self.settle(game)

    @property
    def layout(self) -> Layout:
        screen, flat = self.stage.screen, self.stage.settings["mode"] == "table"
        if (screen, flat) != (self._layout.screen, self._layout.lying_flat):
            self._layout = Layout(screen, len(self.seats), flat)
        return self._layout

    def settle(self, game: Game) -> None:
        """Show the game as it is."""
        self.discs = [disc for disc in game.volcano.discs if self.shows(disc.x, disc.y)]
        self.vanishing: list[Disc] = []  # on their way under the lid
        self.loose: dict[str, tuple[Chip, Box]] = {}  # in the air, by key, with where they land
        self.bag_count = len(game.bag)
        self.die = game.die or self.die
        self.tumbling = False
        self.let_go: Box | None = None  # where a finger has dragged what moves next
        self.places = list(game.places)
        self.bellies = [list(belly) for belly in game.bellies]
        self.table = _table_drops(game)
        self.acting = None if game.is_over else game.to_move
        self.moods: dict[int, str] = {}
        self.gaze: dict[int, Box] = {}
        self.pointer = ""  # the key of what the pointing hand shows
        self.ringed = ""  # and of what is being explained, which nobody should tap
        self.lit: int | None = None  # the window that a hint is about
        if len(self._held()) == len(game.hand) + 1:
            self.hand[self.selected] = None
        if self._held() != sorted(game.hand) or not game.hand:
            self.hand, self.selected = list(game.hand), 0
        self.keep_selection()

    def keep_selection(self) -> None:
        if self.hand and self.hand[self.selected] is None:
            self.selected = next((slot for slot, chip in enumerate(self.hand) if chip), 0)

    def slot(self, slot: int) -> Box:
        """Where a chip of the hand lies."""
        return self.layout.hand[slot]

    def select(self, chip: Chip) -> None:
        if self.hand[self.selected] is not chip:
            self.selected = self.hand.index(chip)

    def shows(self, x: float, y: float) -> bool:
        return self.glass or in_window(x, y)

    def name(self, seat: int) -> str:
        return self.seats[seat].called(self.stage.texts)

    def _held(self) -> list[Chip]:
        return sorted(chip for chip in self.hand if chip)


def _table_drops(game: Game) -> list[Dropped]:
    drops = []
    for event in reversed(game.history):
        if isinstance(event, Cleared):
            break
        if isinstance(event, Dropped) and event.seat is None:
            drops.append(event)
    return drops[::-1]
