// Jest's testRunner: it runs one file with jest-circus, and tells the judge what that does.
"use strict";
const { ROOT, Scope, Tally, failureOf, isStudents, reportBroken, send, task } = require("./channel.js");
const { Console } = require("node:console");
const { createRequire } = require("node:module");

const circus = createRequire(task.jest + "/")("jest-circus/runner");
const major = parseInt(require(task.jest + "/package.json").version);

/** How long a test that has failed may take to end by itself. */
const GRACE_MS = 100;

/** Keeps a student's code from replacing a property. @param {any} object @param {string} key */
function guard(object, key) {
  let value = object[key];
  Object.defineProperty(object, key, {
    enumerable: true,
    configurable: major >= 30, // whose global object refuses any other
    get: () => value,
    set(other) {
      if (!isStudents(new Error())) value = other;
    },
  });
}

/** Follows jest-circus through a file. Its events, blocks and tests have no types here. */
class Follower {
  tally = new Tally();
  /** The names in each describe block. @type {Map<object, Scope>} */
  scopes = new Map();
  /** @type {Map<object, string>} */
  ids = new Map();
  /** The calls of .each that are adding their rows. @type {{title: string, block: object}[]} */
  tables = [];
  /** @type {Set<object>} */
  running = new Set();

  /** @param {string} file @param {any} global */
  constructor(file, global) {
    this.file = file;
    this.global = global;
  }

  /** @param {any} event @param {any} state */
  setup({ runtimeGlobals }, state) {
    this.scopes.set(state.rootDescribeBlock, new Scope(this.file + "::"));
    const definers = new Set([runtimeGlobals.test, runtimeGlobals.it, runtimeGlobals.describe]);
    for (const definer of definers) {
      for (const variant of ["only", "skip", "concurrent", "failing"]) if (definer[variant]) definers.add(definer[variant]);
      const each = definer.each;
      if (!each) continue;
      // A row's title holds its data, so the rows are named by the title that they are made from.
      definer.each = (/** @type {unknown[]} */ ...table) => (/** @type {unknown[]} */ ...args) => {
        this.tables.push({ title: String(args[0]), block: state.currentDescribeBlock });
        try {
          return each(...table)(...args);
        } finally {
          this.tables.pop();
        }
      };
    }
    // Tests for Mocha look the same but for these.
    Object.assign(this.global, { before: runtimeGlobals.beforeAll, after: runtimeGlobals.afterAll, context: runtimeGlobals.describe });
    for (const name of Object.keys(runtimeGlobals)) if (name in this.global) guard(this.global, name);
    const { matchers } = this.global[Symbol.for("$$jest-matchers-object")];
    for (const name of Object.keys(matchers)) guard(matchers, name);
  }

  /** @param {any} node @returns {[string, object?]} */
  titleOf(node) {
    const table = this.tables.at(-1);
    return table && table.block === node.parent ? [table.title, table] : [node.name];
  }

  /** @param {any} event @param {any} state */
  start_describe_definition(event, { currentDescribeBlock: block, hasStarted }) {
    const scope = this.scopes.get(block.parent);
    if (scope && !hasStarted && !isStudents(event.asyncError)) this.scopes.set(block, scope.nest(...this.titleOf(block)));
  }

  /** @param {any} event @param {any} state */
  add_test(event, { currentDescribeBlock: block, hasStarted }) {
    const scope = this.scopes.get(block);
    const test = block.children.at(-1);
    if (scope && !hasStarted && !isStudents(event.asyncError)) this.ids.set(test, scope.identify(...this.titleOf(test)));
  }

  /** @param {any} _event @param {any} state */
  run_start(_event, state) {
    // An error in a describe block may have kept tests from being defined.
    if (state.unhandledErrors.length > 0) throw firstOf(state.unhandledErrors);
    const isFocused = [...this.ids.keys()].some((/** @type {any} */ test) => test.mode === "only");
    state.hasFocusedTests = false;
    this.choose(state.rootDescribeBlock, false, isFocused);
    this.tally.announce();
  }

  /** Leaves only the wanted tests enabled. @param {any} node @param {boolean} inSkipped @param {boolean} isFocused */
  choose(node, inSkipped, isFocused) {
    const isSkipped = inSkipped || node.mode === "skip";
    if (node.children) {
      for (const child of node.children) this.choose(child, isSkipped, isFocused);
      node.mode = undefined;
      return;
    }
    const id = this.ids.get(node);
    const isLeftOut = node.mode === "todo" || !node.fn || (!task.runSkipped && (isSkipped || (isFocused && node.mode !== "only")));
    if (id !== undefined && this.tally.add(id, isLeftOut)) this.running.add(node);
    Object.assign(node, { mode: this.running.has(node) ? undefined : "skip", concurrent: false });
  }

  /** @param {any} event */
  hook_start({ hook }) {
    const [next] = this.running;
    if (hook.type === "beforeAll" && next) this.test_start({ test: next });
  }

  /** @param {any} event */
  test_start({ test }) {
    if (this.running.has(test)) send("start", this.ids.get(test));
  }

  /** By the test's end, circus has made plain text of an error from node:assert. @param {any} event */
  test_fn_failure({ test, error }) {
    if (test.errors.length === 1) test.thrown = error;
  }

  /** An assertion that fails in a callback leaves its test waiting for good. @param {any} _event @param {any} state */
  error(_event, { currentlyRunningTest: test }) {
    setTimeout(() => {
      if (!this.running.has(test) || test.errors.length === 0) return;
      send("end", { ...failureOf(firstOf(test.errors)), id: this.ids.get(test) });
      send("restart", null);
    }, GRACE_MS);
  }

  /** @param {any} event */
  test_done({ test }) {
    if (!this.running.delete(test)) return;
    this.tally.end(this.ids.get(test) ?? "", test.errors.length > 0 ? failureOf(test.thrown ?? firstOf(test.errors)) : { status: "passed" });
  }
}

/** Circus pairs most errors with one that knows the test's line. @param {unknown[]} errors */
function firstOf([error]) {
  return Array.isArray(error) ? error[0] : error;
}

/** @param {unknown} globalConfig @param {unknown} config @param {any} environment @param {unknown} runtime @param {string} path */
module.exports = async function runFile(globalConfig, config, environment, runtime, path) {
  const file = path.slice(ROOT.length);
  module.exports.reached.add(file);
  send("load", file);
  // Jest's own holds prints back until the file's end.
  environment.global.console = new Console(process.stdout, process.stderr);
  /** @type {any} */
  const follower = new Follower(file, environment.global);
  const own = environment.handleTestEvent?.bind(environment);
  environment.handleTestEvent = (/** @type {{name: string}} */ event, /** @type {unknown} */ state) => {
    follower[event.name]?.(event, state);
    return own?.(event, state);
  };
  try {
    return await (circus.default ?? circus)(globalConfig, config, environment, runtime, path);
  } catch (error) {
    reportBroken(file, error);
    throw error;
  }
};

/** The files that got as far as being loaded. @type {Set<string>} */
module.exports.reached = new Set();
