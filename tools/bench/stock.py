"""The yardstick: a PyScript page that prints one line, with our pinned versions as they come from npm."""

import shutil
from pathlib import Path

from tools import ROOT

PAGE = """<!doctype html>
<meta charset="utf-8">
<title>Stock PyScript</title>
<link rel="icon" href="data:,">
<script type="module" src="static/pyscript/core.js"></script>
<script type="py" config="pyscript.toml">
  print("Hello")
  from pyscript import window
  window.performance.mark("started")
</script>
"""

# The game's caching, without its Content-Security-Policy, under which stock PyScript doesn't start.
HEADERS = """[[headers]]
for = "/static/*"
values.Cache-Control = "public, max-age=31536000, immutable"
"""


def build_stock_page(out: Path) -> None:
    shutil.copytree(ROOT / "node_modules/pyodide", out / "static/pyodide")
    shutil.copytree(ROOT / "node_modules/@pyscript/core/dist", out / "static/pyscript")
    (out / "index.html").write_text(PAGE)
    (out / "pyscript.toml").write_text('interpreter = "./static/pyodide/pyodide.mjs"')
    (out / "netlify.toml").write_text(HEADERS)
