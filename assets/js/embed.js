// The <lecker-lava> tag, for other people's pages. The game's side is loader/embedding.js.

const GAME = new URL(".", document.currentScript.src);
const PARAMETERS = [
  "players",
  "seed",
  "lang",
  "sound",
  "speed",
  "voice",
  "mode",
  "glass",
  "bellies",
  "two_player_rule",
];
const EVENTS = ["ready", "turn", "gameover"];
const FULL_SCREEN = {
  en: "Full screen",
  de: "Vollbild",
  fr: "Plein écran",
  es: "Pantalla completa",
  it: "Schermo intero",
  nl: "Volledig scherm",
};

// The button has a row of its own, so that it never covers a part of the game.
const STYLE = `
  :host { display: block; width: 100%; aspect-ratio: 4 / 3; min-height: min(360px, 95vh);
          max-height: 95vh; }
  :host([hidden]) { display: none; }
  @media (max-width: 600px) and (orientation: portrait) { :host { aspect-ratio: 9 / 17; } }
  div { display: flex; flex-direction: column; height: 100%; min-height: inherit; overflow: hidden;
        border-radius: 12px; background: #4a2a1c; }
  iframe { flex: 1; width: 100%; min-height: 0; border: 0; background: #ffe9c2; }
  button { align-self: end; height: 44px; padding: 0 16px; border: 0; background: none; color: #ffe9c2;
           font: 600 16px system-ui, sans-serif; cursor: pointer; }
  button:focus-visible { outline: 2px solid; outline-offset: -6px; }
`;

class LeckerLava extends HTMLElement {
  static observedAttributes = PARAMETERS;

  #frame = document.createElement("iframe");
  #button = document.createElement("button");

  constructor() {
    super();
    const frame = this.#frame;
    frame.title = "Lecker Lava";
    frame.loading = "lazy";
    frame.allow = "fullscreen; screen-wake-lock; autoplay";
    frame.sandbox = "allow-scripts allow-same-origin";
    frame.onload = () => this.#greet();
    this.#button.onclick = () => frame.requestFullscreen().then(() => frame.focus());
    this.#button.hidden = !document.fullscreenEnabled;

    // A constructed sheet, because the host's Content-Security-Policy may forbid a <style>.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.attachShadow({ mode: "open" }).adoptedStyleSheets = [sheet];
  }

  connectedCallback() {
    addEventListener("message", this.#relay);
    // The frame's name is the name of its save. A frame reads it once, when it joins the page.
    const position = [...document.querySelectorAll(this.localName)].indexOf(this);
    this.#frame.name = `${location.host}${location.pathname}#${this.id || position}`;
    this.#show();
    const box = document.createElement("div");
    box.append(this.#frame, this.#button);
    this.shadowRoot.append(box);
  }

  disconnectedCallback() {
    removeEventListener("message", this.#relay);
    this.shadowRoot.replaceChildren();
  }

  attributeChangedCallback() {
    if (this.#frame.isConnected) this.#show();
  }

  #show() {
    const address = new URL(GAME);
    for (const name of PARAMETERS) {
      if (this.hasAttribute(name)) address.searchParams.set(name, this.getAttribute(name));
    }
    if (this.#frame.src !== address.href) this.#frame.src = address;
    const language = (this.lang || navigator.language).trim().slice(0, 2).toLowerCase();
    this.#button.textContent = FULL_SCREEN[language] ?? FULL_SCREEN.en;
  }

  #greet() {
    // A lazy frame may report a load of its first, empty page. That one has our origin and is readable.
    if (this.#frame.contentDocument?.URL === "about:blank") return;
    this.#frame.contentWindow.postMessage({ leckerLava: "hello" }, GAME.origin);
  }

  #relay = ({ source, origin, data }) => {
    if (source !== this.#frame.contentWindow || origin !== GAME.origin) return;
    if (!EVENTS.includes(data?.leckerLava)) return;
    this.dispatchEvent(new CustomEvent(data.leckerLava, { detail: data.detail, bubbles: true }));
  };
}

if (!customElements.get("lecker-lava")) customElements.define("lecker-lava", LeckerLava);
