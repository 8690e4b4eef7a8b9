// The two ways to embed the game, as HTML to paste. `attributes` is a list of names and values.

import { gameAddress } from "../shared/game-address.js";

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const escaped = (text) => String(text).replace(/[&<>"]/g, (character) => ENTITIES[character]);

export function tagSnippet(site, attributes) {
  const list = attributes.map(([name, value]) => ` ${name}="${escaped(value)}"`).join("");
  return `<script src="${escaped(new URL("embed.js", site))}"></script>\n<lecker-lava${list}></lecker-lava>`;
}

export function iframeSnippet(site, attributes, saveName) {
  return `<iframe src="${escaped(gameAddress(site, attributes))}"
  name="${saveName}" title="Lecker Lava" width="100%" height="600" style="border: 0"
  allow="fullscreen; screen-wake-lock; autoplay; clipboard-write; web-share"
  sandbox="allow-scripts allow-same-origin allow-downloads"></iframe>`;
}
