import katex from "katex";

/**
 * Typesets the formulas that the server has marked. KaTeX builds nodes and sets their styles by property, which the
 * content security policy allows. A faulty formula keeps its TeX.
 *
 * @param {ParentNode} root
 */
export function typeset(root) {
  for (const formula of root.querySelectorAll(".maths:not(:has(.katex))")) {
    if (!(formula instanceof HTMLElement)) continue;
    const tex = formula.textContent;
    try {
      katex.render(tex, formula, { displayMode: formula.classList.contains("display"), strict: "ignore", maxSize: 20 });
      if (formula.classList.contains("display")) formula.tabIndex = 0; // it may scroll
    } catch (error) {
      formula.textContent = tex;
      formula.classList.add("faulty");
      formula.title = error instanceof katex.ParseError ? error.rawMessage : "This formula cannot be shown.";
    }
  }
}
