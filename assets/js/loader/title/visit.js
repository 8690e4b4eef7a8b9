// What this visit will begin with, as far as the address and storage tell. docs/saving.md has the keys.

import { parameter } from "../address.js";

const NOT_THE_PLAIN_TITLE = ["players", "puzzle", "names"];

function stored(key) {
  try {
    return localStorage.getItem(`lecker-lava:${key}`);
  } catch {
    return null; // storage is denied
  }
}

function readFacts(slot) {
  const latestLink = stored(`links:${slot}`)?.split(" ").pop() ?? "";
  const [own, linked] = ["", latestLink].map((link) => JSON.parse(stored(`game:${slot}:${link}`)));
  if (stored("updating") || [own, linked].some((match) => match && !match.counted)) return null;

  const { lineup = [], outfits = {} } = JSON.parse(stored("settings")) ?? {};
  const facts = { result: Boolean(own) };
  for (const { dragon, player, name } of lineup) {
    Object.assign(facts, {
      [`awake-${dragon}`]: true,
      [`player-${dragon}`]: player,
      [`name-${dragon}`]: name,
    });
  }
  for (const [dragon, outfit] of Object.entries(outfits)) facts[`outfit-${dragon}`] = outfit;
  return facts;
}

/** The facts that the title begins with. Null if Python may begin with something else. */
export function titleFacts(slot) {
  if (NOT_THE_PLAIN_TITLE.some((name) => parameter(name) !== undefined)) return null;
  if (location.hash.startsWith("#progress=")) return null;
  try {
    return readFacts(slot);
  } catch {
    return null; // something is damaged, and Python will say what
  }
}
