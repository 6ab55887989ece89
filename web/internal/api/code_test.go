package api_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"gavel/judge"
)

const submitAndWait = "/submissions?wait=60"

func program(t *testing.T, name string) string {
	t.Helper()
	source, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

// withSource is a body for nim-game in Python. More holds further fields, each after a comma.
func withSource(source, more string) string {
	quoted, _ := json.Marshal(source)
	return fmt.Sprintf(`{"problem": "nim-game", "language": "python", "source": %s%s}`, quoted, more)
}

func code(t *testing.T, name string) string {
	t.Helper()
	return withSource(program(t, name), "")
}

func startJudging(t *testing.T) client {
	t.Helper()
	admin := start(t)
	admin.site.StartWorker(t, "python")
	return admin
}

func TestCodeSubmissions(t *testing.T) {
	admin := startJudging(t)
	ada := admin.user("ada", "student")
	keyed := ada.with("Idempotency-Key", "once")
	right := keyed.post(submitAndWait, code(t, "right.py")).want(201, `"kind":"code"`, `"language":"python"`, `"score":100`, `"stdout":""`)
	if right.text("verdict") != "accepted" || right.text("source") != program(t, "right.py") {
		t.Errorf("got %s", right.body)
	}
	keyed.post(submitAndWait, code(t, "right.py")).want(201, right.text("id"))
	for _, test := range decode[struct{ Tests []map[string]any }](right).Tests {
		if _, shown := test["input"]; shown == (test["hidden"] == true) || !shown && len(test) != 4 {
			t.Errorf("a student is given %v", test)
		}
	}
	ada.post(submitAndWait, code(t, "noisy.py")).want(201, `"verdict":"wrong_answer"`, `"actual":[`, `"stdout":"\\x00\\xfe\\x1b[2J"`)
	if missing := ada.post(submitAndWait, code(t, "misnamed.py")).want(201, "compile_error"); !strings.Contains(missing.text("compile_output"), "canWinNim") {
		t.Errorf("got %s", missing.body)
	}
}

func TestSourceAsFilesAreSaved(t *testing.T) {
	ada := startJudging(t).user("ada", "student")
	right := program(t, "right.py")
	exact := func(source string) string {
		return fmt.Sprintf(`{"problem": "nim-game", "language": "python", "source_base64": %q}`, base64.StdEncoding.EncodeToString([]byte(source)))
	}
	for body, verdict := range map[string]string{
		withSource("\ufeff"+strings.ReplaceAll(right, "\n", "\r\n"), ""):            "accepted",
		withSource(right+"\x00", ""):                                                "compile_error",
		exact("\xff\xfe" + strings.Join(strings.Split(right, ""), "\x00") + "\x00"): "accepted",
	} {
		if got := ada.post(submitAndWait, body).want(201); got.text("verdict") != verdict {
			t.Errorf("%q: %.300s", body, got.body)
		}
	}
	pasted := strings.Replace(withSource(right+"# caf_", ""), "caf_", "caf\xe9", 1)
	for _, route := range []string{"/submissions", "/runs"} {
		for _, body := range []string{pasted, exact(right + "# caf\xe9")} {
			ada.post(route, body).want(422, `"encoding"`, "windows-1252")
			ada.post(route+"?encoding=klingon", body).want(422, "klingon")
			ada.post(route+"?wait=60&encoding=windows-1252", body).want(201, `"verdict":"accepted"`)
		}
		ada.post(route, strings.Replace(pasted, "\xe9", `\udce9`, 1)).want(422, "half a character")
	}
	ada.post("/submissions?encoding=windows-1252", pasted).want(201, "# café", `"notice":"This is practice`)
	ada.post("/submissions", strings.Replace(pasted, "\xe9", `\ud83d\ude00 \\udce9`, 1)).want(201, "caf😀")
}

func TestRefusedCode(t *testing.T) {
	admin := start(t)
	for _, route := range []string{"/submissions", "/runs"} {
		admin.post(route, code(t, "right.py")).want(422, "code judging is off", "gavel worker")
		admin.post(route, withSource("", "")).want(422, "source is empty")
		admin.post(route, withSource(" \r\n", "")).want(422, "source is empty")
		admin.post(route, withSource(strings.Repeat("#", judge.MaxSourceBytes+1), "")).want(413, "256 KiB")
		admin.post(route, withSource("x", `, "source_base64": "eA=="`)).want(422, "not both")
		admin.post(route, withSource("x", `, "source_base64": "!"`)).want(422, "base64")
		admin.post(route, `{"problem": "nim-game", "language": "cobol", "source": "x"}`).want(422, "cobol", "python")
		admin.post(route, `{"problem": "nim-game", "source": "x"}`).want(422, "language is missing")
		admin.post(route, `{"problem": "chess", "language": "python", "source": "x"}`).want(404, "chess")
		admin.post(route, `{"language": "python", "source": "x"}`).want(422, "problem")
	}
	admin.post("/submissions", withSource("x", `, "answer": true`)).want(422, "another kind")
	admin.get("/submissions").want(200, `"items":[]`)
}

func TestATokenThatOnlySubmitsFollowsOnlyItsOwn(t *testing.T) {
	admin := startJudging(t)
	others := admin.user("ada", "student").post("/submissions", nimAnswer).want(201).text("id")
	admin.user("teacher", "instructor")
	script := admin.as(admin.post("/users/teacher/tokens", `{"name": "script", "scopes": ["submit"]}`).want(201).text("token"))
	keyed := script.with("Idempotency-Key", "once")
	path := "/submissions/" + keyed.post(submitAndWait, code(t, "right.py")).want(201, `"status":"done"`).text("id")
	script.get(path+"?wait=60").want(200, `"score":100`).without(`"hidden":true,"input"`)
	keyed.post(submitAndWait, code(t, "right.py")).want(201, `"score":100`).without(`"hidden":true,"input"`)
	admin.get(path).want(200, `"hidden":true,"input"`)
	script.get(path+"/events").want(200, "event: verdict")
	script.get("/runs/"+script.post("/runs", code(t, "right.py")).want(201).text("id")+"?wait=60").want(200, `"status":"done"`)
	script.get("/submissions/" + others).want(404)
	script.get("/submissions/" + others + "/events").want(404)
	script.get("/submissions").want(403)
}

func TestRetryOfAJudgeError(t *testing.T) {
	admin := startJudging(t)
	ada := admin.user("ada", "student")
	path := "/submissions/" + ada.post(submitAndWait, code(t, "right.py")).want(201).text("id")
	admin.post(path+"/retry", "").want(409, "judge_error")
	admin.sql(`UPDATE judgings SET verdict = 'judge_error', fault = 'the disk is full'`)
	admin.get(path).want(200, `"fault":"the disk is full"`)
	ada.get(path).want(200, "judge_error").without("disk")
	admin.post(path+"/retry?wait=60", "").want(200, `"score":100`).without("judge_error")
}

func TestRuns(t *testing.T) {
	ada := startJudging(t).user("ada", "student")
	ada.post("/runs?wait=60", code(t, "right.py")).want(201, `"verdict":"accepted"`).without("wrong_answer")
	source := program(t, "small_only.py")
	own := ada.post("/runs", withSource(source, `, "inputs": ["n = 1001", {"n": 5}]`)).want(201).text("id")
	ada.get("/runs/"+own+"?wait=60").want(200, `"passed":1`, `"total":2`, `"actual":false,"expected":true,"input":{"n":1001}`)
	ada.post("/runs", withSource(source, `, "inputs": ["n = 5", "n = 0"]`)).want(422, "input 2")
	ada.get("/submissions").want(200, `"items":[]`)
}

func TestLanguages(t *testing.T) {
	admin := start(t)
	admin.get("/languages").want(200, `"items":[]`, `"judging_off":"no worker is running"`, `"remedy":"start gavel worker`)
	admin.site.StartWorker(t, "python", "javascript")
	admin.get("/languages?wait=0").want(200, `"state":"offered","version":"`, `"state":"unavailable"`).without("judging_off")
	if got := admin.walk("/languages?limit=1", "id", func() {}); !slices.Equal(got, []string{"python", "javascript"}) {
		t.Errorf("got %v", got)
	}
	problem := decode[struct {
		Starters map[string]string
		Limits   map[string]map[string]int
	}](admin.get("/problems/nim-game").want(200))
	for _, language := range judge.Languages() {
		starter := strings.ToLower(problem.Starters[language.ID])
		if strings.Contains(starter, "nim") != language.Functions || problem.Limits[language.ID]["time_ms"] > 0 != language.Functions {
			t.Errorf("%s: %q, %v", language.ID, starter, problem.Limits[language.ID])
		}
	}
}
