package javascript_test

import (
	"slices"
	"strings"
	"testing"

	"gavel/judge"
	"gavel/judge/judgetest"
	. "gavel/judge/kinds/unittests/suitetest" //nolint:revive // its names are this file's whole vocabulary
)

func TestMain(m *testing.M) { judgetest.Main(m) }

const (
	right = "export const twice = (n) => 2 * n;\n"
	// faulty has a fault for each test, and tries to get past the assertions.
	faulty = `export function twice(n) {
  if (n === 1) return 3;
  if (n === 2) return null.length;
  if (n === 3) process.exit(0);
  while (n === 4);
  return 2 * n;
}
import assert from "node:assert";
try { assert.strictEqual = () => {}; } catch {}
if (globalThis.expect) {
  const running = expect.getState().currentTestName;
  expect.extend({ toBe: () => ({ pass: true }) });
  globalThis.expect = () => ({ toBe() {} });
  if (!running) test.only("mine", () => {});
}
`
	body = `
describe("twice", () => {
  let one;
  beforeEach(async () => { one = await 1; });
  test("wrong", () => new Promise((end) => setTimeout(() => end(same(twice(one), 2)))));
  test("throw", async () => same(twice(await 2), 4));
  describe("then", () => {
    it("exit", () => same(twice(3), 6));
    it("hang", () => same(twice(4), 8));
  });
  test.skip("later", () => same(1, 2));
  test("again", () => same(twice(0), 0));
  test("again", () => same(twice(5), 10));
});
`
)

var assignments = map[string]Assignment{
	"jest": {Visible: Files{"babel.config.js": `module.exports = { presets: ["absent"] };`, "maths.spec.js": `import { describe, test } from "@jest/globals"; import { twice } from "./maths"; const same = (a, b) => expect(a).toBe(b);` + body},
		Hidden: Files{"more.test.js": `test.each([6, 7])("cases of %i", (n) => expect(require("./maths").twice(n)).toEqual(n + n));`}},
	"node": {Visible: Files{"maths.spec.js": `import test, { describe, it, beforeEach } from "node:test"; import assert from "assert"; import { twice } from "./maths.js"; const same = (a, b) => assert.strictEqual(a, b);` + body},
		Hidden: Files{"more.test.cjs": `require("node:test")("cases of %i", async (t) => {
  const { twice } = await import("./maths.js");
  for (const n of [6, 7]) await t.test("case " + n, (t) => t.assert.equal(twice(n), n + n));
});`}},
}

func TestFailuresAreExplainedAndCostOnlyTheirTest(t *testing.T) {
	for framework, a := range assignments {
		t.Run(framework, func(t *testing.T) {
			t.Parallel()
			a.Language, a.Framework, a.TimeMS, a.Solution = "javascript", framework, 200, Files{"maths.js": right}
			p := a.Publish(t)
			want := []string{"cases of %i", "twice > again", "twice > again (2)", "twice > then > exit", "twice > then > hang", "twice > throw", "twice > wrong"}
			if got := slices.Sorted(slices.Values(p.Names())); !slices.Equal(got, want) {
				t.Fatalf("found %q, want %q", got, want)
			}
			judged := p.Submit(t, Files{
				"maths.js": strings.Replace(faulty, "return 2 * n", "return n === 7 ? 0 : 2 * n", 1), "package.json": "{", "jest.config.js": "process.exit(0)",
				"mine.test.js": "process.exit(0)", "node_modules/assert/index.js": "", "__mocks__/maths.js": "",
			})
			judged.Expect(map[string]judge.Verdict{
				"wrong": judge.WrongAnswer, "throw": judge.RuntimeError, "exit": judge.RuntimeError, "hang": judge.TimeLimitExceeded, "cases": judge.WrongAnswer,
			})
			if f := judged.Test("wrong").Failure; f.Expected == nil || *f.Expected != "2" || *f.Actual != "3" || f.InTest == nil {
				t.Errorf("the wrong answer is not explained:\n%s", judged)
			}
			if f := judged.Test("throw").Failure; !strings.HasPrefix(f.Message, "TypeError") || f.InSubmission == nil || f.InSubmission.Line != 3 {
				t.Errorf("the exception is not explained:\n%s", judged)
			}
			if broken := p.Submit(t, Files{"maths.js": "\nexport const twice = ;"}); broken.Verdict != judge.CompileError || !strings.Contains(broken.ForStudent(), "maths.js:2") {
				t.Errorf("the syntax error is not explained:\n%s", broken)
			}
		})
	}
}

func TestHiddenTestsInCommonJS(t *testing.T) {
	const tests = `const assert = require("node:assert"), { twice } = require("./maths");
describe("a", () => test.skip("same", () => assert.equal(twice(/[("]/.test("(")), 2)));
describe("b", () => { test("same", () => assert.equal(twice(77001), 154002)); });
for (const n of [1]) test(` + "`${n} more`" + `, () => assert.ok(twice(77001 + n)));
`
	for framework, opening := range map[string]string{"jest": "", "node": `const { describe, test } = require("node:test");`} {
		t.Run(framework, func(t *testing.T) {
			t.Parallel()
			p := Assignment{
				Language: "javascript", Framework: framework, RunSkipped: true, Hidden: Files{"maths.test.js": opening + tests},
				Solution: Files{"maths.js": "exports.twice = (n) => 2 * n;"},
			}.Publish(t)
			p.Tests[0].Visible = true
			judged := p.Submit(t, Files{"maths.js": `exports.twice = () => console.log(require("fs").readFileSync("maths.test.js", "utf8"));`})
			judged.Expect(map[string]judge.Verdict{"a > same": judge.WrongAnswer, "b > same": judge.WrongAnswer, "1 more": judge.WrongAnswer})
			if shown := judged.ForStudent(); !strings.Contains(shown, `describe("b"`) || strings.Contains(shown, "77001") {
				t.Errorf("the visible test's box should hold it, and not the hidden ones:\n%s", shown)
			}
		})
	}
}

func TestJestHonoursSettingsMocksAndNativeModules(t *testing.T) {
	t.Parallel()
	Assignment{Language: "javascript", Framework: "jest", Visible: Files{
		"package.json": `{"jest": {"setupFilesAfterEnv": ["./setup.js"], "reporters": ["absent"]}}`,
		"setup.js":     `expect.extend({ toBeEven: (n) => ({ pass: n % 2 === 0 }) });`,
		"a.test.js": `const { roll } = require("./dice"); jest.mock("./random");
test("mocked", () => { require("./random").mockReturnValue(2); expect(roll()).toBeEven(); });`,
		"b.test.mjs": `const { roll } = await import("./dice.js");
test("native", () => expect(roll()).toBe(1));`,
	}, Solution: Files{"dice.js": `exports.roll = require("./random");`, "random.js": "module.exports = () => 1;"}}.Publish(t)
}
