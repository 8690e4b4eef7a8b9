import { isEmbedded } from "../embedding.js";
import { updateChildren } from "./elements.js";
import { Presses } from "./presses.js";
import { Table } from "./table.js";

const byId = (id) => document.getElementById(id);

/** The title while Python loads. It shows what the table says, and notes what the player does. */
export class EarlyTitle {
  constructor(table, facts) {
    this.table = new Table(table, facts);
    this.stage = byId("stage");
    this.shown = [];
    this.inputs = null; // once it is touched: [key] for a tap, and [key, text] for a field
    this.waiting = ""; // the key of a button that only Python can answer
    this.timers = {};
    this.draw();

    this.presses = new Presses(this.stage, table.times, (button) => this.tap(button));
    this.stage.oninput = ({ target }) => this.type(target.dataset.key, target.value);
    this.stage.setAttribute("aria-busy", false); // unlike #game around it
    byId("game").classList.add(isEmbedded ? "embedded" : "alone");
    Object.assign(byId("game").dataset, { backdrop: "valley", early: "choosing" });
    performance.mark("title");
  }

  /** Stops, and gives Python what it needs to carry on with the same elements. */
  handOver() {
    this.presses.stop();
    this.stage.oninput = null;
    this.stage.removeAttribute("aria-busy");
    for (const timer of Object.values(this.timers)) clearTimeout(timer);
    this.markWaiting(null);
    delete byId("game").dataset.early;
    const { shown, inputs, waiting } = this;
    return JSON.stringify({ root: shown[0], inputs, waiting, byKeyboard: this.presses.byKeyboard });
  }

  tap(button) {
    const { key } = button.dataset;
    const { waits, facts, toggles, motion } = this.table.tap(key);
    this.inputs ??= [];
    if (button.getAttribute("aria-disabled") === "true") this.announce(this.line);
    else if (waits) this.wait(button);
    else if (motion) this.poke(button, facts, motion);
    else this.choose(button, facts);
    return toggles;
  }

  choose(button, facts) {
    const [before, neighbour] = [this.line, button.previousElementSibling];
    this.inputs.push([button.dataset.key]);
    this.change(facts);
    if (!button.isConnected && this.presses.byKeyboard) neighbour.focus();
    if (this.line !== before) this.announce(this.line);
  }

  type(key, text) {
    this.inputs ??= [];
    if (this.inputs.at(-1)?.[0] === key) this.inputs.pop();
    this.inputs.push([key, text]);
    this.change({ [key]: text.trim() && text });
  }

  poke(button, facts, { frames, ms }) {
    this.change(facts);
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
      button.firstChild.animate(frames, { duration: ms, easing: "ease-out" });
    }
    const calm = Object.fromEntries(Object.keys(facts).map((name) => [name, false]));
    clearTimeout(this.timers[button.dataset.key]);
    this.timers[button.dataset.key] = setTimeout(() => this.change(calm), this.table.times.poked);
  }

  wait(button) {
    this.waiting = button.dataset.key;
    this.markWaiting(button);
    byId("game").dataset.early = "waiting";
    this.announce(byId("loading-message").textContent);
  }

  markWaiting(button) {
    this.stage.querySelector("[data-waiting]")?.removeAttribute("data-waiting");
    button?.setAttribute("data-waiting", "");
  }

  change(facts) {
    Object.assign(this.table.facts, facts);
    this.draw();
    if (!this.stage.querySelector("[data-waiting][aria-disabled=true]")) return;
    this.waiting = ""; // too few dragons are left to start
    this.markWaiting(null);
    byId("game").dataset.early = "choosing";
  }

  draw() {
    const nodes = [this.table.tree()];
    updateChildren(this.stage, nodes, this.shown);
    this.shown = nodes;
  }

  get line() {
    return this.stage.querySelector(".caption").textContent;
  }

  announce(text) {
    byId("log").replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
  }
}
