package icpc

import (
	"cmp"
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"

	"gavel/problems"
	"gavel/problems/formats/assignment"
	"gavel/problems/formats/icpc/internal/statement"
	"gavel/problems/signatures"
)

// maxSniffedBytes bounds all the text that is read to sort a folder.
const maxSniffedBytes = 64 << 20

// readAssignment reads an instructor's own folder as a unit-test problem.
func (r *reader) readAssignment() {
	r.readAssignmentExtras()
	folder := assignment.Folder{Name: r.tree.name, Sizes: map[string]int64{}, Text: r.sniff, Code: r.code}
	for name, e := range r.tree.files {
		folder.Sizes[name] = e.size
	}
	delete(folder.Sizes, gavelFile)
	sorted, err := assignment.Sort(folder)
	if errors.Is(err, assignment.ErrNoTests) {
		r.stop(refusal("%s is missing, so this is no problem package, and %v: they are those of unittest, pytest, doctest, JUnit, Catch2, "+
			"GoogleTest, go test, node:test, Jest and cargo test, and the graders of Gradescope and GitHub Classroom", problemFile, err))
		return
	} else if err != nil {
		r.stop(refusal("%v", err))
		return
	}
	r.Slug = sorted.Name
	r.Problem = problems.Problem{
		Title: sorted.Title, Summary: cmp.Or(r.extras.Summary, sorted.Summary), Credits: sorted.Credits,
		Signature: signatures.TextSignature(), Limits: problems.Limits{MemoryMB: unitTestMemoryMB}, UnitTests: &sorted.Settings,
	}
	r.takeFiles(sorted)
	r.Problem.Title = cmp.Or(r.Problem.Title, sorted.Name)
	for _, name := range r.tree.paths {
		if !r.used[name] {
			r.skip(name, "%s", cmp.Or(sorted.LeftOut[name], "no run needs it"))
		}
	}
}

// readAssignmentExtras reads the part of gavel.yaml that makes sense without a package around it.
func (r *reader) readAssignmentExtras() {
	var stated struct {
		Slug      string         `json:"slug"`
		Summary   string         `json:"summary"`
		UnitTests unitTestsEntry `json:"unit_tests"`
	}
	r.settings(gavelFile).decodeByJSON(&stated)
	r.extras = extras{Slug: stated.Slug, Summary: stated.Summary, UnitTests: &stated.UnitTests}
	if r.code = cmp.Or(r.code, stated.UnitTests.Code); !slices.Contains([]assignment.Role{"", assignment.Starter, assignment.Solution}, r.code) {
		r.fault("code", "must be starter or solution, not %.60q", r.code)
	}
}

// sniff reads a file for its look, without using it.
func (r *reader) sniff(name string) string {
	if r.parsed += r.tree.files[name].size; r.parsed > maxSniffedBytes {
		r.stop(tooLarge("the folder has more than %d MiB of code: give one assignment at a time", maxSniffedBytes>>20))
	}
	data := r.bytes(name)
	delete(r.used, name)
	text, err := r.toText(data)
	if err != nil {
		text = string(data)
	}
	return withLineFeeds(text)
}

func (r *reader) takeFiles(sorted *assignment.Assignment) {
	p := &r.Problem
	var solution problems.Code
	for _, file := range sorted.Files {
		taken := Taken{Path: file.Path, Role: file.Role, Reason: file.Why}
		if file.Name != file.Path {
			taken.Name = file.Name
		}
		r.Taken = append(r.Taken, taken)
		switch file.Role {
		case assignment.Statement:
			r.addToStatement(file.Path, sorted.Images)
		case assignment.Starter:
			p.StarterFiles = append(p.StarterFiles, r.projectFile(file))
		case assignment.Solution:
			solution = append(solution, r.projectFile(file))
		default:
			r.addSuiteFile(file, file.Role == assignment.VisibleTests || file.Role == assignment.VisibleSupport)
		}
	}
	slices.SortStableFunc(r.Taken, func(a, b Taken) int { return strings.Compare(a.Path, b.Path) })
	r.settleUnitTests()
	r.checkCode("the starter", p.StarterFiles)
	if r.checkCode("the solution", solution); solution != nil {
		p.Solutions = []problems.Solution{{Program: problems.Program{Language: p.UnitTests.Language, Code: solution}, Expect: problems.ExpectAccepted}}
	}
}

var firstHeading = regexp.MustCompile(`^\s*(?:\[?!\[.*\s*)*# +(.{1,100}?)[ #]*(?:\n+|$)`)

var (
	exercismAppendix = regexp.MustCompile(`(?i)^# (instructions|introduction) append\s*`)
	exercismAside    = regexp.MustCompile(`(?ms)^~{4}exercism/\w+\s*\n(.*?)\n~{4}[ \r]*$`)
)

// withoutExercismMarks drops the heading that exercism never shows, and makes quotations of its notes.
func withoutExercismMarks(text string) string {
	return exercismAside.ReplaceAllStringFunc(exercismAppendix.ReplaceAllString(text, ""), func(aside string) string {
		return "> " + strings.ReplaceAll(exercismAside.ReplaceAllString(aside, "$1"), "\n", "\n> ")
	})
}

// addToStatement adds a text with the images that it shows, or takes a PDF.
func (r *reader) addToStatement(name string, images []string) {
	p := &r.Problem
	options, folder := statement.Options{}, parent(name)
	for _, image := range images {
		if inner, ok := strings.CutPrefix(image, folder+"/"); ok || folder == "" {
			options.Files = append(options.Files, inner)
		}
	}
	var converted statement.Statement
	switch strings.ToLower(path.Ext(name)) {
	case ".pdf":
		p.StatementPDF = new(r.put(name))
		return
	case ".md", ".markdown":
		converted = statement.FromMarkdown(withoutExercismMarks(r.text(name)), options)
		if heading := firstHeading.FindStringSubmatch(converted.Markdown); heading != nil && p.Title == "" {
			converted.Title, converted.Markdown = strings.Trim(heading[1], "*_` "), converted.Markdown[len(heading[0]):]
		}
	case ".tex":
		converted = statement.FromLaTeX(r.text(name), options)
	case ".html":
		converted = statement.FromHTML(r.text(name), options)
	default:
		converted = statement.FromText(r.text(name))
	}
	if p.Title = cmp.Or(p.Title, converted.Title); p.Statement != "" {
		p.Statement += "\n"
	}
	p.Statement += converted.Markdown
	for _, image := range options.Files {
		if slices.Contains(converted.Images, image) {
			p.Images = append(p.Images, problems.Asset{Name: image, File: r.put(path.Join(folder, image))})
			r.Taken = append(r.Taken, Taken{Path: path.Join(folder, image), Role: assignment.Statement})
		}
	}
	for _, reason := range converted.Unconverted {
		r.skip(name, "%s", reason)
	}
}
