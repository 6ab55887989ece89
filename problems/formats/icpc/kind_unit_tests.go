package icpc

import (
	"cmp"
	"slices"
	"strings"

	"gavel/problems"
	"gavel/problems/formats/assignment"
	"gavel/problems/frameworks"
	"gavel/problems/signatures"
)

// unitTestsFormat keeps the suite in two folders, and the settings and the tests' points in gavel.yaml.
// Solutions are filed as a function's are.
type unitTestsFormat struct{ functionFormat }

// unitTestMemoryMB leaves room for tests that were written without a limit in mind. The time limit is derived.
const unitTestMemoryMB = 1024

const visibleSuiteFolder, hiddenSuiteFolder = "tests/visible", "tests/hidden"

// unitTestsEntry is in the gavel.yaml of a package, or of an instructor's own folder.
type unitTestsEntry struct {
	Language  string `json:"language,omitempty"`
	Framework string `json:"framework,omitempty"`
	// Recognised has Framework follow the files when they are edited.
	Recognised  bool            `json:"recognised,omitempty"`
	Environment string          `json:"environment,omitempty"`
	RunSkipped  *bool           `json:"run_skipped,omitempty"`
	Options     []string        `json:"options,omitempty"`
	Code        assignment.Role `json:"code,omitempty"`
	Tests       []unitTestEntry `json:"tests,omitempty"`
}

type unitTestEntry struct {
	ID      string   `json:"id"`
	Name    string   `json:"name,omitempty"`
	Points  *float64 `json:"points,omitempty"`
	Visible bool     `json:"visible,omitempty"`
}

func (unitTestsFormat) kind() problems.Kind { return problems.UnitTestsKind }

func (unitTestsFormat) recognises(x extras) bool { return x.UnitTests != nil }

func (unitTestsFormat) readExtras(r *reader) {
	r.Problem.Signature, r.Problem.UnitTests = signatures.TextSignature(), &problems.UnitTests{}
}

func (unitTestsFormat) readSettings(r *reader, top, limits *settings) {
	if v := r.validation; v.scoring || v.interactive || v.mode == "custom" || v.flags != nil {
		top.fault("sets type, validation or validator_flags, but in a unit-test problem the test files decide")
	}
	if r.judging.Bounds != (problems.Bounds{}) {
		limits.fault("of a unit-test problem are only time_limit and memory")
	}
	r.Problem.Limits.MemoryMB = cmp.Or(r.Problem.Limits.MemoryMB, unitTestMemoryMB)
}

func (unitTestsFormat) readJudging(r *reader) {
	for _, folder := range []string{visibleSuiteFolder, hiddenSuiteFolder} {
		for _, file := range r.filesIn(folder) {
			r.addSuiteFile(file, folder == visibleSuiteFolder)
		}
	}
	slices.SortFunc(r.Problem.UnitTests.Files, func(a, b problems.SuiteFile) int { return strings.Compare(a.Name, b.Name) })
}

func (unitTestsFormat) readTests(r *reader, files []string) {
	if len(files) > 0 {
		r.fault("data", "a unit-test problem has no tests here: its test files go in %s and %s", visibleSuiteFolder, hiddenSuiteFolder)
	}
	r.settleUnitTests()
}

// settleUnitTests lets gavel.yaml have the last word, and recognises what is still open.
func (r *reader) settleUnitTests() {
	suite, stated := r.Problem.UnitTests, cmp.Or(r.extras.UnitTests, &unitTestsEntry{})
	suite.Language, suite.Environment = cmp.Or(stated.Language, suite.Language), stated.Environment
	suite.RunSkipped = *cmp.Or(stated.RunSkipped, &suite.RunSkipped)
	if stated.Options != nil {
		suite.Options = stated.Options
	}
	if err := suite.Inline().CheckNames(); err != nil {
		r.fault("the tests", "%v", err)
	}
	framework, known := frameworks.Named(cmp.Or(stated.Framework, suite.Framework))
	if stated.Framework != "" {
		suite.Recognised = stated.Recognised
	} else if !known {
		framework, known = frameworks.Recognise(suite.Language, suite.Inline())
		suite.Recognised = true
	}
	if !known {
		r.fault(gavelFile, "unit_tests.framework must name one that Gavel knows, such as pytest or junit, unless the test files show it")
		return
	}
	suite.Framework, suite.Language = framework.ID, cmp.Or(suite.Language, slices.Concat(framework.Languages, []string{"python"})[0])
	if _, known := findLanguage(suite.Language); !known && !framework.IsScript() || !framework.Tests(suite.Language) {
		r.fault(gavelFile, "unit_tests.language is %.60q, but %s tests code in %s", suite.Language, framework.Name, framework.Languages[0])
	}
	seen := map[string]bool{}
	for _, e := range stated.Tests {
		if e.ID == "" || seen[e.ID] || *cmp.Or(e.Points, new(0.0)) < 0 {
			r.fault(gavelFile, "unit_tests.tests: each needs an id of its own and points of 0 or more, unlike %.200q", e.ID)
		}
		seen[e.ID] = true
		r.Tests = append(r.Tests, Test{Name: cmp.Or(e.Name, e.ID), Visible: e.Visible, Input: signatures.Input{e.ID}, Points: cmp.Or(e.Points, new(1.0))})
	}
}

// addSuiteFile puts a large file in the store.
func (r *reader) addSuiteFile(from assignment.File, visible bool) {
	suite := r.Problem.UnitTests
	if r.suiteBytes += r.tree.files[from.Path].size; r.suiteBytes > problems.MaxSuiteBytes || len(suite.Files) == problems.MaxSuiteFiles {
		r.stop(tooLarge("with %s, the tests and their support have more than %d files or %d MiB", from.Path, problems.MaxSuiteFiles, problems.MaxSuiteBytes>>20))
		return
	}
	file := problems.SuiteFile{SourceFile: problems.SourceFile{Name: from.Name, Data: r.projectData(from)}, Visible: visible}
	if len(file.Data) > problems.MaxInlineSuiteFile {
		stored, err := r.files.Put(r.ctx, strings.NewReader(string(file.Data)))
		file.Data, file.Stored = nil, &stored
		r.stop(err)
	}
	suite.Files = append(suite.Files, file)
}

func (unitTestsFormat) describe(w *writer) {
	suite := w.Problem.UnitTests
	entry := &unitTestsEntry{
		Language: suite.Language, Framework: suite.Framework, Recognised: suite.Recognised, Environment: suite.Environment, Options: suite.Options,
	}
	if suite.RunSkipped {
		entry.RunSkipped = new(true)
	}
	for _, test := range w.Tests {
		id, _ := test.Input[0].(string)
		entry.Tests = append(entry.Tests, unitTestEntry{ID: id, Name: test.Name, Points: test.Points, Visible: test.Visible})
	}
	w.extras.UnitTests, w.Package = entry, &Package{Slug: w.Slug, Problem: w.Problem} // data holds no test
	for folder, visible := range map[string]bool{visibleSuiteFolder: true, hiddenSuiteFolder: false} {
		w.addFiles(folder, slices.DeleteFunc(slices.Clone(suite.Files), func(file problems.SuiteFile) bool { return file.Visible != visible }))
	}
}

func (unitTestsFormat) onlyForGavel() {}
