"""Hands the browser to the school, and starts it."""

import gc
from functools import partial
from typing import Any

from pyscript import document, window

from game.present.school.school import Equipment, School
from game.present.ui.device import Device
from game.web.bridge import Bridge
from game.web.clock import Clock
from game.web.display import Display
from game.web.files import Files
from game.web.host import Host
from game.web.motion import Motion
from game.web.pointer import Pointer
from game.web.school.desk import Desk
from game.web.school.editor import Editor
from game.web.school.worker import Worker
from game.web.speaker import Speaker
from game.web.store import Store
from game.web.voice import Voice


def start() -> None:
    bridge = Bridge()
    clock, display, desk, host = Clock(bridge), Display(), Desk(), Host(bridge)
    speaker = Speaker(bridge, clock)
    device = Device(
        display, Motion(display.keyed), clock, speaker, Voice(bridge, clock, speaker.dip), Store(), host
    )
    equipment = Equipment(desk, partial(Editor, bridge), Worker(bridge), Files(bridge))
    school = School(device, equipment, window.location.search + window.location.hash, display.size())

    def on_error(error: Exception) -> None:
        import traceback

        details = "".join(traceback.format_exception(error))
        window.console.error(details)
        school.fail(details)

    def on_press() -> None:
        if not school.stage.animator.sounds.muted:
            speaker.wake()

    def on_click(event: Any) -> None:
        if button := event.target.closest(".desk-part [data-key]"):
            on_press()
            school.press(button.dataset.key)

    def on_visibility(_: object) -> None:
        if document.hidden:
            speaker.sleep()
            school.hide()

    school.flush()
    bridge.started(on_error, school.flush)
    Pointer(bridge, display, school.stage.gestures, on_press, on_escape=lambda: None)
    bridge.listen(desk.element, "click", on_click)
    bridge.listen(document, "visibilitychange", on_visibility)
    bridge.listen(window, "storage", lambda _: school.storage_changed())
    bridge.listen(window, "pageshow", lambda _: school.storage_changed())  # it may have slept through some
    window.ResizeObserver.new(bridge.callback(lambda *_: school.resize(display.size()))).observe(
        display.stage
    )
    gc.freeze()
    gc.enable()
    host.shell.started()
