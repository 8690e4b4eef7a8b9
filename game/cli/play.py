"""Serves the game and says where to find it."""

import argparse
import errno
from contextlib import suppress
from pathlib import Path

from game.cli.errors import CommandError
from game.cli.headers import HeaderRules
from game.cli.server import SiteServer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, default=8000, help="default: 8000; 0 takes any free one")
    parser.add_argument("--lan", action="store_true", help="let a tablet on this network in, with a QR code")


def listen(options: argparse.Namespace, site: Path, netlify_toml: Path) -> SiteServer:
    rules = HeaderRules(netlify_toml)
    try:
        return SiteServer(("0.0.0.0" if options.lan else "127.0.0.1", options.port), site, rules)
    except OSError as error:
        reason = "is busy" if error.errno == errno.EADDRINUSE else f"can't be used ({error.strerror})"
        raise CommandError(f"Port {options.port} {reason}. Choose another with --port.") from error


def serve(server: SiteServer, *, lan: bool) -> int:
    print(f"Play at http://localhost:{server.server_port}/")
    if lan:
        _invite_tablet(server.server_port)
    print("Press Ctrl+C to stop.", flush=True)
    with suppress(KeyboardInterrupt):
        server.serve_forever()
    return 0


def _invite_tablet(port: int) -> None:
    try:
        from game.cli import lan  # here, because all else works without its packages
    except ModuleNotFoundError as error:
        raise CommandError("--lan needs two more packages: pip install ifaddr segno") from error
    lan.invite(port)


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)
