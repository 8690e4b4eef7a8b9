"""A puzzle in words, for a screen reader."""

from collections.abc import Sequence

from game.core import Disc
from game.present.board.labels import channel_labels
from game.present.ui.texts import Texts
from game.puzzles import Attempt


def track_labels(texts: Texts, attempt: Attempt, names: Sequence[str]) -> tuple[str, ...]:
    """For each channel, all that the eye sees: every chip of its track, the crossings and the far end."""
    crater = attempt.puzzle.crater
    plan, discs = crater.plan, {(disc.x, disc.y): disc for disc in attempt.volcano.discs}
    rows = {plan.nearest_channel(*row[0]): row for line in crater.rows for row in (line, line[::-1])}
    tracks: tuple[tuple[Disc, ...], ...] = tuple(
        tuple(discs[spot] for spot in rows[channel]) for channel in plan.channels
    )

    def course(channel: int) -> str:
        row = rows[channel]
        lines = [texts("track.end", channel=plan.nearest_channel(*row[-1]) + 1)]
        for index, spot in enumerate(row):
            if others := [
                other for other in sorted(rows) if spot in rows[other] and set(rows[other]) != set(row)
            ]:
                theirs = rows[others[0]].index(spot) + 1
                lines.append(texts("track.crossing", ours=index + 1, theirs=theirs, channel=others[0] + 1))
        return " ".join(lines)

    labels = channel_labels(texts, plan, tracks, attempt.places, names)
    return tuple(f"{label} {course(channel)}" for channel, label in enumerate(labels))


def wish_labels(texts: Texts, attempt: Attempt, names: Sequence[str]) -> list[str]:
    return [
        texts("wish", name=name, chips=texts.chips(wishes), channel=place + 1)
        if wishes
        else texts("wish.granted", name=name)
        for name, wishes, place in zip(names, attempt.wishes, attempt.places, strict=True)
    ]
