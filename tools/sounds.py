"""Renders every sound and tune to WAV files with the built game's own synthesis, and checks them.

Usage: `python3 run.py sounds [FOLDER]`. Levels are in dB of full scale, and -120 means none.
"""

import base64
import json
import sys
import tempfile
import wave
from array import array
from itertools import pairwise
from math import log10, sqrt
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from game.present.packs import PACKS
from game.present.ui.music import RING
from tools import ROOT, driver
from tools.browsers import launch_chromium
from tools.hosting import Host
from tools.site.build import build

PEAK = -6  # so that two effects at once don't clip
EFFECT = (-36, -14)  # the loudest 50 ms
TUNE = (-38, -28)  # the whole loop
CLICK = -60
SEAM = -60
WINDOW = 0.05  # seconds

_RUN = """async ([code, packs]) => {
    for (const pack of packs) await shell.loadPack(pack);
    const python = await globalThis[Symbol.for("polyscript")].env["py-script"];
    python.runPython(code);
}"""
_RENDER = """
def render_all():
    import importlib, js
    from game.present.ui.music import Tune
    from game.present.ui.sounds import Tone
    from game.web.bridge import Bridge
    from game.web.clock import Clock
    from game.web.synth import Synth

    def find(name, value):
        if isinstance(value, Tune):
            pieces.setdefault(value, name)
        elif isinstance(value, list) and value and isinstance(value[0], Tone):
            pieces.setdefault(tuple(value), name)
        elif isinstance(value, tuple | list | dict) and not isinstance(value, Tone):
            for key, item in value.items() if isinstance(value, dict) else enumerate(value):
                find(f"{name}-{key}", item)

    def on_ready():
        if all(synth.buffer(piece) is not None for piece in pieces):
            js.rendered = js.Array.new()
            for piece, name in pieces.items():
                js.rendered.push(js.Array.of(name, getattr(piece, "seconds", 0), synth.buffer(piece)))

    pieces, bridge = {}, Bridge()
    for module in MODULES:
        for name, value in vars(importlib.import_module(module)).items():
            if name.isupper() and not name.startswith("_"):
                find(name.lower(), value)
    synth = Synth(bridge, Clock(bridge), on_ready)
    for piece in pieces:
        synth.hurry(piece)
render_all()
"""
_FETCH = """() => Promise.all(rendered.map(([name, loop, buffer]) => new Promise(done => {
    const reader = new FileReader();
    reader.onload = () => done([name, loop, buffer.sampleRate, reader.result.split(",")[1]]);
    reader.readAsDataURL(new Blob([buffer.getChannelData(0)]));
})))"""


class Recording(NamedTuple):
    name: str
    loop: float  # seconds, or 0 for an effect
    rate: int
    samples: "array[float]"

    @property
    def peak(self) -> float:
        return _db(max(map(abs, self.samples)))

    @property
    def loudness(self) -> float:
        size = len(self.samples) if self.loop else round(WINDOW * self.rate)
        parts = (self.samples[i : i + size] for i in range(0, len(self.samples), size // 2))
        return _db(sqrt(max(sum(x * x for x in part) for part in parts) / size))

    @property
    def click(self) -> float:
        """By how much a step between two samples exceeds twice any other in the 25 ms before and after."""
        size = self.rate // 200
        silence = [0.0] * 6 * size
        steps = [abs(a - b) for a, b in pairwise([*silence, *self.samples, *(() if self.loop else silence)])]
        tops = [max(steps[i : i + size]) for i in range(0, len(steps), size)]
        return _db(
            max(tops[i] - 2 * max(*tops[i - 5 : i], *tops[i + 1 : i + 6]) for i in range(5, len(tops) - 5))
        )

    @property
    def seam(self) -> float:
        """How far what leads to the loop's end differs from what leads to its start."""
        start, length = round(RING * self.rate), round(self.loop * self.rate)
        return _db(
            max(abs(self.samples[i] - self.samples[i + length]) for i in range(start - 100, start + 1))
        )

    def faults(self) -> list[str]:
        quietest, loudest = TUNE if self.loop else EFFECT
        checks = {
            "peak": self.peak <= PEAK,
            "loudness": quietest <= self.loudness <= loudest,
            "click": self.click <= CLICK,
            "seam": self.seam <= SEAM if self.loop else True,
        }
        return [name for name, holds in checks.items() if not holds]

    def write(self, folder: Path) -> None:
        with wave.open(str(folder / f"{self.name}.wav"), "wb") as file:
            file.setparams((1, 2, self.rate, 0, "NONE", ""))
            file.writeframes(array("h", (round(max(-1, min(1, x)) * 32767) for x in self.samples)))


def _db(level: float) -> float:
    return 20 * log10(max(level, 1e-6))


def record(page: Page) -> list[Recording]:
    """From a page on which the game has started."""
    sources = sorted((ROOT / "game/present").rglob("*.py"), key=lambda path: path.parent.name != "ui")
    modules = [
        ".".join(p.relative_to(ROOT).with_suffix("").parts) for p in sources if b"Tone(" in p.read_bytes()
    ]
    page.evaluate(_RUN, [_RENDER.replace("MODULES", json.dumps(modules)), list(PACKS)])
    page.wait_for_function("() => !!window.rendered")
    return [
        Recording(name, loop, rate, array("f", base64.b64decode(data)))
        for name, loop, rate, data in page.evaluate(_FETCH)
    ]


def main(folder: Path) -> int:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build(Path(scratch) / "site")
        with Host(Path(scratch) / "site") as host:
            page = launch_chromium(playwright).new_page(service_workers="block")
            page.goto(host.url)
            driver.wait_for(page, driver.LOADED)
            recordings = record(page)
    folder.mkdir(parents=True, exist_ok=True)
    print(f"{'':24}seconds   peak   loud  click   seam")
    faulty = 0
    for sound in recordings:
        sound.write(folder)
        levels = [sound.peak, sound.loudness, sound.click, *([sound.seam] if sound.loop else [])]
        figures = "".join(f"{x:7.1f}" for x in (len(sound.samples) / sound.rate, *levels))
        faults = sound.faults()
        print(f"{sound.name:24}{figures:35}  {' '.join(faults)}".rstrip())
        faulty += bool(faults)
    print(f"{len(recordings)} files are in {folder}. {faulty} of them are faulty.")
    return int(faulty > 0)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if sys.argv[1:] else ROOT / ".cache/sounds"))
