const WASM_HEADER_SIZE = 18; // tools/site/archives.py says why there is one
const FILE_HEADER = 0x04034b50;
const HEADER_SIZE = 30;

export const HOME = "/home/pyodide"; // Python's working folder, from which it imports

/** Whether an archive holds standard modules. The others hold the game. */
export const isLibrary = (name) => name.endsWith("library.zip");

/**
 * Writes one of our archives, an uncompressed zip, into Pyodide's file system, without copying a byte.
 * Python would take longer to unpack it itself.
 */
export function unpack(FS, zip, folder) {
  const view = new DataView(zip);
  const decoder = new TextDecoder();
  let made; // the folder of the file before
  for (let at = WASM_HEADER_SIZE; view.getUint32(at, true) === FILE_HEADER; ) {
    const size = view.getUint32(at + 22, true);
    const name = new Uint8Array(zip, at + HEADER_SIZE, view.getUint16(at + 26, true));
    const content = new Uint8Array(zip, at + HEADER_SIZE + name.length, size);
    const path = `${folder}/${decoder.decode(name)}`;
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (parent !== made) FS.mkdirTree(parent);
    made = parent;
    FS.writeFile(path, content, { canOwn: true });
    at = content.byteOffset + size;
  }
}
