// Replaces PyScript's databases, such as its cache of Python packages. We use none, and where IndexedDB
// is denied, as in many embedded frames, PyScript would never start.
export default class extends Map {
  constructor() {
    super([]); // the caller passes a database name, which is no content for a Map
  }
  async sync() {}
  async close() {}
}
