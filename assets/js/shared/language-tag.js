// too-old.js uses this too, so it is written in the JavaScript of 2009.

/**
 * Our language for a tag such as "de_AT" or "eng-US-f000", or null.
 * `codes` maps each code of two or three letters to its language.
 */
export function languageOf(tag, codes) {
  var code = String(tag).trim().toLowerCase().split(/[-_]/)[0];
  return typeof codes[code] === "string" ? codes[code] : null;
}
