// The <lecker-lava> tag, for other people's pages. The game's side is ../loader/embedding.js.
// The build defines PARAMETERS, CODES and FULL_SCREEN, the button's label in each language.

import { gameAddress } from "../shared/game-address.js";
import { languageOf } from "../shared/language-tag.js";
import { saveName } from "./save-name.js";

// A script in a shadow root has no `currentScript`, but a stack trace begins with its address.
const GAME = new URL(".", document.currentScript?.src ?? /https?:[^\s?]+/.exec(new Error().stack)[0]);
const EVENTS = ["ready", "turn", "gameover", "solved"];
// In full screen, Safari on an iPad takes quick taps for typing, and warns about it.
const IS_IPAD = /iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

// The frame's height is only a wish, so a height that the host gives the tag wins. The game's buttons need
// 420 px. Ours has a row of its own, so that it never covers a part of the game.
const STYLE = `
  :host { display: block; width: 100%; container-type: inline-size; contain-intrinsic-inline-size: 320px; }
  :host([hidden]) { display: none; }
  div { display: flex; flex-direction: column; height: 100%; min-height: inherit; max-height: inherit;
        overflow: hidden; border-radius: 12px; background: #14628c; color-scheme: only light; }
  iframe { flex: auto; width: 100%; height: 420px; min-height: 0; border: 0; background: #9edcf6; }
  @container (min-width: 0) { iframe { height: calc(min(max(75cqw, 464px), 95vh) - 44px); } }
  @container (max-width: 480px) { iframe { height: max(420px, min(189cqw, 95vh) - 44px); } }
  button { flex: none; align-self: flex-end; height: 44px; padding: 0 16px; border: 0; background: none;
           color: #fff; font: 600 16px system-ui, sans-serif; cursor: pointer; }
  button:focus-visible { outline: 2px solid; outline-offset: -6px; }
`;

function addStyle(root) {
  try {
    // A constructed sheet, because the host's Content-Security-Policy may forbid a <style>.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    root.adoptedStyleSheets = [sheet];
  } catch {
    // Safari before 16.4 has none. The game can't run there, but its frame must be seen to say so.
    root.append(Object.assign(document.createElement("style"), { textContent: STYLE }));
  }
}

class LeckerLava extends HTMLElement {
  static observedAttributes = PARAMETERS;

  #box = document.createElement("div");
  #button = document.createElement("button");
  #frame = null;
  #saveName = "";

  constructor() {
    super();
    this.#button.onclick = () => this.#frame.requestFullscreen().then(() => this.#frame.focus());
    this.#button.hidden = !document.fullscreenEnabled || IS_IPAD;
    this.#box.append(this.#button);
    this.attachShadow({ mode: "open" }).append(this.#box);
    addStyle(this.shadowRoot);
  }

  connectedCallback() {
    addEventListener("message", this.#relay);
    this.#saveName = saveName(this);
    this.#show();
  }

  disconnectedCallback() {
    removeEventListener("message", this.#relay);
    this.#frame?.remove();
    this.#frame = null;
  }

  attributeChangedCallback() {
    // Several attributes that change together make one new game.
    if (this.#frame) Promise.resolve().then(() => this.#frame && this.#show());
  }

  #show() {
    const wishes = [this.lang, ...navigator.languages];
    this.#button.textContent = FULL_SCREEN[wishes.map((tag) => languageOf(tag, CODES)).find(Boolean) ?? "en"];
    const given = PARAMETERS.filter((name) => this.hasAttribute(name));
    const address = gameAddress(
      GAME,
      given.map((name) => [name, this.getAttribute(name)]),
    );
    if (this.#frame?.src === address) return;

    // A new frame each time: giving the old one another address would add to the host's history.
    this.#frame?.remove();
    this.#frame = document.createElement("iframe");
    this.#frame.setAttribute("sandbox", "allow-scripts allow-same-origin allow-downloads");
    Object.assign(this.#frame, {
      name: this.#saveName,
      title: "Lecker Lava",
      loading: "lazy",
      allow: "fullscreen; screen-wake-lock; autoplay; clipboard-write; web-share",
      onload: () => this.#greet(),
      src: address,
    });
    this.#box.prepend(this.#frame);
  }

  #greet() {
    // A lazy frame may report a load of its first, empty page. That one has our origin and is readable.
    if (this.#frame.contentDocument?.URL === "about:blank") return;
    this.#frame.contentWindow.postMessage({ leckerLava: "hello" }, GAME.origin);
  }

  #relay = ({ source, origin, data }) => {
    if (source !== this.#frame.contentWindow || origin !== GAME.origin) return;
    if (!EVENTS.includes(data?.leckerLava)) return;
    this.dispatchEvent(
      new CustomEvent(data.leckerLava, { detail: data.detail, bubbles: true, composed: true }),
    );
  };
}

if (!customElements.get("lecker-lava")) customElements.define("lecker-lava", LeckerLava);
