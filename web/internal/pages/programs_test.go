package pages_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gavel/problems"
	"gavel/web/internal/app/access"
	"gavel/web/internal/browsertest"
	"gavel/web/internal/pages/kinds"
	"gavel/web/internal/webtest"
)

func storedProblem(t *testing.T, site *webtest.Site, slug string) problems.Problem {
	t.Helper()
	definition, err := site.App.Catalog.GetDefinition(t.Context(), access.Operator, slug)
	must(t, err)
	return definition.Problem
}

func TestProgramsOfSeveralFilesInBrowser(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	problem := kinds.Named("stdio").Blank()
	problem.Title, problem.Statement = "Echo", "Print it."
	problem.Solutions = []problems.Solution{{Program: problems.Program{Language: "python", Entry: "start.py", Code: problems.Code{
		{Name: "data/table.bin", Data: []byte("\x00\xff\r\n")}, {Name: "data/words.txt", Data: []byte("\none\r\ntwo\r")},
		{Name: "empty.py", Data: []byte{}}, {Name: "start.py", Data: []byte("print('</textarea>')\n")},
	}}}}
	_, err := site.App.Catalog.CreateProblemIn(t.Context(), site.AddUser(t, "grace", access.Instructor).Actor, "", "echo", problem)
	must(t, err)
	before := storedProblem(t, site, "echo").Solutions

	b := openAs(t, site, "grace", "/problems/echo/edit")
	b.Set("title", "Echo twice")
	b.Toggle(".save-bar :nth-child(2)")
	b.Await("Saved as version 2")
	if after := storedProblem(t, site, "echo").Solutions; !reflect.DeepEqual(after, before) {
		t.Fatalf("the solution was %q, and is %q", before[0].Code, after[0].Code)
	}

	b.Toggle(".solution [name=add_file]")
	b.Fill("File name", "lib/util.py")
	b.Toggle(".solution [data-part=confirm]")
	b.PasteCodeInto("solutions[0].source", "x = 1\n")
	b.Toggle("[value=add-wrong]")
	b.Await("Solution 2")
	archive := filepath.Join(t.TempDir(), "greedy.zip")
	must(t, os.WriteFile(archive, zipOf(t, map[string]string{"greedy/main.c": "int main;", "greedy/util.h": "int x;", "greedy/main.o": "?"}), 0o600))
	b.Upload("Upload files or a zip for solution 2", archive)
	b.Await("Loaded greedy.zip as C. Left out: main.o.")
	b.Audit("author-files")
	b.Toggle(".save-bar :nth-child(2)")
	b.Await("Saved as version 3")
	after := storedProblem(t, site, "echo").Solutions
	want := slices.Insert(slices.Clone(before[0].Code), 3, problems.SourceFile{Name: "lib/util.py", Data: []byte("x = 1\n")})
	if !reflect.DeepEqual(after[0].Code, want) || after[0].Entry != "start.py" || after[1].Language != "c" || !slices.Equal(after[1].Code.Names(), []string{"main.c", "util.h"}) {
		t.Errorf("the solutions are %+v", after)
	}
}

func TestProgramsOfSeveralFilesWithoutScripts(t *testing.T) {
	t.Parallel()
	const source, upload = "solutions[0].source", "solutions[0].upload"
	site := webtest.Start(t)
	c := signedIn(t, site, "grace", access.Instructor)
	form := func(fields ...string) []string { return append(stdioForm("Echo", "Text", "# mine"), fields...) }
	twoFiles := func(second string) []string {
		return form(source+".path", "main.py", source, "# more", source+".path", second)
	}

	c.post("/problems/new", form("add_file", source)...).is(200).at("/problems/new").has("Name of file 2", "# mine")
	c.post("/problems/new", twoFiles("../up.py")...).is(422).has(`id="solutions[0].source-error"`, "leaves the project", "# mine", "# more")
	c.send("/problems/new", form(), sentFile{upload, "a.zip", "no zip"}).is(422).has("The upload was refused", "a.zip", "# mine").lacks(`name="encoding"`)
	latin := sentFile{upload, "util.py", "# Gr\xf6\xdfe"}
	c.send("/problems/new", form(), latin).is(422).has(`name="encoding"`, "# mine")
	c.send("/problems/new", append(twoFiles("util.py"), "do", "upload", "encoding", "windows-1252"), latin).is(200).has("# mine", "# Größe").lacks("# more")

	var most []string // more parts than net/http takes by default
	for _, role := range []string{"generator", "stdio.input_validators[0]", "stdio.output_validators[0]"} {
		most = append(most, role+".language", "python", role+".entry", "0.py")
		for i := range problems.MaxCodeFiles {
			most = append(most, role+".source", "pass", role+".source.path", fmt.Sprint(i, ".py"))
		}
	}
	opened := append(c.send("/problems/new", form(most...)).is(200).has("Saved as version 1").openedWith(), "version", "1")
	if files := len(storedProblem(t, site, "echo").Generator.Code); files != problems.MaxCodeFiles {
		t.Errorf("the generator has %d files", files)
	}

	// Two authors change one program: first different files of it, then the same file.
	edit := func(from []string, files ...string) page {
		fields := []string{"generator.language", "python"}
		for i := 0; i < len(files); i += 2 {
			fields = append(fields, "generator.source.path", files[i], "generator.source", files[i+1])
		}
		return c.post("/problems/echo/edit", slices.Concat(from, form(fields...))...)
	}
	opened = append(edit(opened, "main.py", "# main", "util.py", "# old").has("Saved as version 2").openedWith(), "version", "2")
	edit(opened, "main.py", "# main", "util.py", "# theirs").has("Saved as version 3")
	edit(opened, "main.py", "# main", "util.py", "# old", "notes.txt", "").is(409).
		has("changed the file util.py. The form now has their change", "# theirs</textarea>", `value="notes.txt"`, "# main").lacks("# old")
	edit(opened, "main.py", "# main", "util.py", "# my util").is(409).has("changed the file util.py. The form has your files", "# my util").lacks("# theirs")
}

func TestNeitherAnUploadNorADraftLosesAnAuthorsCode(t *testing.T) {
	t.Parallel()
	const source, edit = "solutions[0].source", "/problems/echo/edit"
	site := webtest.Start(t)
	c := signedIn(t, site, "grace", access.Instructor)
	c.post("/problems/new", stdioForm("Echo", "Text", "# saved")...).has("Saved as version 1")
	b := browsertest.New(t, site.URL)
	b.SignIn("grace", webtest.Password, edit)
	b.LeaveWithoutAsking()
	wantSource := func(want string) {
		t.Helper()
		if got := b.CodeOf(source); got != want {
			t.Fatalf("the solution is %q, want %q", got, want)
		}
	}
	wantOffers := func(gists ...string) {
		t.Helper()
		offers := b.Texts(".draft-notice")
		if !slices.EqualFunc(offers, gists, strings.Contains) {
			t.Fatalf("the offers are %q, want %q", offers, gists)
		}
	}

	b.PasteCodeInto(source, "# typed")
	b.Upload("Upload files or a zip for solution 1", saved(t, "other.py", "# uploaded"))
	b.Await("Your code from before other.py")
	b.Audit("author-upload-undo")
	b.Reload()
	wantOffers("# uploaded")
	b.PasteCodeInto(source, "# past the offer")
	b.Click("Bring them back")
	wantSource("# uploaded")
	wantOffers("# past the offer")
	b.Audit("author-draft-offer")
	b.Toggle("[value^=swap]")
	b.Await("The code that was here")
	wantSource("# typed")

	b.PasteCodeInto(source, "# newest")
	b.Reload()
	wantOffers("# newest", "# past the offer")
	b.Click("Bring them back")
	wantSource("# newest")

	c.post(edit, append(stdioForm("Echo", "Text", "# theirs"), "version", "1")...).has("Saved as version 2")
	b.Toggle(".save-bar :nth-child(2)")
	b.Await("Their code")
	b.Toggle("[value^='swap 1']")
	b.Await("Unsaved changes")
	wantSource("# theirs")
}

func TestAReferenceOfSeveralFilesAnswersTests(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	site.StartWorker(t, "python")
	c := signedIn(t, site, "grace", access.Instructor)
	c.send("/problems/new", []string{
		"title", "Twice", "statement", "Double it.", "signature.name", "f", "signature.returns", "int",
		"signature.params[0].name", "n", "signature.params[0].type", "int", "solutions[0].language", "python", "solutions[0].expect", "accepted",
	},
		sentFile{"solutions[0].upload", "solution.py", "from factor import FACTOR\ndef f(n): return FACTOR * n"},
		sentFile{"solutions[0].upload", "factor.py", "FACTOR = 2"},
	).is(200).has("Saved as version 1", `value="factor.py"`)
	c.post("/problems/twice/tests", "input.n", "21").is(200).has("n = 21 gives 42")
}
