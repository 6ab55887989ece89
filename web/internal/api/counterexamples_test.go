package api_test

import (
	"strings"
	"testing"

	"gavel/judge/worker"
)

func TestCounterexamples(t *testing.T) {
	const setting = "/problems/nim-game/counterexamples"
	admin := startJudging(t)
	ada := admin.user("ada", "student")
	submit := func(name string) string {
		return "/submissions/" + ada.post("/submissions", code(t, name)).want(201).text("id") + "/counterexample?wait=60"
	}

	mistaken := submit("last_stone_loses.py")
	ada.get(mistaken).want(200, `"status":"found"`, `"verdict":"wrong_answer"`, `"minimal":true`, `"mistake":"last-stone-loses"`,
		`"hint":"You let the player who takes the last stone lose`).without(`"explanation":""`, `"tried":0`, "null")
	// 7, 8 and 9 are hidden tests, and 10 is a sample.
	crash := submit("crashes_from_seven.py")
	ada.get(crash).want(200, `"status":"found"`, `"input":{"n":10}`, `"expected":true`, `"actual":null`,
		`"verdict":"runtime_error"`, "IndexError", `"hint":null`)
	ada.get(submit("right.py")).want(200, `"status":"none"`, `"input":null`, "Only a wrong answer")

	admin.post("/problems/nim-game/tests", `{"input": {"n": 123456791}}`).want(201)
	ada.get(submit("wrong_on_one.py")).want(200, `"status":"none"`, "No wrong answer or crash showed").without("123456791")

	admin.user("ida", "instructor").do("PUT", setting, `{"enabled": false}`).want(403)
	admin.do("PUT", setting, `{}`).want(422, "enabled is missing")
	admin.do("PUT", setting, `{"enabled": false}`).want(200)
	admin.get(setting).want(200, `"enabled":false`)
	ada.get(mistaken).want(200, `"status":"none"`, "turned off", `"input":null`, `"hint":null`)
	admin.do("PUT", setting, `{"enabled": true}`).want(200)
	ada.get(mistaken).want(200, `"status":"found"`)
}

// The problem has five inputs, and the wrong solution fails on the last two.
const fewInputs = `{"slug": "few", "title": "Few", "limits": {"time_ms": 100},
	"signature": {"name": "f", "returns": "int", "params": [{"name": "n", "type": "int", "min": 1, "max": 5}]},
	"solutions": [{"language": "python", "source": "def f(n): return 7000 + n"},
		{"language": "python", "source": "def f(n): return 7000 + min(n, 3)", "expect": "wrong_answer", "hint": "You stop at three."},
		{"language": "python", "source": "def f(n):\n    while n > 3: pass\n    return 7000 + n", "expect": "time_limit_exceeded", "hint": "You never stop."}]}`

func TestHintsShowAndHiddenTestsDoNotOnAProblemWithFewInputs(t *testing.T) {
	const few = "/problems/few"
	admin := startJudging(t)
	grace, other, ada := admin.user("grace", "instructor"), admin.user("other", "instructor"), admin.user("ada", "student")
	grace.post("/problems", fewInputs).want(201)
	grace.post(few+"/tests", `{"input": "1", "visible": true}`).want(201)
	four := grace.post(few+"/tests", `{"input": "4"}`).want(201).text("id")
	grace.post(few+"/publish?wait=60", "").want(200)
	lesson := func(source string) string {
		return ada.post("/submissions", pythonFor("few", source)).want(201).location() + "/counterexample?wait=60"
	}
	wrong := lesson("def f(x): return 7000 + min(x, 3)")
	ada.get(wrong).want(200, `"input":{"n":5}`, "You stop at three.").without("7004")
	ada.get(lesson("def f(x):\n    while x > 3: pass\n    return 7000 + x")).want(200, `"status":"none"`, `"input":null`, "You never stop.")

	submission := strings.TrimSuffix(wrong, "/counterexample?wait=60")
	verdict := string(ada.get(submission).want(200, `"total":2`).body)

	// The input that was shown becomes a hidden test, and the other one stays a test of the earlier version.
	grace.post(few+"/tests", `{"input": "5"}`).want(201)
	other.get(few+"/insights").want(200, "You stop at three.").without(`"n":5`, `"n":4`)
	grace.do("DELETE", few+"/tests/"+four, "").want(204)
	ada.get(wrong).want(200, `"status":"none"`, `"input":null`, "You stop at three.").without("7004", "7005")
	if now := string(ada.get(submission).body); now != verdict {
		t.Errorf("changing the tests turned the verdict %s into %s", verdict, now)
	}

	ada.get(lesson("def f(x): return 7000 + min(3, x)")).want(200, `"status":"none"`, "You stop at three.")
	grace.get(few+"/insights").want(200, "You stop at three.", "You never stop.", `"input":null`, `"input":{"n":5}`)
}

func TestAHiddenTextIsKnownDespiteItsSpacingAndInACopy(t *testing.T) {
	admin := startJudging(t)
	for _, slug := range []string{"echo", "copy"} {
		admin.post("/problems", `{"slug": "`+slug+`", "kind": "stdio", "title": "Echo", "solutions": [{"language": "python", "source": "print(input())"}]}`).want(201)
	}
	admin.post("/problems/echo/tests", `{"input": "1 2\n"}`).want(201)
	admin.post("/problems/echo/tests", `{"input": "3\n", "visible": true}`).want(201)
	admin.post("/problems/copy/tests", `{"input": "4\n"}`).want(201)
	echo, err := admin.site.Store.GetProblem(t.Context(), "echo")
	if err != nil {
		t.Fatal(err)
	}
	for input, want := range map[string]bool{`"1 2\n"`: true, `" 1\n2"`: true, `"12\n"`: false, `"3\n"`: false, `"4"`: true} {
		if got, err := admin.site.Store.IsHiddenInput(t.Context(), worker.VersionID{Problem: echo.ID, Number: 1}, []byte(input)); got != want || err != nil {
			t.Errorf("%s is hidden: %v (%v), want %v", input, got, err, want)
		}
	}
}
