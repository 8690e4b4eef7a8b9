// Bundles the scripts and styles, and draws the icons. Usage: node bundle.js SOURCE OUT CONSTANTS PACK...

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Resvg } from "@resvg/resvg-js";
import { build } from "esbuild";
import { patchRuntime, patchWorker } from "./patches.js";

const [source, out, constants, ...packs] = process.argv.slice(2);
const asset = (path) => join(source, "assets", path);
const FLOOR = ["safari16.4", "chrome112", "firefox121"];

function bundle(entry, name, options) {
  return build({
    entryPoints: [asset(entry)],
    outfile: join(out, name),
    nodePaths: [fileURLToPath(new URL("../../node_modules", import.meta.url))],
    bundle: true,
    minify: true,
    target: FLOOR,
    logLevel: "warning",
    ...options,
  });
}

/** The last rule is a landmark, by which the loader knows that the sheet is whole. See checks.py. */
function bundleStyles(entry, name) {
  return bundle(entry, name, {
    loader: { ".svg": "dataurl", ".woff2": "dataurl" },
    footer: { css: ".sheet-is-whole{order:1}" },
  });
}

const define = Object.fromEntries(
  Object.entries(JSON.parse(constants)).map(([name, value]) => [name, JSON.stringify(value)]),
);

await Promise.all([
  // These four must also work in browsers that are too old for the game, to say so.
  bundle("js/loader/main.js", "loader.js", { target: "es2017" }),
  bundle("shell/loading.css", "loading.css", { target: "safari9" }),
  bundle("js/too-old.js", "too-old.js", { target: "es5" }),
  bundle("js/embed/main.js", "embed.js", { target: "es2017", define }),
  bundle("js/sw.js", "sw.js"),
  bundle("js/example/main.js", "example.js", { define }),
  bundleStyles("shell/example.css", "example.css"),
  bundle("js/runtime/main.js", "runtime.js", {
    format: "esm",
    plugins: [patchRuntime(asset("js/runtime"))],
    footer: { js: "globalThis.runtimeIsWhole=true;" },
  }),
  bundleStyles("styles/first.css", "first.css"),
  bundleStyles("styles/game.css", "game.css"),
  bundle("js/school/main.js", "school.js", { footer: { js: "globalThis.schoolIsWhole=true;" } }),
  bundle("js/school/worker.js", "school-worker.js", {
    plugins: [patchWorker()],
    footer: { js: "globalThis.workerIsWhole=true;" },
  }),
  bundleStyles("styles/school/school.css", "school.css"),
  ...packs.map((pack) => bundleStyles(`styles/${pack}/${pack}.css`, `${pack}.css`)),
]).catch(() => process.exit(1)); // esbuild has said why

// A host that trims the space around what is inlined must not change its hash.
for (const name of ["loader.js", "loading.css"]) {
  writeFileSync(join(out, name), readFileSync(join(out, name), "utf-8").trim());
}

const icon = readFileSync(asset("art/app-icon.svg"));
const ICONS = { "favicon.ico": 32, "icon-180.png": 180, "icon-192.png": 192, "icon-512.png": 512 };
for (const [name, value] of Object.entries(ICONS)) {
  const picture = new Resvg(icon, { fitTo: { mode: "width", value }, font: { loadSystemFonts: false } });
  writeFileSync(join(out, name), picture.render().asPng());
}
