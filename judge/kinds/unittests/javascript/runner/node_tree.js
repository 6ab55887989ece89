// Collects and runs the suites, tests and hooks of node:test.
"use strict";
const { Scope, Tally, failureOf, isStudents, send, task } = require("./channel.js");
/** @type {any} */
const assert = require("node:assert");
const { AsyncLocalStorage } = require("node:async_hooks");
const { clearTimeout, setImmediate, setTimeout } = require("node:timers");

/** @type {any} */
const MockTracker = require("node:test").mock.constructor;

/**
 * @typedef {"before" | "after" | "beforeEach" | "afterEach"} When
 * @typedef {{skip?: unknown, todo?: unknown, timeout?: number, plan?: number}} Options
 */

/** The suite or test whose code is running. @type {AsyncLocalStorage<Item>} */
const current = new AsyncLocalStorage();

/** The calls that are awaited, innermost last. @type {{owner: Item, reject: (error: unknown) => void}[]} */
const calls = [];

/** A file, a suite, a test or a subtest. */
class Item {
  /** @type {Item[]} */
  children = [];
  /** @type {Record<When, Function[]>} */
  hooks = { before: [], after: [], beforeEach: [], afterEach: [] };
  /** @type {unknown[]} */
  errors = [];
  /** Async describe blocks, or subtests. */
  pending = Promise.resolve();
  aborter = new AbortController();
  assertions = 0;
  id = "";
  isChosen = false;
  hasStarted = false;
  /** Only a file and a suite have one. @type {Scope | undefined} */
  scope;

  /** @param {Item | undefined} parent @param {string} name @param {Options} options @param {Function} [body] */
  constructor(parent, name, options, body) {
    this.parent = parent;
    this.name = name;
    this.options = options;
    this.body = body;
    /** @type {boolean} */
    this.isSkipped = Boolean(parent?.isSkipped || options.todo || (options.skip && (!task.runSkipped || !body)));
    this.context = contextOf(this);
  }

  /** @returns {Item[]} */
  get ancestors() {
    return this.parent ? [...this.parent.ancestors, this.parent] : [];
  }

  /** @returns {Item[]} */
  get tests() {
    return this.scope ? this.children.flatMap((child) => child.tests) : [this];
  }

  /** Runs a body or a hook, and notes its failure. @param {Function} [fn] @param {number} [timeout] */
  async call(fn, timeout = Infinity) {
    const depth = calls.length;
    let timer;
    try {
      await new Promise((resolve, reject) => {
        calls.push({ owner: this, reject });
        if (timeout < 2 ** 31) timer = setTimeout(() => reject(new Error(`The test timed out after ${timeout} ms.`)), timeout);
        const done = (/** @type {unknown} */ error) => (error ? reject(error) : resolve(undefined));
        const result = Promise.resolve(current.run(this, () => fn?.call(this.context, this.context, done)));
        // A rejection that nobody handles is reported only after a turn of the loop.
        result.then(fn && fn.length > 1 ? undefined : () => setImmediate(resolve), reject);
      });
    } catch (error) {
      this.errors.push(error);
    }
    clearTimeout(timer);
    calls.length = Math.min(calls.length, depth);
  }

  async setUp() {
    for (const fn of this.hooks.before.splice(0)) if (this.errors.length === 0) await this.call(fn);
  }

  async runTest() {
    this.hasStarted = true;
    for (const fn of this.ancestors.flatMap((item) => item.hooks.beforeEach)) if (this.errors.length === 0) await this.call(fn);
    const timeout = [...this.ancestors, this].findLast((item) => item.options.timeout)?.options.timeout;
    if (this.errors.length === 0) await this.call(this.body, timeout);
    for (let awaited; awaited !== this.pending; ) await (awaited = this.pending);
    const { plan = this.assertions } = this.options;
    if (plan !== this.assertions) this.errors.push(new Error(`The test planned ${plan} assertions, but made ${this.assertions}.`));
    for (const fn of [...this.ancestors.reverse().flatMap((item) => item.hooks.afterEach), ...this.hooks.after]) await this.call(fn);
    this.aborter.abort();
    this.context.mock.reset();
  }

  /** @param {Tally} tally */
  async runSuite(tally) {
    const first = this.tests.find((test) => test.isChosen);
    if (!first) return;
    if (this.hooks.before.length > 0) send("start", first.id);
    await this.setUp();
    for (const child of this.children) {
      child.errors.push(...this.errors);
      if (child.scope) await child.runSuite(tally);
      if (!child.isChosen) continue;
      send("start", child.id);
      await child.runTest();
      tally.end(child.id, child.errors.length > 0 ? failureOf(child.errors[0]) : { status: child.isSkipped ? "skipped" : "passed" });
    }
    for (const fn of this.hooks.after) await this.call(fn);
  }

  /** A subtest's failure is its parent's. @param {Item} child */
  runSubtest(child) {
    this.assertions++;
    return (this.pending = this.pending.then(async () => {
      if (child.isSkipped) return;
      await this.setUp();
      await child.runTest();
      if (!child.isSkipped) this.errors.push(...child.errors);
    }));
  }
}

/** Makes the t that a test is given. @param {Item} item @returns {any} */
function contextOf(item) {
  const counted = Object.keys(assert).filter((name) => /^[a-z]/.test(name) && name !== "strict").map((name) => [name, (/** @type {unknown[]} */ ...args) => {
    item.assertions++;
    return assert[name](...args);
  }]);
  const hooks = Object.entries(item.hooks).map(([when, list]) => [when, (/** @type {Function} */ fn) => void list.push(fn)]);
  return {
    ...Object.fromEntries(hooks),
    name: item.name,
    fullName: [...item.ancestors.slice(1), item].map(({ name }) => name).join(" > "),
    signal: item.aborter.signal,
    mock: new MockTracker(),
    assert: Object.fromEntries(counted),
    test: (/** @type {unknown[]} */ ...args) => current.run(item, define, false, args, {}),
    plan: (/** @type {number} */ count) => void (item.options.plan = count),
    skip: () => void (item.isSkipped = true),
    todo: () => void (item.isSkipped = true),
    diagnostic: (/** @type {string} */ message) => console.log(message),
    runOnly() {},
  };
}

/** Adds a suite or a test, whose name, options and body are each optional. @param {boolean} isSuite @param {any[]} args @param {Options} flags */
function define(isSuite, args, flags) {
  const parent = current.getStore();
  if (!parent || isStudents(new Error())) return Promise.resolve();
  const body = args.find((arg) => typeof arg === "function");
  const name = typeof args[0] === "string" ? args[0] : (body?.name ?? "");
  const item = new Item(parent, name, { ...args.find((arg) => typeof arg === "object"), ...flags }, body);
  if (!parent.scope) return parent.runSubtest(item);
  parent.children.push(item);
  if (isSuite) {
    item.scope = parent.scope.nest(name);
    const defined = current.run(item, async () => body?.call(item.context, item.context)).catch((error) => void item.ancestors[0].errors.push(error));
    parent.pending = parent.pending.then(() => defined).then(() => item.pending);
  } else {
    item.id = parent.scope.identify(name);
  }
  // The file must be loaded before its tests run, so it cannot wait for them.
  return Promise.resolve();
}

/** @param {When} when */
const hook = (when) => (/** @type {Function} */ fn) => void (isStudents(new Error()) || current.getStore()?.hooks[when].push(fn));

/** Collects a file's tests, and returns a function that runs them. @param {string} file @param {() => unknown} loadFile */
async function load(file, loadFile) {
  const root = new Item(undefined, file, {});
  root.scope = new Scope(file + "::");
  await root.call(async () => {
    await loadFile();
    await root.pending;
  });
  if (root.errors.length > 0) throw root.errors[0];
  const tally = new Tally();
  for (const test of root.tests) test.isChosen = tally.add(test.id, test.isSkipped);
  tally.announce();
  return () => root.runSuite(tally);
}

process.on("uncaughtException", (error) => {
  // What an earlier test left running must not fail this one.
  const source = current.getStore();
  const call = source?.hasStarted ? calls.findLast(({ owner }) => owner === source) : calls.at(-1);
  if (call) call.reject(error);
  else source?.errors.push(error);
});

process.on("beforeExit", () => {
  if (calls.length > 0) setImmediate(() => calls.at(-1)?.reject(new Error("The test waits for a promise or a callback that nothing will ever settle.")));
});

module.exports = { define, hook, load };
