// Tells a damaged file from one that a host has only tidied. tools/site/checks.py describes the files.

const BLOCK = 4096; // words. Browsers optimise a function that is called often sooner than one long loop

function addWords(sums, words) {
  let [sum, sumOfSums] = sums;
  for (let index = 0; index < words.length; index++) {
    sum = (sum + words[index]) | 0;
    sumOfSums = (sumOfSums + sum) | 0;
  }
  sums[0] = sum;
  sums[1] = sumOfSums;
}

/** Fletcher's two sums over 32-bit words. Unlike `crypto.subtle`, this also works over plain http. */
function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
  const rest = bytes.subarray(words.byteLength).reduce((total, byte) => total * 256 + byte, 0);
  const sums = Int32Array.of(rest, rest);
  for (let at = 0; at < words.length; at += BLOCK) addWords(sums, words.subarray(at, at + BLOCK));
  return `${sums[0] >>> 0}-${sums[1] >>> 0}`;
}

/**
 * What is wrong with these bytes, or null. A file of the right size must be exact, since tidying changes the
 * size. One of another size passes if it is of a kind that hosts tidy, and still has all its `landmarks`.
 */
export function damage(bytes, file) {
  if (bytes.length === file.size) return checksum(bytes) === file.checksum ? null : "wrong checksum";
  const wrongSize = `${bytes.length} bytes instead of ${file.size}`;
  if (!file.landmarks || bytes.length === 0) return wrongSize;
  const text = new TextDecoder().decode(bytes);
  return file.landmarks.every((landmark) => text.includes(landmark)) ? null : wrongSize;
}
