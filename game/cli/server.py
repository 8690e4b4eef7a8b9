"""A small static server that behaves like the deployed site: same headers, compression and 404s."""

import gzip
import hashlib
import os
import sys
from dataclasses import dataclass, field
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any
from urllib.parse import unquote

from game.cli.headers import HeaderRules

# Our own table: the system's differs between machines, and often lacks wasm.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
}
COMPRESSED_ALREADY = (".png", ".zip")


@dataclass
class Reply:
    status: int
    body: bytes = b""
    headers: dict[str, str] = field(default_factory=dict)


class SiteServer(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # on Windows this would let two servers share a port
    request_queue_size = 64  # a page asks for all its files at once

    def __init__(self, address: tuple[str, int], site: Path, rules: HeaderRules | None) -> None:
        super().__init__(address, Handler)
        self.site = site
        self.rules = rules

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # skips HTTPServer's look-up of our own name, which can take seconds
        self.server_port = self.server_address[1]

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab is no error
            super().handle_error(request, client_address)

    def reply(self, path: str, accepts_gzip: bool) -> Reply:
        file = self._find(path)
        if file is None:
            return Reply(HTTPStatus.NOT_FOUND, b"Not found\n", {"Content-Type": TYPES[".txt"]})
        body = file.read_bytes()
        headers = {
            "Content-Type": TYPES.get(file.suffix, "application/octet-stream"),
            "Vary": "Accept-Encoding",
        }
        if accepts_gzip and file.suffix not in COMPRESSED_ALREADY:
            body = _gzipped(body)
            headers["Content-Encoding"] = "gzip"
        headers["ETag"] = f'"{hashlib.sha256(body).hexdigest()[:16]}"'
        return Reply(HTTPStatus.OK, body, headers | (self.rules.for_path(path) if self.rules else {}))

    def _find(self, path: str) -> Path | None:
        name = f"{path}index.html" if path.endswith("/") else path
        try:
            file = (self.site / name.lstrip("/")).resolve()
            return file if file.is_relative_to(self.site.resolve()) and file.is_file() else None
        except (OSError, ValueError):  # a name that no file can have
            return None


class Handler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True  # or a small body waits 40 ms behind its headers

    def do_GET(self) -> None:
        path = unquote(self.path.partition("?")[0])
        reply = self.server.reply(path, accepts_gzip="gzip" in self.headers.get("Accept-Encoding", ""))
        if self.headers.get("If-None-Match", "") == reply.headers.get("ETag"):
            reply = Reply(HTTPStatus.NOT_MODIFIED, headers=reply.headers)
        self.send(path, reply)

    do_HEAD = do_GET  # noqa: N815 (http.server's spelling)

    def send(self, path: str, reply: Reply) -> None:
        self.send_head(reply)
        if self.command == "GET":
            self.wfile.write(reply.body)

    def send_head(self, reply: Reply) -> None:
        self.send_response(reply.status)
        for name, value in reply.headers.items():
            self.send_header(name, value)
        if reply.status != HTTPStatus.NOT_MODIFIED:
            self.send_header("Content-Length", str(len(reply.body)))
        self.end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet, so that the address stays on the screen."""


@lru_cache(maxsize=64)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6, mtime=0)
