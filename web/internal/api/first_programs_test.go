package api_test

import (
	"fmt"
	"testing"

	"gavel/web/internal/api/oapi"
)

const (
	asksAge   = `print(int(input("Age? ")) + 1)`
	readsAge  = `print(int(input()) + 1)`
	runInputs = `{"problem": %q, "language": "python", "source": %q, "inputs": %s}`
	runWait   = "/runs?wait=30"
)

// writeStdio creates a problem, with a reference unless its source is empty, and returns its path.
func (c client) writeStdio(slug, settings, reference string) string {
	c.t.Helper()
	solutions := ""
	if reference != "" {
		solutions = fmt.Sprintf(`{"language": "python", "source": %q}`, reference)
	}
	c.post("/problems", fmt.Sprintf(`{"slug": %q, "title": "T", "kind": "stdio", "stdio": %s, "solutions": [%s]}`, slug, settings, solutions)).want(201)
	return "/problems/" + slug
}

func (c client) copyByPackage(problem, slug string) {
	c.t.Helper()
	c.post("/problems/import?slug="+slug, string(c.get(problem+"/export").want(200).body)).want(201, `"published":true`, `"skipped":[]`)
}

func TestPromptsAndTranscripts(t *testing.T) {
	admin := startJudging(t)
	age := admin.writeStdio("age", `{"ignore_prompts": true}`, asksAge)
	admin.post(age+"/tests", `{"transcript": "Your age: {{41}}\r\n42", "visible": true}`).want(201, `"input":"41\n"`, `"expected":"42\n"`)
	admin.post(age+"/tests", `{"input": "41\n"}`).want(200)
	admin.post(age+"/tests", `{"input": "1", "expected": "Age? 2"}`).want(201, `"expected":"2\n"`)
	admin.post(age+"/tests", `{"input": "2", "expected": "Age? 4"}`).want(422, `"field":"expected"`)
	admin.post(age+"/tests", `{"transcript": "{{3}}\n5"}`).want(422, `"field":"transcript"`, "reference")
	admin.post(age+"/tests", `{"transcript": "\nAge? {{3"}`).want(422, "line 2")
	admin.post(age+"/tests", `{"transcript": "{{3}}", "input": "3"}`).want(422, "neither")
	admin.post(age+"/tests", `{"transcript": "Age? 3\n4"}`).want(422, `"field":"transcript"`, "double braces", "EOFError")
	admin.post(age+"/publish", "").want(200, `"published":true`)
	admin.user("ada", "student").post(runWait, fmt.Sprintf(runInputs, "age", `print(input("Years: ") + "!")`, `["ten", "7"]`)).
		want(201, `"terminal":"Years: ten\nten!\n"`, `"expected":"8\n"`).without("ValueError")
	admin.copyByPackage(age, "again")
	admin.get("/problems/again").want(200, `"transcript":"Your age: {{41}}\n42"`)
	admin.post(submitAndWait, pythonFor("again", readsAge)).want(201, `"verdict":"accepted"`, `"passed":2`)
	admin.post(submitAndWait, pythonFor("age", "print('Age?')\n"+readsAge)).want(201, `"verdict":"wrong_answer"`).without(`"verdict":"accepted"`)
	admin.post(runWait, fmt.Sprintf(runInputs, "age", `print(int(input("Years: ")) + 1)`, `["7"]`)).
		want(201, `"verdict":"accepted"`, `"terminal":"Years: 7\n8\n"`, `"stdout":"Years: 8\n"`, `"actual":"8\n"`)

	admin.edit(age, `"ignore_prompts":true`, `"ignore_prompts":false`).want(200)
	admin.get(age+"/tests").want(200, `"Age? 42\n"`, `"Age? 2\n"`)
	admin.edit(age, `"compare":"lines"`, `"ignore_prompts":true`).want(200)
	admin.get(age+"/tests").want(200, `"expected":"42\n"`).without("Age? ")

	unsolved := admin.writeStdio("unsolved", `{}`, "")
	admin.post(unsolved+"/tests", `{"transcript": "Age? {{41}}\n42"}`).want(201, `"expected":"Age? 42\n"`)
	admin.edit(unsolved, `"compare":"lines"`, `"ignore_prompts":true`).want(200)
	admin.get(unsolved+"/tests").want(200, `"expected":"42\n"`)
}

func TestAPackageMayHavePromptsInItsAnswersAndTranscripts(t *testing.T) {
	admin := startJudging(t)
	admin.post("/problems/import", doubling(map[string]string{
		"gavel.yaml": "ignore_prompts: true\n", "submissions/accepted/a.py": "print(2 * int(input('n? ')))",
		"data/secret/1.ans": "n? 10\n", "data/secret/2.transcript": "Number: {{8}}\r\n16\r\n",
	})).want(201, `"published":true`, `"skipped":[]`)
	admin.post(submitAndWait, pythonFor("double", twice)).want(201, `"verdict":"accepted"`, `"passed":3`)
	admin.post("/problems/import?slug=bad", doubling(map[string]string{"gavel.yaml": "compare_tests: {secret/1: pattern}\n", "data/secret/1.ans": "(1\n"})).
		want(422, "data/secret/1", "not a valid pattern")
}

func TestAnswersThatDescribeAnOutput(t *testing.T) {
	admin := startJudging(t)
	age := admin.writeStdio("age", `{"compare": "pattern"}`, asksAge)
	admin.post(age+"/tests", `{"input": "41", "expected": "(42"}`).want(422, `"field":"expected"`, "missing closing )")
	admin.post(age+"/tests", `{"input": "41"}`).want(422, "cannot be computed")
	admin.post(age+"/tests", `{"input": "41", "expected": "43"}`).want(422, "reference")
	admin.post(age+"/tests", `{"input": "41", "expected": "\\b42$", "visible": true}`).want(201, `"expected":"\\b42$"`)
	admin.post(age+"/tests", `{"input": "1", "expected": "2.0", "compare": "numbers"}`).want(201, `"compare":"numbers"`)
	admin.post(age+"/tests", `{"input": "2", "expected": "3", "compare": "contains"}`).want(201, `"expected":"3"`)
	admin.post(age+"/tests", `{"input": "2", "compare": "like"}`).want(422, `"field":"compare"`)
	admin.post(age+"/publish", "").want(200, `"published":true`)
	admin.copyByPackage(age, "again")
	admin.post(submitAndWait, pythonFor("again", `print("Soon", int(input()) + 1)`)).want(201, `"verdict":"accepted"`, `"passed":3`)
	admin.post(submitAndWait, pythonFor("again", `print(int(input()) + 101)`)).want(201, "does not match the pattern")
	admin.post(runWait, fmt.Sprintf(runInputs, "age", readsAge, `["7"]`)).want(201, `"verdict":"accepted"`).without(`"expected"`)

	plain := admin.writeStdio("plain", `{}`, "")
	admin.post(plain+"/tests", `{"input": "", "expected": ":("}`).want(201)
	admin.edit(plain, `"compare":"lines"`, `"compare":"pattern"`).want(422, `"field":"stdio.compare"`, "test 1 is not a valid pattern")
}

func TestTestsWithArgumentsAndFiles(t *testing.T) {
	admin := startJudging(t)
	ada := admin.user("ada", "student")
	const repeats = "import sys\nprint(sys.argv[1:])\nif sys.argv[1:]: open('out.txt', 'w').write(open('in/a.txt').read() * int(sys.argv[1]))"
	const test = `{"arguments": [%s], "files": [{"path": "in/a.txt", "content": %q}], "expected_files": [{"path": "out.txt"%s}], "visible": %v}`
	copier := admin.writeStdio("copier", `{}`, repeats)
	admin.post(copier+"/tests", fmt.Sprintf(test, `"2"`, "a\r\n", "", true)).want(201, `"expected":"['2']\n"`)
	admin.post(copier+"/tests", fmt.Sprintf(test, `"2"`, "a\n", `, "content": "a\na"`, true)).want(200)
	admin.post(copier+"/tests", fmt.Sprintf(test, `"2"`, "a\n", `, "content": "b"`, true)).want(422, `"field":"expected_files"`)
	admin.post(copier+"/tests", fmt.Sprintf(test, `"1", "b c"`, "a\n", "", true)).want(201)
	hidden := decode[oapi.Test](admin.post(copier+"/tests", fmt.Sprintf(test, `"3", "classified"`, "classified\n", "", false)).want(201))
	admin.post(copier+"/tests", `{"input": ""}`).want(201, `"expected":"[]\n"`)
	admin.post(copier+"/tests", `{"expected_files": [{"path": "other.txt"}]}`).want(422, "did not write the file other.txt")
	admin.post(copier+"/tests", `{"files": [{"path": "../a", "content": ""}]}`).want(422, `"field":"files"`)
	admin.post(copier+"/tests", `{"arguments": ["\u0000"]}`).want(422)
	admin.post("/problems/nim-game/tests", `{"input": {"n": 5}, "arguments": ["1"]}`).want(422, "function problem")
	admin.post(copier+"/publish", "").want(200, `"published":true`)
	admin.copyByPackage(copier, "again")

	const wrongWhenHidden = repeats + "\nif '3' in sys.argv: open('out.txt', 'a').write('classified')"
	for _, slug := range []string{"copier", "again"} {
		ada.get("/problems/"+slug).want(200, `"arguments":["1","b c"]`, "out.txt").without("classified")
		ada.post(runWait, pythonFor(slug, repeats)).want(201, `"passed":2`)
		ada.post(submitAndWait, pythonFor(slug, repeats)).want(201, `"passed":4`)
		ada.post(submitAndWait, pythonFor(slug, wrongWhenHidden)).want(201, `"passed":2`, "wrong_answer").without("['3'", "differs", `classified\n`)
	}
	ada.post(submitAndWait, pythonFor("copier", repeats+"; open('out.txt', 'w')")).want(201, "The file out.txt differs")
	ada.post(runWait, fmt.Sprintf(runInputs, "copier", repeats, `["own"]`)).want(201, `"verdict":"accepted"`, "['2']")
	for _, file := range []oapi.ProblemFile{hidden.Files[0], hidden.ExpectedFiles[0]} {
		admin.get(file.URL[len("/api/v1"):]).want(200, "classified")
		ada.get(file.URL[len("/api/v1"):]).want(404)
	}
	admin.do("DELETE", copier+"/tests/"+hidden.ID.String(), "").want(204)
	ada.post(submitAndWait, pythonFor("copier", wrongWhenHidden)).want(201, `"verdict":"accepted"`)
}

func TestAnExamWithholdsTranscriptsAndExpectedFiles(t *testing.T) {
	admin := startJudging(t)
	ada := admin.user("ada", "student")
	age := admin.writeStdio("age", `{"ignore_prompts": true, "compare": "tokens"}`, "")
	test := decode[oapi.Test](admin.post(age+"/tests",
		`{"transcript": "{{1}}\nclassified", "expected_files": [{"path": "out.txt", "content": "classified"}], "visible": true}`).want(201))
	admin.post(age+"/publish", "").want(200, `"published":true`)
	file := test.ExpectedFiles[0].URL[len("/api/v1"):]
	ada.get(file).want(200, "classified")
	admin.post("/courses", `{"slug": "cs", "title": "CS", "time_zone": "UTC"}`).want(201)
	admin.do("PUT", "/courses/cs/members/ada", `{"role": "student"}`).want(200)
	admin.post("/courses/cs/assignments", `{"slug": "final", "title": "Final", "exam": true, "due_at": "2099-01-01T00:00:00Z",
		"problems": [{"problem": "age", "points": 1}]}`).want(201)
	ada.get(file).want(404)
	ada.get(age).want(200).without("classified")
	ada.get(age + "/tests").want(200).without("classified")
	ada.post(runWait, pythonFor("age", "input('? ')\nprint('class' + 'ified'.upper())\nopen('out.txt', 'w')")).
		want(201, `"terminal":"? 1\n`).without("classified", "out.txt", "wrong_answer")
}
