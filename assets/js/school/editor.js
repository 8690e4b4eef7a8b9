// CodeMirror, set up for Python. Its colours are in assets/styles/school/editor.css.

import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python, pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { StyleModule } from "style-mod";

const WAY_OUT_MS = 5000;

// Our Content-Security-Policy forbids <style>. Given a root without a <head>, style-mod adopts a sheet instead.
const headless = {
  ownerDocument: document,
  get adoptedStyleSheets() {
    return document.adoptedStyleSheets;
  },
  set adoptedStyleSheets(sheets) {
    document.adoptedStyleSheets = sheets;
  },
};
const { mount } = StyleModule;
StyleModule.mount = (_, modules) => mount(headless, modules);

/** A tablet types curly quotes. Text that has straight ones too is left alone: its curly ones are meant. */
function straighten(text) {
  const spaced = text.replaceAll("\u00a0", " ");
  return /["']/.test(text) ? spaced : spaced.replace(/[“”„«»]/g, '"').replace(/[‘’‚]/g, "'");
}

const straightQuotes = EditorState.transactionFilter.of((transaction) => {
  if (!transaction.isUserEvent("input")) return transaction;
  const changes = [];
  let differs = false;
  transaction.changes.iterChanges((from, to, _from, _to, inserted) => {
    const insert = straighten(inserted.toString());
    differs ||= insert !== inserted.toString();
    changes.push({ from, to, insert });
  });
  const userEvent = transaction.annotation(Transaction.userEvent);
  return differs
    ? { changes, selection: transaction.selection, scrollIntoView: true, userEvent }
    : transaction;
});

/** To type over a selection, Chromium would copy its colours into a style attribute, which our policy forbids. */
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { from, to } = view.state.selection.main;
    if (inputType !== "insertText" || !data || from === to) return false;
    const typed = () => view.state.update(view.state.replaceSelection(data), { userEvent: "input.type" });
    const handlers = view.state.facet(EditorView.inputHandler); // such as the one that closes brackets
    if (!handlers.some((handle) => handle(view, from, to, data, typed))) view.dispatch(typed());
    return true;
  },
});

/** After Escape, Tab leaves the editor, even if that Escape closed a list of completions. */
const wayOut = EditorView.domEventObservers({
  keydown({ key }, view) {
    if (key === "Escape") view.setTabFocusMode(WAY_OUT_MS);
  },
});

const setMarks = StateEffect.define();
const marks = StateField.define({
  create: () => Decoration.none,
  update: (shown, { changes, effects }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? shown.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** `members` has the completions for each word that can stand before a dot. */
function afterDot(members) {
  return pythonLanguage.data.of({
    autocomplete(context) {
      const [, owner, begun] = /(\w+)\.(\w*)/.exec(context.matchBefore(/\w+\.\w*/)?.text ?? "") ?? [];
      if (!Object.hasOwn(members, owner)) return null;
      return { from: context.pos - begun.length, options: members[owner], validFor: /^\w*$/ };
    },
  });
}

export class Editor {
  constructor(parent, { label, describedBy, members, phrases }, onEdit) {
    this.extensions = [
      python(),
      afterDot(members),
      autocompletion({ icons: false }),
      syntaxHighlighting(classHighlighter),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      lineNumbers(),
      history(),
      marks,
      straightQuotes,
      typeOverSelection,
      wayOut,
      keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab]),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
      EditorState.phrases.of(phrases),
      EditorView.contentAttributes.of({
        "aria-label": label,
        "aria-describedby": describedBy,
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onEdit(state.doc.toString())),
    ];
    this.view = new EditorView({ parent });
  }

  /** Another text, with an undo history of its own. */
  show(doc) {
    this.view.setState(EditorState.create({ doc, extensions: this.extensions }));
  }

  /** Gives one line a class, and may scroll it into the editor's view. Line 0 is none. */
  mark(number, name, reveals) {
    const { doc } = this.view.state;
    const at = number ? [doc.line(Math.min(number, doc.lines)).from] : [];
    const lines = at.map((from) => Decoration.line({ class: name }).range(from));
    this.view.dispatch({ effects: setMarks.of(Decoration.set(lines)) });
    // Not scrollIntoView, which would scroll the page too. It waits for an error's box to take its room.
    if (reveals && at.length) requestAnimationFrame(() => this.reveal(at[0]));
  }

  reveal(position) {
    const { scrollDOM, state } = this.view;
    const { top, height } = this.view.lineBlockAt(Math.min(position, state.doc.length));
    const below = top - scrollDOM.scrollTop;
    if (below < 0 || below + 2 * height > scrollDOM.clientHeight)
      scrollDOM.scrollTop = top + height - scrollDOM.clientHeight / 2;
  }
}
