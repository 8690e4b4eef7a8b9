"""Hands the browser to the game, and starts it."""

import gc

from pyscript import document, window

from game.present.app import App
from game.present.ui.device import Device
from game.web.bridge import Bridge
from game.web.clock import Clock
from game.web.display import Display
from game.web.history import History
from game.web.host import Host
from game.web.motion import Motion
from game.web.pointer import Pointer
from game.web.ruler import FONT
from game.web.speaker import Speaker
from game.web.store import Store
from game.web.title import take_title
from game.web.voice import Voice


def start() -> None:
    bridge = Bridge()
    clock = Clock(bridge)
    host, speaker, store = Host(bridge), Speaker(bridge, clock), Store()
    voice = Voice(bridge, clock, speaker.dip)
    if host.embedded:
        from game.present.storage.slots import inherit_saves

        inherit_saves(store, host.slot)
    title = take_title(host.shell)
    display = Display()
    device = Device(display, Motion(display.keyed), clock, speaker, voice, store, host)
    app = App(device, History(host.embedded, host.slot), display.size())

    def on_error(error: Exception) -> None:
        import traceback

        details = "".join(traceback.format_exception(error))
        window.console.error(details)
        app.fail(details)

    def on_press() -> None:
        if not app.animator.sounds.muted:
            speaker.wake()
        if not app.narrator.muted:
            voice.wake()
        clock.after_frame("wake lock", host.renew_wake_lock)

    def on_visibility(_: object) -> None:
        display.mark("data-hidden", "true" if document.hidden else "false")
        if document.hidden:
            speaker.sleep()
        app.set_hidden(document.hidden)

    def on_shell(_: object) -> None:
        if host.offline_ready:
            display.mark("data-offline", "ready")
            app.page.invalidate()
        if not app.router.dialog:
            app.router.screen.on_update()

    def on_font(_: object) -> None:
        display.ruler.forget()
        app.page.invalidate()

    Pointer(bridge, display, app.gestures, on_press, on_escape=app.router.close)
    voice.subscribe(app.page.invalidate)
    app.settings.subscribe(lambda _: on_press())  # the tap that switches sound on must also wake it
    if host.offline_ready:
        display.mark("data-offline", "ready")
    host.tell("ready", {})
    app.start(hidden=document.hidden, early=title.taps)
    app.page.flush()
    display.by_keyboard = bool(title.focus)  # only now, so that the start leaves the focus where it is
    display.focus(title.focus)
    if title.waiting:
        app.gestures.activate(title.waiting)
        app.page.flush()
    bridge.started(on_error, app.page.flush)
    bridge.listen(document, "visibilitychange", on_visibility)
    bridge.listen(window, "popstate", lambda _: app.travelled())
    bridge.listen(window, "storage", lambda _: app.storage_changed())
    bridge.listen(window, "shellchange", on_shell)
    bridge.when_settled(document.fonts.load(FONT), on_font)
    window.ResizeObserver.new(bridge.callback(lambda *_: app.resize(display.size()))).observe(display.stage)
    gc.freeze()  # what the start made lives on, so no collection need look at it
    gc.enable()  # the build's sitecustomize switched it off
    host.shell.started()
