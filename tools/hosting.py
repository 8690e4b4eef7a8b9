"""The game's own server on a free local port, with a log of its replies and a way to spoil them."""

import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from game.cli.headers import HeaderRules
from game.cli.server import Handler, Reply, SiteServer
from tools import ROOT

NETLIFY_TOML = ROOT / "netlify.toml"
Fault = Callable[[Handler, Reply], None]


class Host(SiteServer):
    """Serves `site` within a `with` block. Without a `netlify_toml`, it is a plain static host."""

    def __init__(self, site: Path, netlify_toml: Path | None = NETLIFY_TOML) -> None:
        super().__init__(("127.0.0.1", 0), site, HeaderRules(netlify_toml) if netlify_toml else None)
        self.RequestHandlerClass = _WatchedHandler
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.log: list[tuple[str, Reply]] = []
        self.faults: dict[str, Fault] = {}  # each answers, in our place, the paths that contain its key
        self._connections: list[socket.socket] = []

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    def process_request(self, request: Any, client_address: Any) -> None:
        self._connections.append(request)
        super().process_request(request, client_address)

    def stop(self) -> None:
        """Go away altogether: connections that a browser keeps open are cut too."""
        self.shutdown()
        self.server_close()
        for connection in self._connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class _WatchedHandler(Handler):
    server: Host

    def send(self, path: str, reply: Reply) -> None:
        self.server.log.append((path, reply))
        for part, fault in list(self.server.faults.items()):
            if part in path:
                return fault(self, reply)
        return super().send(path, reply)
