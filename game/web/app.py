"""Hands the browser to the game, and starts it."""

import gc

from pyscript import document, window

from game.present.app import App
from game.present.device import Device
from game.present.saves import Overtaken
from game.web.bridge import Bridge
from game.web.clock import Clock
from game.web.host import Host
from game.web.pointer import Pointer
from game.web.screen import Screen
from game.web.speaker import Speaker
from game.web.store import Store
from game.web.voice import Voice


def start() -> None:
    bridge, host, speaker = Bridge(), Host(), Speaker()
    screen, voice = Screen(host.shell.embedded), Voice(bridge)
    app = App(Device(screen, Clock(bridge), speaker, voice, Store(), host), screen.size())

    def on_error(error: Exception) -> None:
        if isinstance(error, Overtaken):
            app.catch_up(error.newer)
            return
        import traceback

        details = "".join(traceback.format_exception(error))
        window.console.error(details)
        app.apologise(details)

    def on_press() -> None:
        if app.stage.settings["sound"] == "on":
            speaker.wake()
        if app.stage.settings["voice"] == "on":
            voice.wake()

    def on_visibility(_: object) -> None:
        screen.mark("data-hidden", "true" if document.hidden else "false")
        if document.hidden:
            pointer.hands.cancel_all()
            speaker.sleep()
        app.set_hidden(document.hidden)

    def on_shell(_: object) -> None:
        if host.shell.offlineReady and not screen.game.hasAttribute("data-offline"):
            screen.mark("data-offline", "ready")
            app.notices.add("notice.offline")
            app.draw()
        app.offer_update()

    pointer = Pointer(bridge, screen, app, on_press)
    if host.shell.offlineReady:  # from an earlier visit, so it is no news
        screen.mark("data-offline", "ready")
    host.tell("ready", {})
    app.start(hidden=document.hidden)
    bridge.on_error = on_error
    bridge.listen(document, "visibilitychange", on_visibility)
    bridge.listen(window, "shellchange", on_shell)
    window.ResizeObserver.new(bridge.callback(lambda *_: app.resize(screen.size()))).observe(screen.stage)
    gc.freeze()  # what the start made lives on, so no collection need look at it
    gc.enable()  # the build's sitecustomize switched it off
    host.shell.started()
    app.offer_update()
