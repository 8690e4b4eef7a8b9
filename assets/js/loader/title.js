// The title while Python loads: the dragons wake to a touch, and a button that leads on stays down.
// tools/site/title.py makes the markup, and game/web/title.py takes over.

import { isNewcomer } from "./visit.js";

const DOUBLE_TAP = 350; // ms, as in game/present/ui/gestures.py
const byId = (id) => document.getElementById(id);

function fill(element, markup) {
  element.innerHTML = markup; // our own, never anything that was typed
  // The Content-Security-Policy forbids style attributes.
  for (const styled of element.querySelectorAll("[data-style]")) styled.style.cssText = styled.dataset.style;
}

/** Shows the title with the `awake` dragons, and returns the function that ends it. */
export function showTitle({ markup, lines }, drawings, awake) {
  const stage = byId("stage");
  const taps = []; // the colours of the dragons that were touched
  let waiting = null;
  let latest = {};

  function draw() {
    const enough = awake.size >= 2;
    for (const button of stage.querySelectorAll("[data-dragon]")) {
      const isAwake = awake.has(button.dataset.dragon);
      button.setAttribute("aria-pressed", isAwake);
      button.classList.toggle("next", !isAwake && !enough);
      fill(button.firstChild, drawings[button.dataset.dragon][Number(isAwake)]);
    }
    for (const button of stage.querySelectorAll("button")) {
      button.toggleAttribute("data-waiting", button === waiting);
    }
    stage.querySelector("[data-action=start]").setAttribute("aria-disabled", !enough);
    const line = waiting ? byId("loading-message").textContent : lines[Number(enough)];
    stage.querySelector(".caption").textContent = line;
    if (byId("log").textContent !== line) byId("log").textContent = line;
    byId("game").dataset.early = waiting ? "waiting" : "choosing";
  }

  function toggle({ target, timeStamp }) {
    const colour = target.closest("[data-dragon]")?.dataset.dragon;
    if (!colour || (colour === latest.colour && timeStamp - latest.timeStamp < DOUBLE_TAP)) return;
    latest = { colour, timeStamp };
    taps.push(colour);
    if (!awake.delete(colour)) awake.add(colour);
    waiting = null;
    draw();
  }

  fill(stage, markup);
  // These are a newcomer's eggs. What a family has earned appears with Python.
  if (!isNewcomer()) for (const egg of stage.querySelectorAll(".by-nest")) egg.remove();
  const title = stage.firstChild; // Python replaces it, and these listeners go with it
  // At the touch and not at the lift, since Python may have taken over by then.
  title.addEventListener("pointerdown", toggle);
  title.addEventListener("click", (event) => {
    if (event.detail === 0) toggle(event); // from a key or a screen reader
    const button = event.target.closest("[data-action]:not(.toy, .by-nest, [aria-disabled=true])");
    if (!button) return;
    waiting = button;
    draw();
  });
  draw();
  stage.setAttribute("aria-busy", false); // unlike #game around it
  byId("game").dataset.backdrop = "sea";
  performance.mark("title");

  return () => {
    stage.removeAttribute("aria-busy");
    byId("log").textContent = "";
    delete byId("game").dataset.early;
    const focus = stage.querySelector(":focus-visible")?.dataset.key ?? "";
    return { taps: taps.length || waiting ? taps : null, waiting: waiting?.dataset.key ?? "", focus };
  };
}
