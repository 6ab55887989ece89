package pages_test

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/net/html"

	"gavel/problems"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/webtest"
)

// filled is what a browser without scripts would send of the form that has a field, with some fields set otherwise.
// An empty value takes a field out.
func (p page) filled(field string, changes ...string) (fields []string) {
	p.t.Helper()
	document, err := html.Parse(strings.NewReader(p.html))
	must(p.t, err)
	for form := range document.Descendants() {
		if form.Data != "form" {
			continue
		}
		if values := valuesOf(form); values.Has(field) {
			values.Del("nonce")
			for i := 0; i < len(changes); i += 2 {
				if values.Del(changes[i]); changes[i+1] != "" {
					values.Set(changes[i], changes[i+1])
				}
			}
			for name, list := range values {
				for _, value := range list {
					fields = append(fields, name, value)
				}
			}
			return fields
		}
	}
	p.fail("no form has %s", field)
	return nil
}

func valuesOf(form *html.Node) url.Values {
	values := url.Values{}
	for node := range form.Descendants() {
		name, _ := attribute(node, "name")
		value, _ := attribute(node, "value")
		kind, _ := attribute(node, "type")
		_, checked := attribute(node, "checked")
		_, selected := attribute(node, "selected")
		switch {
		case node.Data == "option" && selected:
			name, _ = attribute(node.Parent, "name")
			values.Add(name, value)
		case name == "":
		case node.Data == "textarea" && node.FirstChild != nil:
			values.Add(name, node.FirstChild.Data)
		case node.Data == "textarea", node.Data == "input" && kind != "file" && (kind != "checkbox" || checked):
			values.Add(name, value)
		}
	}
	return values
}

func attribute(node *html.Node, key string) (string, bool) {
	if i := slices.IndexFunc(node.Attr, func(a html.Attribute) bool { return a.Key == key }); i >= 0 {
		return node.Attr[i].Val, true
	}
	return "", false
}

func TestTestFilesWithoutScripts(t *testing.T) {
	t.Parallel()
	const edit, visible = "/problems/stack/edit", "unit_tests.source.visible"
	site := webtest.Start(t)
	c := signedIn(t, site, "grace", access.Instructor)
	archive := string(zipOf(t, map[string]string{
		"hw/test_basic.py": strings.ReplaceAll(program(t, "stack/test_basic.py"), "\n", "\r\n"), "hw/test_more.py": program(t, "stack/test_more.py"),
		"hw/words.txt": secretWords, "hw/lib/a.jar": "\x00\xff", "__MACOSX/hw/._words.txt": "?",
	}))
	blank := c.get("/problems/new?kind=unit_tests")
	c.send("/problems/new", blank.filled("title", "title", "Stack"), sentFile{"unit_tests.upload", "a.zip", "no zip"}).is(422).has("not a zip", `value="Stack"`)
	uploaded := c.send("/problems/new", blank.filled("title", "title", "Stack", "do", "upload"),
		sentFile{"unit_tests.upload", "hw.zip", archive}, sentFile{"starter_files.upload", "stack.py", stackStarter}).
		has("Loaded 4 files.").lacks("a secret word\r")
	signedIn(t, site, "mallory", access.Instructor).send("/problems/new", uploaded.filled("title", "form_owner", "")).is(422).has("words.txt", "upload it again")
	refused := c.send("/problems/new", uploaded.filled("title", visible, "1", "limits.time_ms", "soon")).is(422)
	opened := c.send("/problems/new", refused.filled("title", "limits.time_ms", "")).has("Saved as version 1", "Recognise it: unittest")
	first := storedProblem(t, site, "stack")
	if got := c.get("/problems/stack/test-file?name=words.txt").html; got != secretWords || !first.UnitTests.Files[1].Visible || first.UnitTests.Files[2].Visible {
		t.Fatalf("words.txt has %d bytes, and the files are %.300v", len(got), first.UnitTests.Files)
	}

	c.send(edit, opened.filled("title", "title", "A stack")).has("Saved as version 2")
	if second := storedProblem(t, site, "stack"); !reflect.DeepEqual(second.UnitTests, first.UnitTests) || !reflect.DeepEqual(second.StarterFiles, first.StarterFiles) {
		t.Errorf("a new title changed the files to %.300v", second.UnitTests.Files)
	}

	// One author hides a file, while another removes the starter from an older form.
	c.send(edit, c.get(edit).filled("title", visible, "")).has("Saved as version 3")
	merged := c.send(edit, opened.filled("title", "starter_files.source.remove", "0")).is(409).has("changed the file test_basic.py")
	c.send(edit, merged.filled("title")).has("Saved as version 4")
	if last := storedProblem(t, site, "stack"); last.StarterFiles != nil || last.UnitTests.Files[1].Visible || last.UnitTests.Files[3].Stored == nil {
		t.Errorf("the starter is %q, and the files are %.300v", last.StarterFiles, last.UnitTests.Files)
	}

	// Knowing the hash of another problem's file does not bring it into one's own.
	standIn := fmt.Appendf(nil, "\x00sha256 %x %d", sha256.Sum256([]byte(secretWords)), len(secretWords))
	c.post("/problems/new", "kind", "unit_tests", "title", "Other", "unit_tests.framework", "pytest",
		"unit_tests.source", base64.StdEncoding.EncodeToString(standIn), "unit_tests.source.path", "a.txt", "unit_tests.source.binary", "0",
	).is(422).has("upload it again")
}

func TestStarterFilesOfAnyKind(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	site.StartWorker(t, "python")
	c := signedIn(t, site, "grace", access.Instructor)
	c.post("/problems/new", append(stdioForm("Echo", "Text", "# mine"), "starter_files.source", "# begin here")...).is(422).has("Starter files", "must have names", "# begin here")
	c.send("/problems/new", stdioForm("Echo", "Text", "# mine"), sentFile{"starter_files.upload", "echo.py", "# begin here"}).has("Saved as version 1")
	if want := (problems.Code{{Name: "echo.py", Data: []byte("# begin here")}}); !reflect.DeepEqual(storedProblem(t, site, "echo").StarterFiles, want) {
		t.Errorf("the starter is not %q", want)
	}
	c.get("/problems/echo").has("Download starter", `value="echo.py"`, "# begin here</textarea>")
	c.post("/problems/echo/starter", "language", "python", "source", "# typed").has("# begin here</textarea>", "# typed")
}

func TestAnAutogradersTestsAreShownByName(t *testing.T) {
	t.Parallel()
	const script = `#!/bin/sh
cp /autograder/submission/answer.py /tmp
echo '{"output": "Well <i>tried</i>", "tests": [{"name": "Adds", "score": 2, "max_score": 2},
{"name": "Divides", "score": 1, "max_score": 3, "output": "Off by one"},
{"name": "Rounds", "score": 0, "max_score": 1, "output": "A secret reason", "visibility": "hidden"}]}' > /autograder/results/results.json`
	site := webtest.Start(t)
	site.StartWorker(t, "python")
	grace, ada := signedIn(t, site, "grace", access.Instructor), signedIn(t, site, "ada", access.Student)
	grace.send("/problems/new", []string{"kind", "unit_tests", "title", "Sums"}, sentFile{"unit_tests.upload", "run_autograder", script}).has("Recognise it: Gradescope")
	b := openAs(t, site, "grace", "/problems/sums/publish")
	b.Click("Check and publish")
	b.Await("Students have this version")
	b.Click("Tests")
	b.Fill("Points for a full score", "6")
	b.PressEnter()
	b.See("Changed 1 test")
	b.Audit("grader-total")

	b.SignIn("ada", webtest.Password, "/problems/sums")
	b.Await("Hand in\nanswer.py")
	b.PasteCode("x = 1")
	b.Toggle("#submit-code")
	b.Await("3 of 6 points")
	b.See("Well <i>tried</i>", "Divides", "1 of 3", "Off by one", "Rounds")
	b.Audit("grader-result")
	result := ada.get("/submissions").find(`href="(/submissions/[0-9a-f-]+)"`)
	ada.get(result).has("Off by one").lacks("A secret reason")
	grace.get(result).has("A secret reason")
}

func TestUnitTestsInAnAssignmentAndAnExam(t *testing.T) {
	t.Parallel()
	const editor, assertion = "/courses/cs1/assignments/lab/problems/stack", "assertIsNone"
	site := webtest.Start(t)
	site.StartWorker(t, "python")
	teacher, student := site.AddUser(t, "grace", access.Instructor), site.AddUser(t, "ada", access.Student)
	grace, ada := visitor(t, site), visitor(t, site)
	grace.signIn("grace", webtest.Password)
	ada.signIn("ada", webtest.Password)
	grace.post("/problems/new", "kind", "unit_tests", "title", "Stack",
		"unit_tests.source", program(t, "stack/test_basic.py"), "unit_tests.source.path", "test_basic.py", "unit_tests.source.visible", "0",
		"solutions[0].expect", "accepted", "solutions[0].source", program(t, "stack/stack.py"), "solutions[0].source.path", "stack.py")
	grace.get("/problems/stack/tests").has("No tests yet").lacks("Add a test", "Import tests", "Groups and points")
	check, err := site.App.Catalog.Publish(t.Context(), teacher.Actor, "stack")
	must(t, err)
	_, err = site.App.Catalog.AwaitPublication(t.Context(), check, 5*time.Minute)
	must(t, err)
	course := site.AddCourse(t, "cs1", teacher, student)
	site.AddAssignment(t, store.CreateAssignmentParams{CourseID: course, Slug: "lab"}, "stack")

	// Two instructors change points from the same form.
	form := grace.get("/problems/stack/tests")
	fields := form.all(`name="(points\.[^"]+)"`)
	grace.send("/problems/stack/tests/points", form.filled("every", fields[0], "5")).has("Changed 1 test")
	merged := grace.send("/problems/stack/tests/points", form.filled("every", fields[1], "3")).is(409)
	grace.send("/problems/stack/tests/points", merged.filled("every")).has("Total points: 9,")

	page := ada.get(editor).has(assertion, `value="stack.py"`).lacks(`name="inputs"`)
	ada.get(html.UnescapeString(page.find(`href="([^"]*starter.zip[^"]*)"`))).is(200).has("test_basic.py")
	ada.send(editor+"/code", []string{"language", "python", "named", "true"}, sentFile{"file", "mine.py", "# my code"}).
		is(422).has("stack.py", "no attempt was used", "# my code")
	wrong := []string{"language", "python", "source", strings.Replace(program(t, "stack/stack.py"), "else None", "else 7", 1), "source.path", "stack.py"}
	ada.post(editor+"/run", wrong...).has("2 of 3 passed", "7 is not None")

	site.AddAssignment(t, store.CreateAssignmentParams{CourseID: course, Slug: "final", Exam: true}, "stack")
	const exam = "/courses/cs1/assignments/final/problems/stack"
	ada.get(exam).is(200).lacks(assertion)
	ada.post(exam+"/run", wrong...).has("test_pop_of_nothing_is_none").lacks(assertion, "7 is not None", "Wrong answer")
}
