package pages_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"gavel/problems/builtin"
	"gavel/web/internal/app/access"
	"gavel/web/internal/webtest"
)

const (
	nimTests     = "/problems/nim-game/tests"
	nimImport    = nimTests + "/import"
	countPattern = `(\d+ tests, \d+ visible)`
)

func (c client) upload(path string, content []byte) page {
	c.t.Helper()
	return c.send(path, nil, sentFile{"file", "tests", string(content)})
}

func (c client) confirm(preview page) page {
	c.t.Helper()
	return c.post(preview.path, "previewed", preview.find(`name="previewed" value="([^"]+)"`))
}

// lastPage follows a list to its end.
func (c client) lastPage(path string) page {
	c.t.Helper()
	current := c.get(path)
	if next := current.all(nextPagePattern); next != nil {
		return c.lastPage(next[0])
	}
	return current
}

func TestAddShowHideAndRemoveATest(t *testing.T) {
	site := webtest.Start(t)
	c, student := signedIn(t, site, "grace", access.Instructor), signedIn(t, site, "ada", access.Student)
	before := c.get(nimTests).find(countPattern)
	c.post(nimTests, "input.n", "123456", "preview", "true").is(200).has("The test&#39;s answer", `value="123456"`, before)
	c.post(nimTests, "input.n", "123456", "expected", "true").is(422).has("given as true", "answers false", before)
	c.post(nimTests, "input.n", "0").is(422).has(`id="input.n-error"`, before)
	c.post(nimTests, "input.n", "123456").has("n = 123456 gives false").lacks(before)
	c.post(nimTests, "input.n", "123456").has("already a test")

	act := func(verb string) page {
		actions := c.lastPage(nimTests).all(`action="([^"]+/` + verb + `[^"]*)"`)
		return c.post(actions[len(actions)-1]).is(200)
	}
	studentsSheet := func() page { return student.post("/problems/nim-game/sheets", "from", "tests") }
	studentsSheet().lacks("n = 123456<")
	act("show").has("n = 123456<", "First page")
	studentsSheet().has("n = 123456<")
	act("hide")
	studentsSheet().lacks("n = 123456<")
	act("remove").has(before).lacks("n = 123456<")
}

func TestALongInputIsShortenedAndOpens(t *testing.T) {
	c := signedIn(t, webtest.Start(t), "grace", access.Instructor)
	const path = "/problems/predict-the-winner/tests"
	long := "[" + strings.Repeat("7654321,", 19) + "1]"
	c.post(path, "input.nums", long).is(200)
	c.lastPage(path).has("…</code>", "<pre>nums = "+long+"</pre>").lacks(long + "</code>")
}

func TestTheImportPagesExamplesImport(t *testing.T) {
	c := signedIn(t, webtest.Start(t), "grace", access.Instructor)
	for _, definition := range builtin.All() {
		form := c.get("/problems/" + definition.Slug + "/tests/import")
		examples := form.all(`<pre>([^<]+)`)
		if len(examples) != 3 {
			form.fail("%d examples, want 3", len(examples))
		}
		for _, example := range examples {
			c.post(form.path, "text", example).is(200).has("0 new, 1 duplicate")
		}
	}
}

func TestImportIsAllOrNothing(t *testing.T) {
	c := signedIn(t, webtest.Start(t), "grace", access.Instructor)
	before := c.get(nimTests).find(countPattern)
	const pasted = "n\r\n7001\r\n0\r\n7002\r\nmany"
	c.post(nimImport, "text", pasted).is(422).has("Line 3:", "Line 5:", pasted).lacks("Line 2:")
	c.post(nimImport, "text", " ").is(422).has("Paste some tests")
	c.post(nimImport, "previewed", "!").is(422)
	c.upload(nimImport, nil).is(422)
	preview := c.post(nimImport, "text", "n = 7001\nn = 7002").is(200).has("Import 2 tests")
	c.get(nimTests).has(before)
	c.confirm(preview).at(nimTests).has("Imported 2 tests.")
}

func TestALargeUTF16UploadSurvivesItsPreview(t *testing.T) {
	c := signedIn(t, webtest.Start(t), "grace", access.Instructor)
	var text strings.Builder
	text.WriteString("\ufeffN\tExpected\r\n")
	for n := 500_000; n < 510_000; n++ {
		fmt.Fprintf(&text, "%d\t%t\r\n", n, n%4 != 0)
	}
	var file []byte
	for _, unit := range utf16.Encode([]rune(text.String())) {
		file = append(file, byte(unit), byte(unit>>8))
	}
	c.confirm(c.upload(nimImport, file).is(200).has("9950 more rows")).has("Imported 10000 tests.")
}
