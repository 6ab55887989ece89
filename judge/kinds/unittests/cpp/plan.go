package cpp

import (
	"regexp"
	"slices"

	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/languages/gcc"
	"gavel/judge/languages/kit"
	"gavel/problems"
)

// plan sorts a project's sources by their part in the program, in place of the project's own build files.
type plan struct {
	// files are all but a bundled framework's, the instructor's first.
	files, suite problems.Code
	tests        problems.Code
	// starter is an instructor's file without tests whose main function runs them, if there is one.
	starter problems.Code
	// parts are linked with the tests.
	parts problems.Code
	// programs have a main function of their own. They are linked only if something is missing without them.
	programs problems.Code
}

var (
	mainFunction = regexp.MustCompile(`\b(?:int|auto|void)\s+(main)\s*\(`)
	startsTests  = regexp.MustCompile(`\bRUN_ALL_TESTS\b|\bCatch::Session\b|\bSession\b[\s\S]*\.run\(`)
	asksForMain  = regexp.MustCompile(`#\s*define\s+CATCH_CONFIG_MAIN\b`)
	// readsOptions matches a main function that is about Catch2's command line, which the runner does not have.
	readsOptions = regexp.MustCompile(`\b([cC]lara|configData|useConfigData)\b|\.(cli|config)\(`)
	directive    = regexp.MustCompile(`(?m)^\s*#.*|\s+`)
)

func matches(pattern *regexp.Regexp) func(problems.SourceFile) bool {
	return func(file problems.SourceFile) bool { return pattern.Match(gcc.Masked(file.Data)) }
}

func has(files problems.Code, file problems.SourceFile) bool {
	return slices.ContainsFunc(files, func(other problems.SourceFile) bool { return other.Name == file.Name })
}

func (f *framework) plan(project harness.Project) (p plan) {
	p.files = kit.Filter(slices.Concat(project.Suite, project.Submission), func(file problems.SourceFile) bool { return !isBundled(file) })
	p.suite = kit.Filter(p.files, func(file problems.SourceFile) bool { return has(project.Suite, file) })
	for _, file := range p.files {
		if !sourceName.MatchString(file.Name) {
			continue
		}
		code, isSuite := gcc.Masked(file.Data), has(project.Suite, file)
		switch hasMain := mainFunction.Match(code); {
		case isSuite && slices.ContainsFunc(reach(problems.Code{file}, p.suite), f.holdsTests):
			p.tests = append(p.tests, file)
		case isSuite && hasMain && startsTests.Match(code):
			if p.starter == nil && !readsOptions.Match(code) {
				p.starter = problems.Code{file}
			}
		case hasMain:
			p.programs = append(p.programs, file)
		case asksForMain.Match(code) && len(directive.ReplaceAll(code, nil)) == 0:
		default:
			p.parts = append(p.parts, file)
		}
	}
	// A source that another includes would be compiled twice.
	p.tests = p.without(p.tests, p.tests)
	p.parts = p.without(p.without(p.parts, slices.Concat(p.tests, p.starter)), p.parts)
	p.programs = p.without(p.programs, slices.Concat(p.tests, p.starter, p.parts))
	return p
}

// holdsTests also looks into headers.
func (f *framework) holdsTests(file problems.SourceFile) bool {
	return f.HoldsTests(problems.SourceFile{Name: "test.cpp", Data: file.Data})
}

// without leaves out the sources that another among the users includes.
func (p plan) without(sources, users problems.Code) problems.Code {
	var included problems.Code
	for _, user := range users {
		included = append(included, reach(problems.Code{user}, p.files)[1:]...)
	}
	return kit.Filter(sources, func(file problems.SourceFile) bool { return !has(included, file) })
}

// testsStandAlone reports whether several test files were each written to be a program.
func (p plan) testsStandAlone() bool {
	return len(kit.Filter(p.tests, func(file problems.SourceFile) bool { return matches(mainFunction)(file) || matches(asksForMain)(file) })) > 1
}

var typeDefinition = regexp.MustCompile(`(?m)^(?:class|struct)\s+(\w+)\s*[:{]`)

// testsShareAType reports whether two test files define a type of one name, which a linker would silently take for one.
func (p plan) testsShareAType() bool {
	owners := map[string]string{}
	for _, file := range p.tests {
		for _, match := range typeDefinition.FindAllSubmatch(gcc.Masked(file.Data), -1) {
			if owner, known := owners[string(match[1])]; known && owner != file.Name {
				return true
			}
			owners[string(match[1])] = file.Name
		}
	}
	return false
}
