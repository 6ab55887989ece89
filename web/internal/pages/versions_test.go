package pages_test

import (
	"fmt"
	"slices"
	"testing"

	"gavel/web/internal/app/access"
	"gavel/web/internal/pages/ui"
	"gavel/web/internal/webtest"
)

// openedWith is the field by which the page's last such form remembers what was stored.
func (p page) openedWith() []string {
	p.t.Helper()
	return []string{ui.OpenedField, p.find(`name="` + ui.OpenedField + `" value="([^"]+)"`)}
}

func stdioForm(title, statement, source string) []string {
	return []string{
		"kind", "stdio", "title", title, "statement", statement, "limits.time_ms", "2000", "limits.memory_mb", "256",
		"solutions[0].language", "python", "solutions[0].expect", "accepted", "solutions[0].source", source,
	}
}

func TestAStaleProblemFormIsStoppedAndKept(t *testing.T) {
	t.Parallel()
	const edit = "/problems/echo/edit"
	c := signedIn(t, webtest.Start(t), "grace", access.Instructor)
	opened := append(c.post("/problems/new", stdioForm("Echo", "Old text", "# code")...).is(200).openedWith(), "version", "1")
	c.post(edit, slices.Concat(opened, stdioForm("Their title", "Old text", "# their code"))...).has("Saved as version 2")

	stopped := c.post(edit, slices.Concat(opened, stdioForm("Echo", "My text", "# my code"))...).is(409).
		has("changed after you opened this form", "My text", "# my code</textarea>", `value="Their title"`, "# their code")
	c.get(edit).lacks("My text")
	again := append(stopped.openedWith(), "version", stopped.find(`name="version" value="(\d+)"`))
	c.post(edit, slices.Concat(again, stdioForm("Their title", "My text", "# my code"))...).is(200).has("Saved as version 3", "My text")

	for _, action := range []string{"publish", "drop-unfit", "discard-changes", "time-limit"} {
		c.post("/problems/echo/"+action, "version", "2", "time_ms", "500").is(409).has("it is at version 3")
	}
}

func TestAStaleGroupsFormIsStoppedAndKept(t *testing.T) {
	t.Parallel()
	c := signedIn(t, webtest.Start(t), "grace", access.Instructor)
	save := func(from page, was, name, points string) page {
		return c.post(nimTests+"/groups", append(from.openedWith(), "groups[0].was", was, "groups[0].name", name, "groups[0].points", points)...)
	}
	opened := save(c.get(nimTests), "", "Small", "10").is(200)
	save(opened, "Small", "Tiny", "10").is(200)
	stopped := save(opened, "Small", "Small", "35").is(409).has("Group 1 is now “Tiny”", `value="35"`, `name="groups[0].was" value="Tiny"`)
	save(stopped, "Tiny", "Tiny", "35").is(200).has("The groups are saved", `value="35"`)
}

func TestAnImportAsksForTheEncodingAndKeepsTheFile(t *testing.T) {
	t.Parallel()
	const path = "/problems/echo/tests/import"
	c := signedIn(t, webtest.Start(t), "grace", access.Instructor)
	c.post("/problems/new", stdioForm("Echo", "Text", "")...).is(200)
	refused := c.upload(path, []byte("input,expected\nJi\xf8\xed,4\n")).is(422).has(`id="encoding-error"`).lacks("Line 0")
	preview := c.post(path, "kept", refused.find(`name="kept" value="([^"]+)"`), "encoding", "windows-1250").is(200).has("Jiří")
	c.post(path, "previewed", preview.find(`name="previewed" value="([^"]+)"`), "encoding", preview.find(`name="encoding" value="([^"]+)"`)).
		has("Imported 1 test.", "Jiří")
}

func TestTheImportPagesExamplesImportIntoAStandardInputProblem(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	site.StartWorker(t, "python")
	c := signedIn(t, site, "grace", access.Instructor)
	for i, input := range []string{"1 2\n", "2\n  \"a\", b;\n[3\n"} {
		tests := fmt.Sprintf("/problems/echo-%d/tests", i)
		c.post("/problems/new", stdioForm(fmt.Sprint("Echo ", i), "Text", "import sys; print('  ' + sys.stdin.read(), end='')")...).is(200)
		c.get(tests).has(`href="` + tests + `/import"`)
		c.post(tests, "input", input).is(200).has("Added")
		form := c.get(tests + "/import")
		examples := form.all(`<pre>([^<]+)`)
		if len(examples) != 2 {
			form.fail("%d examples, want 2", len(examples))
		}
		for _, example := range examples {
			c.post(form.path, "text", example).is(200).has("0 new, 1 duplicate")
		}
	}
}

func TestADraftAndItsVersionsInBrowser(t *testing.T) {
	t.Parallel()
	const problem = "/problems/twice"
	site := webtest.Start(t)
	site.StartWorker(t, "python")
	c := signedIn(t, site, "grace", access.Instructor)
	c.post("/problems/new", "title", "Twice", "statement", "Double it.", "signature.name", "f", "signature.returns", "int",
		"signature.params[0].name", "n", "signature.params[0].type", "int", "signature.params[0].min", "0", "signature.params[0].max", "99",
		"solutions[0].language", "python", "solutions[0].expect", "accepted", "solutions[0].source", "def f(n): return 2 * n").is(200)
	c.confirm(c.post(problem+"/tests/import", "text", "n\n1\n2")).has("none of these tests is live")

	b := openAs(t, site, "grace", problem+"/tests")
	b.Click("Check and publish")
	b.Await("Students have this version")
	b.Visit(problem + "/edit")
	b.Set("title", "Twice over")
	b.Toggle("[value=continue]")
	b.Await("These are the tests of your draft")
	b.Fill("n", "3")
	b.Click("Add test")
	b.See("students get it when you publish")
	if got := b.Texts("tbody .badge:nth-child(2)"); !slices.Equal(got, []string{"Live", "Live", "Draft"}) {
		t.Errorf("the tests are marked %q", got)
	}
	b.Audit("tests-of-a-draft")
	b.Click("the tests of version 2")
	b.See("These are the live tests", "2 tests")

	b.Visit(problem + "/edit")
	b.PasteCodeInto("solutions[0].source", "def f(n): return 2 * m")
	b.Toggle("[value=continue]")
	b.Await("Set aside")
	b.Visit(problem + "/publish")
	b.Audit("tests-set-aside")
	b.Click("Discard the draft")
	b.See("The draft is discarded", "Students have this version")
	b.Click("Versions")
	b.Audit("versions")
	b.Click("Restore version 4")
	b.See("Version 4 is restored, with its 3 tests", "Twice over")
}
