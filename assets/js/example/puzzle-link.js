// Finds the puzzle in a pasted link or message. game/puzzles/code.py describes a workshop's code.

const CODE_HEAD = /lava(?=[1-9a-z]([0-9a-f]{2}))/g; // the two digits are the code's length
const NAMED = /puzzle=(daily|\d{4}-\d\d-\d\d|\d+-\d+)/;
const CHECK_LENGTH = 8;

function crc32(text) {
  let crc = -1;
  for (const character of text) {
    crc ^= character.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return (~crc >>> 0).toString(16).padStart(CHECK_LENGTH, "0");
}

/** Without the percent-encoding, capitals, line breaks and invisible characters that messengers add. */
function plain(text) {
  const decoded = text.replace(/%(?:25)*([0-7][0-9a-f])/gi, (_, hex) => String.fromCharCode(`0x${hex}`));
  return decoded
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Pd}/gu, "-")
    .replace(/[\s\p{C}]/gu, "");
}

/**
 * The value for the `puzzle` attribute, or else the `problem`: "damaged_link" or "no_link".
 * `names` are the island's puzzles.
 */
export function puzzleIn(pasted, names) {
  const text = plain(pasted);
  const heads = [...text.matchAll(CODE_HEAD)];
  const codes = heads.map(({ index, 1: length }) => text.slice(index, index + Number.parseInt(length, 16)));
  const code = codes.find((each) => each.endsWith(crc32(each.slice(0, -CHECK_LENGTH))));
  if (code) return { puzzle: code };
  const name = NAMED.exec(text)?.[1];
  const isDay = (day) => day.length === 10 && new Date(day).toJSON()?.startsWith(day);
  if (name && (name === "daily" || names.includes(name) || isDay(name))) return { puzzle: name };
  return { problem: /puzzle=|^lava\d/.test(text) ? "damaged_link" : "no_link" };
}
