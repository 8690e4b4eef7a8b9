// Looks things up in the table that tools/site/title.py has drawn.

const HOLE = /\ue000(.*?)\ue001/g;

export class Table {
  constructor({ pieces, root, taps, facts, times }, known) {
    Object.assign(this, { pieces, root, taps, times });
    this.facts = { ...facts, ...known };
  }

  /** The title as the facts stand. */
  tree(index = this.root) {
    const node = this.piece(index);
    if (!node) return null;
    const attributes = Object.entries(node.attributes).map(([name, value]) => [name, this.filled(value)]);
    return {
      tag: node.tag,
      key: node.key ?? "",
      attributes: Object.fromEntries(attributes),
      style: node.style ?? "",
      text: this.filled(node.text ?? ""),
      svg: (node.svg ?? []).map((slice) => this.pieces[slice]).join(""),
      children: (node.children ?? []).map((child) => this.tree(child)).filter(Boolean),
    };
  }

  /** What a tap on a button does: it `waits` for Python, or changes `facts`. Undefined if there is none. */
  tap(key) {
    return this.piece(this.taps[key]);
  }

  piece(index) {
    const piece = this.pieces[index];
    if (!piece?.by) return piece;
    const fits = ([value]) => value === null || value === this.facts[piece.by]; // null is any typed text
    return this.piece((piece.cases.find(fits) ?? piece.cases[0])[1]);
  }

  filled(value) {
    return typeof value === "string" ? value.replace(HOLE, (_, name) => this.facts[name]) : value;
  }
}
