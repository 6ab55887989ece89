package unittests

import (
	"cmp"
	"strings"

	"gavel/judge"
	"gavel/problems"
	"gavel/problems/frameworks"
	"gavel/problems/signatures"
	"gavel/web/internal/pages/problemform"
	"gavel/web/internal/pages/ui"
)

const (
	suiteSet         = "unit_tests"
	languageField    = "unit_tests.language"
	frameworkField   = "unit_tests.framework"
	environmentField = "unit_tests.environment"
	runSkippedField  = "unit_tests.run_skipped"
	optionsField     = "unit_tests.options"
	timeField        = "limits.time_ms"
	memoryField      = "limits.memory_mb"
)

// Blank leaves everything to be recognised.
func (Kind) Blank() problems.Problem {
	return problems.Problem{Signature: signatures.TextSignature(), UnitTests: &problems.UnitTests{}}
}

// Fill writes the files and the settings.
func (k Kind) Fill(f *problemform.Form, problem problems.Problem) {
	suite := problem.UnitTests
	f.FillSuite(suiteSet, suite.Files)
	f.Set(languageField, suite.Language)
	f.Set(environmentField, suite.Environment)
	f.Set(optionsField, strings.Join(suite.Options, " "))
	if problem.Limits.TimeMS == 0 || f.Stored.Slug == "" {
		f.Set(timeField, "")
	}
	if f.Stored.Slug == "" {
		f.Set(memoryField, "")
	}
	if !suite.Recognised {
		f.Set(frameworkField, suite.Framework)
	}
	if suite.RunSkipped {
		f.Set(runSkippedField, "true")
	}
}

// Read changes the options only if their field changed, because one of them may hold a space.
func (k Kind) Read(r *problemform.Reader, problem *problems.Problem) {
	suite := *cmp.Or(problem.UnitTests, k.Blank().UnitTests)
	suite.Files, suite.Language = r.Suite(suiteSet, suite.Files), k.Language(r.Form)
	suite.Environment, suite.RunSkipped = r.Line(environmentField), r.Has(runSkippedField)
	if suite.Recognised = r.Line(frameworkField) == ""; !suite.Recognised {
		suite.Framework = r.Line(frameworkField)
	}
	if options := r.Line(optionsField); options != strings.Join(suite.Options, " ") {
		suite.Options = strings.Fields(options)
	}
	if !r.Has(suiteSet + ".source") { // a preview, which is sent no code
		problem.Solutions = r.Stored.Solutions
	}
	problem.Signature, problem.UnitTests = signatures.TextSignature(), &suite
}

// Suite is the set of test and support files.
func (Kind) Suite() string { return suiteSet }

// Language is the chosen one, or else that of the solution, the starter or the tests.
func (Kind) Language(f *problemform.Form) string {
	if chosen := f.Line(languageField); chosen != "" {
		return chosen
	}
	for _, set := range []string{problemform.Row(problemform.Solutions, 0), problemform.StarterFiles} {
		if language, ok := judge.LanguageOfFiles(f.Files(set).Names()...); ok {
			return language.ID
		}
	}
	framework, known := frameworks.Named(f.Line(frameworkField))
	if !known {
		framework, known = frameworks.Recognise("", f.Files(suiteSet))
	}
	if known && !framework.IsScript() {
		return framework.Languages[0]
	}
	return ""
}

// Offers every programming language, since a grader that is a script takes any.
func (Kind) Offers(language judge.Language) bool { return !language.Queries }

// Starters are the author's to write.
func (Kind) Starters(problems.Problem) map[string]signatures.Signature { return nil }

// FieldWords names the suite's fields.
func (Kind) FieldWords() []string {
	return []string{suiteSet + ".source", "test files", optionsField, "compiler options", suiteSet + ".", ""}
}

const recognised = "Recognise it from the files"

func (k Kind) languageOptions() []ui.Option {
	options := []ui.Option{{Label: recognised}}
	for _, language := range judge.Languages() {
		if k.Offers(language) {
			options = append(options, ui.Option{Value: language.ID, Label: language.Name})
		}
	}
	return options
}

func frameworkOptions(stored *problems.UnitTests) []ui.Option {
	options := []ui.Option{{Label: recognised}}
	for _, framework := range frameworks.All {
		options = append(options, ui.Option{Value: framework.ID, Label: framework.Name})
		if stored != nil && stored.Recognised && stored.Framework == framework.ID {
			options[0].Label = "Recognise it: " + framework.Name
		}
	}
	return options
}
