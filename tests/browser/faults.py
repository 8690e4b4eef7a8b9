"""Ways in which a server can spoil a reply. Each goes into `host.faults`."""

import threading
from dataclasses import replace

from game.cli.server import Handler, Reply


def send(handler, reply):
    Handler.send(handler, handler.path, reply)


def missing(handler, reply):
    """A 404 with the headers of the real file, so the browser may keep it for good."""
    send(handler, Reply(404, headers={"Cache-Control": reply.headers.get("Cache-Control", "no-cache")}))


def cut_off(handler, reply):
    """The connection breaks half-way."""
    handler.send_head(reply)
    handler.wfile.write(reply.body[: len(reply.body) // 2])
    handler.close_connection = True


def truncated(handler, reply):
    """Half a file, sent as if it were whole: a broken upload."""
    reply = handler.server.reply(handler.path, accepts_gzip=False)
    send(handler, replace(reply, body=reply.body[: len(reply.body) // 2]))


def scrambled(handler, reply):
    """The right length, with wrong bytes."""
    reply = handler.server.reply(handler.path, accepts_gzip=False)
    send(handler, replace(reply, body=b")" * len(reply.body)))


def one_byte_wrong(handler, reply):
    """The right length, and still a valid file of its kind."""
    reply = handler.server.reply(handler.path, accepts_gzip=False)
    body = bytearray(reply.body)
    body[body.rindex(b"e")] += 1
    send(handler, replace(reply, body=bytes(body)))


def wrongly_typed(handler, reply):
    send(handler, replace(reply, headers=reply.headers | {"Content-Type": "text/plain"}))


def once(fault):
    """Only the first reply is spoilt."""
    waiting = [fault]
    return lambda handler, reply: (waiting.pop() if waiting else send)(handler, reply)


def edited(*pairs):
    """A file in which each text of a pair stands in for the one before it."""

    def fault(handler, reply):
        reply = handler.server.reply(handler.path.partition("?")[0], accepts_gzip=False)
        for old, new in zip(pairs[::2], pairs[1::2], strict=True):
            assert old in reply.body
            reply.body = reply.body.replace(old, new)
        send(handler, reply)

    return fault


class Drip:
    """Sends a reply piece by piece, each when the test says so."""

    def __init__(self, pieces=1):
        self.pieces = pieces
        self.asked = threading.Event()
        self._permits = threading.Semaphore(0)

    def __call__(self, handler, reply):
        handler.send_head(reply)
        self.asked.set()
        size = len(reply.body) // self.pieces + 1
        for start in range(0, len(reply.body), size):
            self._permits.acquire(timeout=120)
            handler.wfile.write(reply.body[start : start + size])

    def release(self, pieces=100):
        self._permits.release(pieces)
