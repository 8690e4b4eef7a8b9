// Replaces PyScript's cache of Python packages. We install none, and the real one needs IndexedDB:
// where that is denied, as in many embedded frames, PyScript would never start.
export default class extends Map {
  constructor() {
    super([]); // the caller passes a database name, which is no content for a Map
  }
  async sync() {}
  async close() {}
}
