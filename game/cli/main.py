"""The `lecker-lava` command: play, export and simulate."""

import argparse
from pathlib import Path

from game.cli import play, simulate
from game.cli.errors import CommandError, Parser, exit_code
from game.cli.folders import replace_site

HERE = Path(__file__).parent


def main(arguments: list[str] | None = None) -> int:
    parser = Parser(prog="lecker-lava", description="Lecker Lava, the dragons' board game, in a browser.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    command = commands.add_parser("play", help="serve the game on this computer")
    play.add_arguments(command)
    command.set_defaults(run=_play)

    command = commands.add_parser("export", help="write the site, for any static host")
    command.add_argument(
        "folder", type=Path, metavar="DIR", help="a new or empty folder, or an earlier export"
    )
    command.set_defaults(run=_export)

    command = commands.add_parser("simulate", help="let computer dragons play each other")
    simulate.add_arguments(command)
    command.set_defaults(run=simulate.run)

    options = parser.parse_args(arguments)
    return exit_code(lambda: options.run(options))


def _play(options: argparse.Namespace) -> int:
    site = _built_site()
    with play.listen(options, site, site.parent / "netlify.toml") as server:
        return play.serve(server, lan=options.lan)


def _export(options: argparse.Namespace) -> int:
    replace_site(options.folder, _built_site())
    print(f"The site is in {options.folder}")
    return 0


def _built_site() -> Path:
    """The site in the wheel, or else the one last built in this checkout. Beside each is a netlify.toml."""
    for site in (HERE / "site", HERE.parents[1] / "dist"):
        if (site / "sw.js").is_file():
            return site
    raise CommandError("The site isn't built yet. Run `python3 run.py build` first.")
