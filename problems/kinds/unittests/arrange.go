package unittests

import (
	"bytes"
	"path"
	"regexp"
	"slices"

	"gavel/problems"
	"gavel/problems/frameworks"
)

var sourceName = regexp.MustCompile(`\.(py|java|go|[cm]?jsx?|rs|c|cc|cpp|cxx|h|hh|hpp|hxx)$`)

// IsSource reports whether a file is code in a language that a framework tests.
func IsSource(file problems.SourceFile) bool { return sourceName.MatchString(file.Name) }

// Original is the reference solution, or else the starter, with its files named.
func Original(p problems.Problem) problems.Code {
	if reference, ok := p.Reference(); ok {
		return named(p, reference.Code, p.StarterFiles)
	}
	return p.StarterFiles
}

// Arrange lays a student's or an author's code out as the tests expect it. A lone source gets its name, a file that was
// handed in without its folder goes there, and the starter adds what the task does not ask anybody to change.
func Arrange(p problems.Problem, code problems.Code) problems.Code {
	original := Original(p)
	code = slices.Clone(named(p, code, slices.Concat(p.StarterFiles, original)))
	for _, wanted := range slices.Concat(original, p.StarterFiles) {
		namesakes := slices.DeleteFunc(code.Names(), func(name string) bool {
			return path.Base(name) != path.Base(wanted.Name) || original.Has(name) || p.StarterFiles.Has(name)
		})
		if len(namesakes) == 1 && !code.Has(wanted.Name) {
			code[slices.Index(code.Names(), namesakes[0])].Name = wanted.Name
		}
	}
	_, solved := p.Reference()
	for _, file := range p.StarterFiles {
		if given := solved && !isTask(original, file) || !solved && !IsSource(file); given && !code.Has(file.Name) {
			code = append(code, file)
		}
	}
	return code
}

// isTask reports whether the reference changes a starter's file.
func isTask(reference problems.Code, starter problems.SourceFile) bool {
	return slices.ContainsFunc(reference, func(file problems.SourceFile) bool {
		return file.Name == starter.Name && !bytes.Equal(file.Data, starter.Data)
	})
}

var loneNames = map[string]string{"python": ".py", "javascript": ".js", "rust": ".rs"}

// named gives a lone source the name of the first source among the models that the instructor's own files do not replace.
func named(p problems.Problem, code, models problems.Code) problems.Code {
	if code.Named() {
		return code
	}
	suite := p.UnitTests.Inline()
	for _, name := range append(models.Names(), copiedByAutograder(p)...) {
		if sourceName.MatchString(name) && path.Base(name) != "__init__.py" && (!suite.Has(name) || p.UnitTests.Framework == frameworks.Doctest) {
			return code.WithName(name)
		}
	}
	if ending, ok := loneNames[p.UnitTests.Language]; ok {
		return code.WithName("solution" + ending)
	}
	return code.WithName("solution." + p.UnitTests.Language)
}

var submittedPath = regexp.MustCompile(`(?m)^[^#\n]*?/autograder/submission/([\w./-]+\.\w+)(?:["'\s;]|$)`)

// copiedByAutograder lists the files that a Gradescope script takes from the submission by name.
func copiedByAutograder(p problems.Problem) (names []string) {
	for _, file := range p.UnitTests.Files {
		if file.Name == frameworks.GradescopeScript {
			for _, match := range submittedPath.FindAllSubmatch(file.Data, -1) {
				names = append(names, string(match[1]))
			}
		}
	}
	return names
}
