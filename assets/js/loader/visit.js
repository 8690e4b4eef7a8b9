// What the loader reads from the address and from storage before Python runs: the language, and whether
// the visit begins at the title. A wrong guess is put right by Python. docs/saving.md has the keys.

import { languageOf } from "../shared/language-tag.js";

const NOT_THE_PLAIN_TITLE = /players|names|puzzle|screen|progress/i;

function stored(key, storage = "localStorage") {
  try {
    return globalThis[storage].getItem(`lecker-lava:${key}`);
  } catch {
    return null; // storage is denied
  }
}

function parsed(key) {
  try {
    return JSON.parse(stored(key));
  } catch {
    return null; // it is damaged, and Python will say so
  }
}

/** The first language we have of: the address's, the saved one, the browser's. */
export function chooseLanguage(codes) {
  const asked = /\blang=(?:%20|\+)*([a-z]+)/i.exec(location.href)?.[1];
  const wishes = [asked, parsed("settings")?.lang, ...navigator.languages];
  return wishes.map((wish) => languageOf(wish, codes)).find(Boolean) ?? "en";
}

export function beginsWithTitle(slot) {
  // An embedded game returns to the address that it has kept.
  const address = location.search + location.hash + stored(`address:${slot}`, "sessionStorage");
  if (NOT_THE_PLAIN_TITLE.test(address) || stored("updating")) return false;
  // A game that can be carried on changes the title's buttons.
  const latestLink = stored(`links:${slot}`)?.split(" ").pop() ?? "";
  return ["", latestLink]
    .map((link) => parsed(`game:${slot}:${link}`))
    .every((game) => !game || game.counted);
}

/** The colours of the dragons that played last. */
export function lastLineup() {
  const lineup = parsed("settings")?.lineup;
  return new Set(Array.isArray(lineup) ? lineup.map((seat) => seat?.dragon) : []);
}

/** No dragon has earned anything yet. */
export function isNewcomer() {
  return stored("island") === null;
}
