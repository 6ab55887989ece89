import { indentUnit } from "@codemirror/language";

/** @typedef {import("@codemirror/state").Extension} Extension */

const cpp = async () => (await import("@codemirror/lang-cpp")).cpp();

/** @type {Record<string, (() => Promise<Extension>) | undefined>} */
const grammars = {
  python: async () => (await import("@codemirror/lang-python")).python(),
  cpp,
  c: cpp,
  java: async () => (await import("@codemirror/lang-java")).java(),
  go: async () => (await import("@codemirror/lang-go")).go(),
  javascript: async () => (await import("@codemirror/lang-javascript")).javascript(),
  rust: async () => (await import("@codemirror/lang-rust")).rust(),
};

/**
 * Fetches a language's grammar. Without one, the code is plain text and still works.
 *
 * @param {string} language
 * @returns {Promise<Extension>}
 */
export async function loadGrammar(language) {
  return (await grammars[language]?.().catch(() => [])) ?? [];
}

/** @param {string} language */
export function indentation(language) {
  return indentUnit.of(language === "go" ? "\t" : "    ");
}
