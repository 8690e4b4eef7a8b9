import { languageOf } from "../shared/language-tag.js";
import { parameter } from "./address.js";

function savedLanguage() {
  try {
    return JSON.parse(localStorage.getItem("lecker-lava:settings")).lang;
  } catch {
    return null; // nothing saved, or storage is denied
  }
}

/** The first language we have of: the address's, the saved one, the browser's. */
export function chooseLanguage(codes) {
  const wishes = [parameter("lang"), savedLanguage(), ...navigator.languages];
  return wishes.map((wish) => languageOf(wish, codes)).find(Boolean) ?? "en";
}
