// Jest's transformer. Babel takes longer to load than most tests to run, so it gets only the files that need it.
"use strict";
const { ROOT, task } = require("./channel.js");
const { readFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { pathToFileURL } = require("node:url");

const fromJest = createRequire(task.jest + "/");

const moduleSyntax = /(^|[;}]|\*\/)\s*(import|export)[\s{*"']|\bimport\s*[(.]/m;
const hoisted = /\bjest\s*\.\s*(mock|unmock|enableAutomock|disableAutomock)\b/;
const jsx = /<\/\w*>|\s\/>/;

/** Gives CommonJS what is left of ES modules. @param {any} babel */
function restOfModules({ template, types }) {
  return {
    visitor: {
      /** @param {any} path @param {{filename: string}} state */
      MetaProperty(path, { filename }) {
        const meta = { url: pathToFileURL(filename).href, filename, dirname: filename.replace(/\/[^/]*$/, "") };
        if (path.node.meta.name === "import") path.replaceWith(types.valueToNode(meta));
      },
      /** @param {any} path */
      CallExpression(path) {
        if (path.node.callee.type !== "Import") return;
        path.replaceWith(template.expression.ast`Promise.resolve(${path.node.arguments[0]}).then(require).then((m) => (m?.__esModule ? m : { ...m, default: m }))`);
      },
    },
  };
}

/** @param {string} source */
function presetsFor(source) {
  try {
    return jsx.test(source) ? [[fromJest("@babel/preset-react"), { runtime: "automatic" }]] : [];
  } catch {
    return []; // only an environment with React has it
  }
}

/** @param {string} text @param {string} filename @param {{supportsStaticESM: boolean}} options */
exports.process = (text, filename, { supportsStaticESM }) => {
  const name = filename.slice(ROOT.length);
  // The working folder's copy is the student's to overwrite.
  const code = task.suite.includes(name) ? readFileSync("/box/src/" + name, "utf8") : text;
  const plugins = [];
  if (!supportsStaticESM && hoisted.test(code)) plugins.push(fromJest("babel-plugin-jest-hoist"));
  if (!supportsStaticESM && moduleSyntax.test(code)) plugins.push(restOfModules, fromJest("@babel/plugin-transform-modules-commonjs"));
  const presets = presetsFor(code);
  if (plugins.length + presets.length === 0) return { code };
  const options = { filename, plugins, presets, babelrc: false, configFile: false, browserslistConfigFile: false, sourceType: "unambiguous", sourceMaps: true };
  try {
    return fromJest("@babel/core").transformSync(code, { ...options, highlightCode: false, compact: false });
  } catch (/** @type {any} */ error) {
    if (error.loc) error.stack = `${filename}:${error.loc.line}`;
    throw error;
  }
};
