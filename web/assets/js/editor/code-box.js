import { autocompletion, closeBrackets, closeBracketsKeymap, completeAnyWord } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { indentation, loadGrammar } from "./languages.js";
import { theme } from "./theme.js";

/** @param {EditorView} view */
function indent(view) {
  if (!view.state.selection.main.empty) return indentMore(view);
  view.dispatch(view.state.replaceSelection(view.state.facet(indentUnit)), { scrollIntoView: true, userEvent: "input" });
  return true;
}

const anyWord = [{ autocomplete: completeAnyWord }];

const behaviour = [
  lineNumbers(),
  highlightActiveLine(),
  highlightSpecialChars(),
  history(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  // Only on Ctrl-Space: a list that opens by itself takes the Enter that was meant to end the line.
  autocompletion({ activateOnTyping: false }),
  EditorState.languageData.of(() => anyWord),
  // After Escape, CodeMirror lets Tab move the focus.
  keymap.of([{ key: "Tab", run: indent, shift: indentLess }, ...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap]),
  EditorView.contentAttributes.of({ "aria-description": "Tab indents. To leave, press Escape, then Tab.", tabindex: "0" }),
  theme,
];

/** CodeMirror, standing in for a form's fields. */
export class CodeBox {
  #view;
  #onEdit;
  #grammar = new Compartment();
  #language = "";
  #label;
  host = document.createElement("div");

  /**
   * @param {HTMLElement} fields
   * @param {(isPaste: boolean) => void} onEdit
   * @param {string} label
   */
  constructor(fields, onEdit, label = "Your code") {
    this.#label = EditorView.contentAttributes.of({ "aria-label": label });
    this.host.className = "code-box";
    // In a shadow root CodeMirror's styles are constructed sheets, which the content security policy allows.
    const root = this.host.attachShadow({ mode: "open" });
    fields.after(this.host);
    this.#view = new EditorView({ root, parent: root });
    this.#onEdit = onEdit;
    fields.hidden = true;
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** The text with its selection and what can be undone. */
  get state() {
    return this.#view.state;
  }

  /**
   * Starts afresh, so that undo never brings back other code, or goes on from an earlier state.
   *
   * @param {string} language
   * @param {string} text
   * @param {EditorState} [state]
   */
  open(language, text, state) {
    const report = EditorView.updateListener.of((update) => {
      if (update.docChanged) this.#onEdit(update.transactions.some((change) => change.isUserEvent("input.paste")));
    });
    this.#language = language;
    this.#view.setState(state ?? EditorState.create({ doc: text, extensions: [behaviour, this.#label, indentation(language), this.#grammar.of([]), report] }));
    loadGrammar(language).then((grammar) => {
      if (this.#language === language) this.#view.dispatch({ effects: this.#grammar.reconfigure(grammar) });
    });
  }

  /**
   * Replaces all the code in one step that can be undone.
   *
   * @param {string} text
   */
  replace(text) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: text }, annotations: isolateHistory.of("full") });
  }

  focus() {
    this.#view.focus();
  }
}
