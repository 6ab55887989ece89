// Evaluated in a page that has axe-core loaded. Its value is the list of what is wrong with the page.
(async () => {
  /** @typedef {{id: string, help: string, nodes: {html: string}[]}} Violation */
  /** @type {{run(options: object): Promise<{violations: Violation[]}>}} */
  const axe = Reflect.get(window, "axe");
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  const findings = violations.map(({ id, help, nodes }) => `${id}: ${help}: ${nodes[0]?.html}`);
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) {
    findings.push(`the page is ${scrollWidth} px wide in a window of ${clientWidth} px`);
  }
  const unstyled = document.querySelector(".--templ-css-class-unknown-type");
  if (unstyled) {
    findings.push(`templ dropped a class that is not a plain string: ${unstyled.outerHTML}`);
  }
  const restored = document.querySelector("form:not([autocomplete=off]):has([name=opened_with])");
  if (restored) {
    findings.push(`Back would put old values into a form that edits something stored: ${restored.getAttribute("action")}`);
  }
  return findings;
})();
