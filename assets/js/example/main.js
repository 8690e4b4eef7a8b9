// example.html: pick the options, see the game, copy the snippet.
// The build defines CODES, LANGUAGES (the name of each), CHAPTERS (the names of their puzzles) and TEXTS.

import { languageOf } from "../shared/language-tag.js";
import { puzzleIn } from "./puzzle-link.js";
import { iframeSnippet, tagSnippet } from "./snippets.js";

const SITE = new URL(".", location.href).href;
const PREVIEW = "example-preview"; // the id of the tag, and so a part of its storage keys
const FIRST_PLAYERS = ["human", "buddy", "", ""];

const byId = (id) => document.getElementById(id);
const form = byId("options");
const language = navigator.languages.map((tag) => languageOf(tag, CODES)).find(Boolean) ?? "en";
const texts = TEXTS[language];
let previewed = ""; // the attributes of the game that is showing

function addSeat(player, index) {
  const seat = byId("seat").content.cloneNode(true);
  const [select, name] = seat.querySelectorAll("select, input");
  if (player) select.options[0].remove(); // a game needs two
  select.value = player;
  select.setAttribute("aria-label", `${texts.dragon} ${index + 1}`);
  name.setAttribute("aria-label", `${texts.dragon} ${index + 1}: ${texts.name}`);
  name.placeholder = texts.name;
  byId("seats").append(seat);
}

function addChapter(names, index) {
  const group = Object.assign(document.createElement("optgroup"), { label: `${texts.chapter} ${index + 1}` });
  group.append(...names.map((name) => new Option(name)));
  form.elements.puzzle.append(group);
}

/** The `puzzle` that the game opens with, if any, or the `problem` with a pasted link. */
function chosenPuzzle() {
  const { opens, puzzle, link } = form.elements;
  if (opens.value === "link") return puzzleIn(link.value, CHAPTERS.flat());
  return { puzzle: { island: "island", daily: "daily", puzzle: puzzle.value }[opens.value] };
}

function chosenSeats() {
  const seats = [...form.querySelectorAll(".seat")].map(({ children: [select, name] }) => ({
    player: select.value,
    name: name.value.replace(/[\s,]+/g, " ").trim(), // a comma would begin the next name
  }));
  return seats.filter(({ player }) => player);
}

/** The tag's attributes, without those that say nothing. */
function chosenAttributes() {
  const { opens, lang, lessons, sound, music, volcano, team, glass } = form.elements;
  const seats = opens.value === "game" ? chosenSeats() : [];
  const isTicked = (box) => !box.disabled && box.checked;
  return Object.entries({
    players: seats.map(({ player }) => player).join(),
    names: seats.some(({ name }) => name) && seats.map(({ name }) => name).join(),
    puzzle: chosenPuzzle().puzzle,
    screen: ["playground", "workshop"].includes(opens.value) && opens.value,
    // A link to a game means the big volcano, but a newcomer's title has the little one.
    volcano: !volcano.disabled && (volcano.value === "little" || !seats.length) && volcano.value,
    team: isTicked(team) && "on",
    glass: isTicked(glass) && "on",
    lessons: !lessons.disabled && (lessons.checked ? "on" : "off"),
    lang: lang.value,
    sound: !sound.checked && "off",
    music: isTicked(music) && "on",
  }).filter(([, value]) => value);
}

function showChoices() {
  const { opens, link, lessons, sound, music, volcano, team, glass, iframe } = form.elements;
  for (const part of form.querySelectorAll("[data-opens]")) {
    part.hidden = !part.dataset.opens.split(" ").includes(opens.value);
  }
  const { problem } = chosenPuzzle();
  const isWrong = Boolean(problem && link.value.trim());
  link.setAttribute("aria-invalid", isWrong);
  byId("link-note").textContent = texts[isWrong ? problem : problem ? "link_help" : "link_found"];
  byId("copy").disabled = Boolean(problem);
  lessons.disabled = volcano.disabled = team.disabled = !["game", "setup"].includes(opens.value);
  glass.disabled = volcano.disabled || volcano.value === "little"; // whose lid is always glass
  music.disabled = !sound.checked;
  for (const [select, name] of [...form.querySelectorAll(".seat")].map((seat) => seat.children)) {
    name.disabled = !select.value;
  }
  const snippet = iframe.checked ? iframeSnippet : tagSnippet;
  // A new name each time, so that two iframes keep their saves apart.
  const saveName = `lava-${Math.random().toString(36).slice(2, 8)}`;
  byId("snippet").textContent = problem ? texts.link_first : snippet(SITE, chosenAttributes(), saveName);
  byId("copied").textContent = "";
}

/** Always a new game: a saved one would keep its own names and options. */
function showGame() {
  const attributes = chosenAttributes();
  if (chosenPuzzle().problem || previewed === JSON.stringify(attributes)) return;
  previewed = JSON.stringify(attributes);
  byId(PREVIEW)?.remove();
  try {
    for (const storage of [localStorage, sessionStorage]) {
      for (const key of Object.keys(storage)) if (key.includes(PREVIEW)) storage.removeItem(key);
    }
  } catch {
    // Storage is denied, so nothing was saved.
  }
  const game = Object.assign(document.createElement("lecker-lava"), { id: PREVIEW });
  game.setAttribute("glass", "off"); // as for a visitor who has never chosen it
  for (const [name, value] of attributes) game.setAttribute(name, value);
  byId("event").parentElement.before(game);
}

async function copy() {
  getSelection().selectAllChildren(byId("snippet"));
  try {
    await navigator.clipboard.writeText(byId("snippet").textContent);
    showChoices();
    byId("copied").textContent = texts.copied;
  } catch {
    byId("copied").textContent = texts.copy_by_hand; // over plain http, or without permission
  }
}

FIRST_PLAYERS.forEach(addSeat);
CHAPTERS.forEach(addChapter);
for (const [code, name] of Object.entries(LANGUAGES)) form.elements.lang.add(new Option(name, code));
for (const element of document.querySelectorAll("[data-text]"))
  element.textContent = texts[element.dataset.text];
document.documentElement.lang = language;
document.title = `Lecker Lava: ${texts.title}`;

addEventListener("input", showChoices);
form.addEventListener("change", showGame); // not at each letter of a name, since the game starts anew
form.elements.link.addEventListener("input", showGame);
form.addEventListener("submit", (event) => event.preventDefault());
byId("copy").addEventListener("click", copy);
addEventListener("copy", () => setTimeout(showChoices)); // by hand
for (const type of ["ready", "turn", "gameover", "solved"]) {
  addEventListener(type, ({ detail }) => {
    byId("event").textContent = `${type} ${JSON.stringify(detail)}`;
  });
}
showChoices();
showGame();
