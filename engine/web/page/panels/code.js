// CodeMirror, set up for Lua.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  HighlightStyle,
  StreamLanguage,
  bracketMatching,
  indentOnInput,
  syntaxHighlighting,
} from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import {
  EditorView,
  drawSelection,
  highlightActiveLine,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)" },
  { tag: tags.comment, color: "var(--muted)" },
  { tag: tags.string, color: "#8fd9a8" },
  { tag: tags.number, color: "#f6c02d" },
]);

export class Code {
  /**
   * @param {HTMLElement} parent
   * @param {() => void} changed
   */
  constructor(parent, changed) {
    this.view = new EditorView({ parent });
    this.extensions = [
      lineNumbers(),
      lintGutter(),
      history(),
      drawSelection(),
      highlightActiveLine(),
      bracketMatching(),
      indentOnInput(),
      StreamLanguage.define(lua),
      syntaxHighlighting(COLOURS),
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, indentWithTab]),
      EditorView.lineWrapping,
      EditorView.theme({}, { dark: true }),
      EditorView.contentAttributes.of({ "aria-label": "Lua code" }),
      EditorView.updateListener.of((update) => update.docChanged && changed()),
    ];
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /** Begins afresh, with nothing to undo. */
  set text(doc) {
    this.view.setState(EditorState.create({ doc, extensions: this.extensions }));
  }

  /**
   * Replaces the text, in a way that can be undone.
   * @param {string} insert
   */
  replace(insert) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }

  /** @param {Problem} [problem] nothing, to clear the mark */
  mark(problem) {
    const { state } = this.view;
    if (!problem?.line) return this.view.dispatch(setDiagnostics(state, []));
    const { from, to } = state.doc.line(Math.min(problem.line, state.doc.lines));
    const marked = setDiagnostics(state, [{ from, to, severity: "error", message: problem.cause }]);
    this.view.dispatch(marked, { effects: EditorView.scrollIntoView(from) });
  }
}
