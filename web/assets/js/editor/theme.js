// The editor lives in a shadow root, which the page's rules do not reach, though its variables do.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--code-keyword)" },
  { tag: [tags.typeName, tags.className], color: "var(--code-type)" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.macroName], color: "var(--code-function)" },
  { tag: [tags.string, tags.regexp], color: "var(--code-string)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--code-number)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

const field = { border: "1px solid var(--line-strong)", borderRadius: "0.25rem", background: "var(--surface)", color: "inherit", fontSize: "inherit" };

const frame = EditorView.theme({
  "&": { height: "100%", background: "var(--surface)", font: "var(--code-font)" },
  "&.cm-focused": { outline: "1px solid var(--accent)" },
  ".cm-scroller": { font: "inherit" },
  ".cm-content": { padding: "0.6rem 0", caretColor: "var(--ink)" },
  ".cm-gutters": { border: "none", background: "var(--surface)", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.75rem", paddingRight: "0.6rem" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "none" },
  "&.cm-focused .cm-activeLine": { background: "color-mix(in srgb, var(--brass) 8%, transparent)" },
  "&.cm-focused .cm-matchingBracket, .cm-searchMatch": { background: "var(--accent-soft)", outline: "1px solid var(--line-strong)" },
  ".cm-panels, .cm-tooltip": { borderColor: "var(--line)", background: "var(--sunken)", color: "var(--ink)" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--accent)", color: "var(--on-accent)" },
  ".cm-panel.cm-search [name=close]": { color: "inherit" },
  ".cm-button": field,
  ".cm-textfield": field,
});

export const theme = [frame, syntaxHighlighting(colours)];
