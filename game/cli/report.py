"""A match's summary as text for the terminal."""

from game.bots.arena.summary import Summary

FAIR = 0.05  # how far above its share a seat may win


def report(summary: Summary) -> str:
    if summary["goals"]:
        return _team_report(summary)
    players, seats = summary["players"], summary["seats"]
    width = max(len("player"), *(len(player["name"]) for player in players))
    columns = f"{'wins':>6}  {'95% interval':>16}  {'mean score':>10}  {'range':>8}"
    lines = [
        f"Games: {summary['games']}, of which {summary['ties']} tied. Seed: {summary['seed']}."
        " Seats rotate, and ties are split.",
        "",
        f"{'player':{width}}  {columns}",
        *(f"{player['name']:{width}}  {_record(player)}" for player in players),
        "",
        f"{'seat':{width}}  {columns}  advantage",
        *(f"{seat['seat']:<{width}}  {_record(seat)}  {100 * seat['advantage']:+9.1f}" for seat in seats),
        "",
        *(f"{name.title()}: {_length(summary[name])}" for name in ("turns", "pushes")),
    ]
    if len({player["name"].lower() for player in players}) == 1:
        lines.append(verdict(seats))
    return "\n".join(lines)


def _team_report(summary: Summary) -> str:
    team = ", ".join(player["name"] for player in summary["players"])
    lines = [
        f"Games: {summary['games']}. Seed: {summary['seed']}. Together: {team}.",
        "",
        f"goal  reached  {'95% interval':>16}",
        *(f"{goal['points']:4}  {goal['reached']:7.1%}  {_interval(goal):>16}" for goal in summary["goals"]),
        "",
        *(f"{name.title()}: {_length(summary[name])}" for name in ("total", "turns", "pushes")),
    ]
    return "\n".join(lines)


def verdict(seats: list[Summary]) -> str:
    """Whether a seat has an unfair advantage, as far as the intervals can tell."""
    limit = 1 / len(seats) + FAIR
    best = max(seats, key=lambda seat: seat["win_rate"])
    low, high = best["interval"]
    too_often = f"wins more than {100 * FAIR:.0f} points above its share."
    if low > limit:
        return f"Seat {best['seat']} {too_often}"
    if high <= limit:
        return f"No seat {too_often}"
    return f"It takes more games to tell whether seat {best['seat']} {too_often}"


def _record(record: Summary) -> str:
    score = record["score"]
    scores = f"{score['min']} to {score['max']}"
    return f"{record['win_rate']:6.1%}  {_interval(record):>16}  {score['mean']:10.1f}  {scores:>8}"


def _interval(record: Summary) -> str:
    return "{:.1%} to {:.1%}".format(*record["interval"])


def _length(spread: Summary) -> str:
    return "mean {mean:.1f}, median {median:g}, range {min} to {max}".format(**spread)
