package api_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"gavel/problems"
	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/access"
)

const (
	hiddenValue   = "HIDDEN-VALUE"
	solutionMark  = "SOLUTION-MARK"
	rightShout    = "def shout(text):\n    return text.upper()\n"
	asciiShout    = "def shout(text):\n    print('got', text)\n    return {'': ''}.get(text, text)\n"
	shoutProblem  = "/problems/shout"
	publishShout  = shoutProblem + "/publish?wait=60"
	shoutHomework = termAssignments + "/work"
)

// testFile is a unittest file. Each test is a name and the text that shout gets.
func testFile(path string, visible bool, tests ...string) oapi.SuiteFile {
	source := "import unittest\nfrom shout import shout\nclass Shout(unittest.TestCase):\n"
	for pair := range slices.Chunk(tests, 2) {
		source += fmt.Sprintf("    def %s(self):\n        self.assertEqual(shout(%q), %q)\n", pair[0], pair[1], strings.ToUpper(pair[1]))
	}
	return oapi.SuiteFile{Path: path, Content: &source, Visible: visible}
}

var (
	visibleTests = testFile("test_basic.py", true, "test_empty", "", "test_word", "word")
	hiddenTests  = testFile("test_more.py", false, "test_secret", strings.ToLower(hiddenValue))
)

func jsonOf(value any) string {
	text, _ := json.Marshal(value) // the API's own types cannot fail
	return string(text)
}

func shoutDefinition(files ...oapi.SuiteFile) string {
	return jsonOf(oapi.Definition{
		Slug: "shout", Title: "Shout", Statement: "Shout it.", Kind: "unit_tests", UnitTests: &oapi.UnitTests{Files: files},
		StarterFiles: []oapi.File{{Path: "shout.py", Content: new("def shout(text):\r\n    pass\r\n")}},
		Solutions:    []oapi.Solution{{Language: "python", Files: []oapi.File{{Path: "shout.py", Content: new(rightShout + "# " + solutionMark)}}}},
	})
}

func shouting(source, more string) string {
	return fmt.Sprintf(`{"problem": "shout", "source": %s%s}`, jsonOf(source), more)
}

// shoutTerm is a course with a worker, in which the teacher has written the problem shout.
type shoutTerm struct {
	*testing.T
	admin, teacher, ada client
}

func startShout(t *testing.T, files ...oapi.SuiteFile) shoutTerm {
	t.Helper()
	admin := startJudging(t)
	teacher, ada := admin.site.AddUser(t, "teacher", access.Instructor), admin.site.AddUser(t, "ada", access.Student)
	admin.site.AddCourse(t, "cs", teacher, ada)
	s := shoutTerm{t, admin, admin.as(teacher.Token), admin.as(ada.Token)}
	s.teacher.post("/problems", shoutDefinition(files...)).want(201, `"language":"python"`)
	return s
}

func (s shoutTerm) edit(change func(*oapi.Definition)) response {
	s.Helper()
	definition := decode[oapi.Definition](s.teacher.get(shoutProblem + "/definition").want(200))
	change(&definition)
	return s.teacher.do("PUT", shoutProblem+"/definition", jsonOf(definition))
}

func (s shoutTerm) setFiles(files ...oapi.SuiteFile) {
	s.Helper()
	s.edit(func(d *oapi.Definition) { d.UnitTests.Files = files }).want(200)
}

// wantTests checks the tests in order, each as "name points visible", and returns their paths by name.
func (s shoutTerm) wantTests(problem string, want ...string) map[string]string {
	s.Helper()
	var got []string
	paths := map[string]string{}
	for _, test := range decode[oapi.TestList](s.teacher.get(problem + "/tests").want(200).without(`"expected"`)).Items {
		name := strings.TrimPrefix(test.Name, "Shout.test_")
		got, paths[name] = append(got, fmt.Sprint(name, " ", *test.Points, " ", test.Visible)), problem+"/tests/"+test.ID.String()
	}
	if !slices.Equal(got, want) {
		s.Errorf("the tests are %q, want %q", got, want)
	}
	return paths
}

func (s shoutTerm) assign(rules string) {
	s.Helper()
	s.teacher.post(termAssignments, fmt.Sprintf(
		`{"slug": "work", "title": "Work", "due_at": %q, "problems": [{"problem": "shout", "points": 10}]%s}`, fromNow(time.Hour), rules)).want(201)
}

const forWork = `, "course": "cs", "assignment": "work"`

func namesInZip(r response) (names []string) {
	r.t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(r.body), int64(len(r.body)))
	if err != nil {
		r.t.Fatal(err)
	}
	for _, file := range archive.File {
		names = append(names, file.Name)
	}
	return slices.Sorted(slices.Values(names))
}

func TestUnitTestsFromDraftToGrade(t *testing.T) {
	s := startShout(t, visibleTests, hiddenTests)
	secrets := []string{hiddenValue, strings.ToLower(hiddenValue), solutionMark}
	s.teacher.post(submitAndWait, shouting(rightShout, "")).want(409, "no tests yet")
	s.teacher.post(publishShout, "").want(200, `"published":true`)
	tests := s.wantTests(shoutProblem, "empty 1 true", "word 1 true", "secret 1 false")
	s.teacher.do("PATCH", tests["secret"], `{"points": 2}`).want(200, `"points":2`)

	s.ada.get(shoutProblem).want(200, `"samples":[]`, `"starters":{"python":"def shout(text):\n    pass\n"}`, "starter_files", "test_word").without(secrets...)
	s.ada.get("/problems").want(200, "shout").without("test_word", "starter_files")
	s.ada.get(shoutProblem+"/tests").want(200, "test_word").without("test_secret", `"expected"`)
	s.ada.get(tests["word"] + "/expected").want(404)
	s.ada.get(shoutProblem+"/test-files?path=test_basic.py").want(200, "test_word")
	s.ada.get(shoutProblem + "/test-files?path=test_more.py").want(404)
	s.teacher.get(shoutProblem+"/test-files?path=test_more.py").want(200, hiddenValue)
	if names := namesInZip(s.ada.get(shoutProblem + "/starter.zip").want(200)); !slices.Equal(names, []string{"shout.py", "test_basic.py"}) {
		t.Errorf("the starter has %q", names)
	}

	s.assign(`, "max_attempts": 1`)
	s.ada.post(submitAndWait, `{"problem": "shout", "files": [{"path": "yell.py", "content": "x = 1"}]`+forWork+`}`).want(422, "shout.py", `"field":"files"`)
	s.ada.post("/runs", shouting(asciiShout, `, "inputs": ["x"]`)).want(422, "takes no inputs")
	s.ada.post("/runs?wait=60", shouting(asciiShout, forWork)).want(201, `"total":2`, `"name":"Shout.test_word"`, `"message"`).without("test_secret")
	wrong := s.ada.post(submitAndWait, shouting(asciiShout, forWork)).want(201, `"score":25`, `"path":"shout.py"`).without(secrets...)
	results := decode[oapi.Submission](wrong).Tests
	if len(results) != 3 {
		t.Fatalf("got %s", wrong.body)
	}
	if word := results[1]; word.Message == "" || !strings.Contains(string(word.Expected), "WORD") || !strings.Contains(string(*word.Actual), "word") ||
		word.InTest.File != "test_basic.py" || *word.Stdout != "got word\n" {
		t.Errorf("a visible failure is %s", jsonOf(word))
	}
	results[2].TimeMs, results[2].MemoryKb = 0, 0
	if got, want := jsonOf(results[2]), `{"earned":0,"hidden":true,"memory_kb":0,"name":"Shout.test_secret","points":2,"time_ms":0,"verdict":"wrong_answer"}`; got != want {
		t.Errorf("a hidden failure is %s, want %s", got, want)
	}
	s.teacher.get("/submissions/"+wrong.text("id")).want(200, hiddenValue)
	s.ada.get("/courses/cs/gradebook/ada/work").want(200, `"points":2.5`)
	s.teacher.get(shoutProblem+"/insights").want(200, `"name":"Shout.test_secret"`, `"name":"Shout.test_word"`).without("test_empty")
	s.teacher.post(shoutProblem+"/hunts", "").want(422, "generator")

	// Hiding a test takes its message out of earlier results too.
	s.teacher.do("PATCH", tests["word"], `{"visible": false, "points": 0}`).want(200)
	s.ada.get("/submissions/"+wrong.text("id")).want(200, `"score":25`).without(`"message"`)
	s.teacher.do("PATCH", tests["secret"], `{"points": 1}`).want(200)
	s.teacher.get(shoutHomework).want(200, "newer_version")
	rejudge := s.teacher.post(shoutHomework+"/problems/shout/rejudges?wait=60", `{"reason": "other points"}`).want(201).text("id")
	s.teacher.post("/rejudges/"+rejudge+"/apply", "").want(200)
	s.ada.get("/submissions/"+wrong.text("id")).want(200, `"score":50`)
}

func TestPublishingAgainKeepsWhatTheInstructorSet(t *testing.T) {
	s := startShout(t, visibleTests, hiddenTests)
	s.teacher.post(publishShout, "").want(200)
	first := s.wantTests(shoutProblem, "empty 1 true", "word 1 true", "secret 1 false")
	s.teacher.do("PATCH", first["empty"], `{"visible": false}`).want(200)
	s.teacher.do("PATCH", first["secret"], `{"points": 2.5}`).want(200)
	for body, refusal := range map[string]string{`{"points": -1}`: "points", `{"group": "a"}`: "come from its test files"} {
		s.teacher.do("PATCH", first["word"], body).want(422, refusal)
	}
	s.teacher.do("DELETE", first["word"], "").want(422, "come from its test files")
	s.teacher.do("PUT", shoutProblem+"/groups", `{"groups": [{"name": "a", "points": 1}]}`).want(422, "come from its test files")
	for route, body := range map[string]string{"": `{"input": "x"}`, "/import": `[{"input": "x"}]`, "/generate": "{}"} {
		s.teacher.post(shoutProblem+"/tests"+route, body).want(422, "come from its test files")
	}
	s.edit(func(*oapi.Definition) {}).want(200, `"version":4`, `"recognised_as":"unittest"`)
	s.assign("")

	// The solution fails one test and another has gone, so students keep what they have.
	failing := testFile("test_basic.py", true, "test_empty", "", "test_new", "new", "test_word", "word")
	s.setFiles(oapi.SuiteFile{Path: failing.Path, Content: new(strings.Replace(*failing.Content, "NEW", "OLD", 1)), Visible: true})
	s.teacher.post(publishShout, "").want(422, "test_new")
	s.wantTests(shoutProblem, "empty 1 false", "new 1 true", "word 1 true")
	s.ada.get(shoutProblem + "/tests").want(200).without("test_new")

	shown := hiddenTests
	shown.Visible = true
	s.edit(func(d *oapi.Definition) {
		d.UnitTests.Files, d.Statement = []oapi.SuiteFile{failing, shown}, "Another task."
	}).want(200)
	s.teacher.post(publishShout, "").want(200)
	want := []string{"empty 1 false", "new 1 true", "word 1 true", "secret 2.5 true"}
	if again := s.wantTests(shoutProblem, want...); again["secret"] != first["secret"] || again["word"] != first["word"] {
		t.Errorf("the tests %v became %v", first, again)
	}
	s.ada.get(shoutHomework+"/problems/shout").want(200, "Shout it.").without("test_new")
	s.ada.get(shoutProblem+"/test-files?path=test_basic.py&version=4").want(200, "test_word").without("test_new")
	s.ada.get(shoutProblem + "/test-files?path=test_more.py&version=4").want(404)

	s.teacher.post(shoutProblem+"/copy", `{"slug": "copy"}`).want(201)
	s.teacher.post("/problems/copy/publish?wait=60", "").want(200)
	s.teacher.get("/problems/copy").want(200, `"version":1`)
	s.wantTests("/problems/copy", want...)
	exported := s.teacher.get(shoutProblem + "/export").want(200)
	s.teacher.post("/problems/import?slug=again", string(exported.body)).want(201, `"published":true`)
	s.wantTests("/problems/again", want...)
	s.teacher.post(shoutProblem+"/versions/4/restore", "").want(200)
	s.wantTests(shoutProblem, "empty 1 false", "word 1 true", "secret 2.5 false")
	s.teacher.do("DELETE", shoutProblem+"/draft", "").want(200)
	s.wantTests(shoutProblem, want...)
}

func TestAnExamWithholdsWhatUnitTestsExpect(t *testing.T) {
	s := startShout(t, visibleTests, hiddenTests, oapi.SuiteFile{Path: "data.txt", Content: new("for all"), Visible: true})
	s.teacher.post(publishShout, "").want(200)
	s.assign(`, "exam": true`)
	s.ada.get(shoutProblem).want(200, "for all", "starter_files").without("WORD")
	s.ada.get(shoutHomework+"/problems/shout").want(200, "for all", "starter_files").without("WORD")
	s.ada.get(shoutProblem + "/test-files?path=test_basic.py&version=2").want(404)
	if names := namesInZip(s.ada.get(shoutProblem + "/starter.zip").want(200)); !slices.Equal(names, []string{"data.txt", "shout.py"}) {
		t.Errorf("the starter has %q", names)
	}
	crashing := "def shout(text):\n    return text[0]\n"
	s.ada.post("/runs?wait=60", shouting(crashing, forWork)).want(201, "IndexError", `"line":2`).without("WORD", "wrong_answer", "earned", "in_test")
	s.ada.post(submitAndWait, shouting(asciiShout, forWork)).want(201, "Shout.test_word", "wrong_answer").without("WORD", `"message"`, `"stdout"`)
}

func TestLargeSuiteFilesAreKeptByTheirHash(t *testing.T) {
	large := oapi.SuiteFile{Path: "lib/data.bin", ContentBase64: bytes.Repeat([]byte("\x00\r\n"), 1<<20)}
	reading := oapi.SuiteFile{Path: "test_data.py", Content: new(*visibleTests.Content +
		"    def test_data(self):\n        self.assertEqual(len(open('lib/data.bin', 'rb').read()), 3 << 20)\n")}
	s := startShout(t, reading, large)
	s.edit(func(d *oapi.Definition) { d.Summary, d.StarterFiles = "Loud.", nil }).want(200, `"size":3145728`, "starter_files").without("content_base64")
	if _, err := s.admin.site.Store.DeleteUnusedFiles(t.Context()); err != nil || s.admin.sql("SELECT FROM unused_files") != 0 {
		t.Fatalf("the file counts as unused: %v", err)
	}
	s.teacher.post(publishShout, "").want(200)
	if got := s.teacher.get(shoutProblem + "/test-files?path=lib/data.bin").want(200); string(got.body) != string(large.ContentBase64) {
		t.Errorf("the file came back with %d bytes", len(got.body))
	}
	s.edit(func(d *oapi.Definition) {
		d.Slug = "thief"
		s.admin.post("/problems", jsonOf(d)).want(422, "lib/data.bin", "send its content")
		d.Slug, d.UnitTests.Framework = "shout", "pytest"
	}).want(200, `"framework":"pytest"`).without("recognised_as")
	s.teacher.do("PUT", shoutProblem+"/definition", `{"title": "Shout", "version": 4, "starter_files": [], "unit_tests": {"files": [`+jsonOf(reading)+`]}}`).
		want(200).without("starter_files")
	s.ada.get(shoutProblem + "/starter.zip").want(200)
	s.teacher.get(shoutProblem + "/starter.zip").want(404)
}

func TestStarterFilesOfAFunctionProblem(t *testing.T) {
	admin := start(t)
	create := func(files ...oapi.File) response {
		return admin.post("/problems", `{"slug": "one", "title": "One", "signature": {"name": "one", "returns": "int", "params": [{"name": "n", "type": "int"}]},
			"starter_files": `+jsonOf(files)+`}`)
	}
	create(oapi.File{Path: "../one.py", Content: new("x")}).want(422, "starter_files", "leaves")
	create(oapi.File{Path: "one.py", Content: new(strings.Repeat("#", problems.MaxFileBytes+1))}).want(422, "starter_files", "256 KiB")
	create(oapi.File{Path: "one.py", Content: new("\ufeff# mine\r\n")}, oapi.File{Path: "notes.txt", Content: new("a\r\n")}).want(201, `"a\r\n"`)
	starters := decode[oapi.Problem](admin.get("/problems/one").want(200)).Starters
	if starters["python"] != "# mine\n" || !strings.Contains(starters["java"], "one(") {
		t.Errorf("the starters are %q", starters)
	}
	admin.get("/problems/nim-game/starter.zip").want(404, "no starter files")
}
