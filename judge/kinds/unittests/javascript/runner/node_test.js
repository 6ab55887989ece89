// Stands in for node:test. Node's own cannot wait for the judge between tests, nor list them, and differs by version.
"use strict";
const { define, hook } = require("./node_tree.js");

/** @param {boolean} isSuite */
function definer(isSuite) {
  /** @param {object} flags */
  const variant = (flags) => (/** @type {unknown[]} */ ...args) => define(isSuite, args, flags);
  return Object.assign(variant({}), { skip: variant({ skip: true }), todo: variant({ todo: true }), only: variant({}) });
}

/** @type {any} */
const test = definer(false);
module.exports = test;
// Node finds the names that an ES module may import by reading these lines.
module.exports.test = test;
module.exports.it = test;
module.exports.describe = definer(true);
module.exports.suite = test.describe;
module.exports.before = hook("before");
module.exports.after = hook("after");
module.exports.beforeEach = hook("beforeEach");
module.exports.afterEach = hook("afterEach");
module.exports.mock = require("node:test").mock;
Object.freeze(test);
