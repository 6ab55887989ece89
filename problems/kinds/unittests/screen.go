package unittests

import (
	"bytes"
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"gavel/problems"
)

// Screen refuses code that lacks a file or a class which the tests need, or that misspells a function of theirs.
// A function that is just not written yet is let through, since the other tests may pass.
func (Kind) Screen(p problems.Problem, code problems.Code) error {
	code = Arrange(p, code)
	if copied := copiedByAutograder(p); len(copied) > 0 && !slices.ContainsFunc(copied, func(name string) bool { return code.Has(name) }) {
		return errMissing(copied[0], code)
	}
	suite := kept(p.UnitTests.Inline(), IsSource)
	used, imported := wordsIn(suite, withoutProse), wordsIn(suite, importsIn)
	own := kept(code, func(file problems.SourceFile) bool { return IsSource(file) && !suite.Has(file.Name) })
	written := wordsIn(own, withoutProse)
	_, solved := p.Reference()
	for _, file := range kept(Original(p), func(file problems.SourceFile) bool { return IsSource(file) && !suite.Has(file.Name) }) {
		stem, _, _ := strings.Cut(path.Base(file.Name), ".")
		isNeeded := imported[stem] || path.Ext(file.Name) == ".java" && used[stem]
		if !code.Has(file.Name) && (isNeeded || solved && p.StarterFiles.Has(file.Name)) {
			return errMissing(file.Name, own)
		}
		for _, match := range definition.FindAllSubmatch(withoutProse(file), -1) {
			name, isClass := string(match[1])+string(match[2]), match[1] != nil
			if !used[name] || written[name] || definedIn(suite, name) {
				continue
			}
			if err := errMisnamed(name, isClass && isNeeded, file.Name, own, used); err != nil {
				return err
			}
		}
	}
	return nil
}

func errMissing(name string, own problems.Code) error {
	if len(own) == 0 {
		return problems.RefuseCode("the tests need the file %s, which is missing", problems.QuoteName(name))
	}
	return problems.RefuseCode("the tests need the file %s, but you handed in only %.300s: rename your file, or add that one",
		problems.QuoteName(name), strings.Join(own.Names(), ", "))
}

// errMisnamed is nil for a name that may be missing, unless the code has one that is nearly the same.
func errMisnamed(name string, required bool, file string, own problems.Code, used map[string]bool) error {
	for _, other := range definitionsIn(own) {
		if loose(other) == loose(name) && !used[other] {
			return problems.RefuseCode("the tests need %s in %s, but your code calls it %s: rename it", name, problems.QuoteName(file), other)
		}
	}
	if !required {
		return nil
	}
	has := cmp.Or(strings.Join(definitionsIn(own), ", "), "nothing")
	return problems.RefuseCode("the tests need a class called %s in %s, but your code defines %.300s: check the spelling, or add that class",
		name, problems.QuoteName(file), has)
}

func loose(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

var (
	// definition matches a class or a function that is not indented, and so stands at the top of its file.
	definition = regexp.MustCompile(`(?m)^(?:(?:public|export|pub|abstract|final|async) +)*(?:(?:class|struct|interface|enum|record|trait|type) +(\w+)|(?:def|func|function|fn) +(\w+))`)
	importLine = regexp.MustCompile(`(?m)^\s*(?:import|from|#\s*include|\} *from)\b.*|\brequire\(.*`)
	word       = regexp.MustCompile(`[\w-]+`)
	identifier = regexp.MustCompile(`\w+`)

	quoted      = `"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`
	pythonProse = regexp.MustCompile(`(?s:""".*?"""|'''.*?''')|#.*|` + quoted)
	otherProse  = regexp.MustCompile(`(?s:/\*.*?\*/)|//.*|` + quoted)
)

// withoutProse leaves comments and strings out.
func withoutProse(file problems.SourceFile) []byte {
	if path.Ext(file.Name) == ".py" {
		return pythonProse.ReplaceAll(file.Data, nil)
	}
	return otherProse.ReplaceAll(file.Data, nil)
}

func importsIn(file problems.SourceFile) []byte {
	return bytes.Join(importLine.FindAll(file.Data, -1), []byte("\n"))
}

func wordsIn(files problems.Code, part func(problems.SourceFile) []byte) map[string]bool {
	words := map[string]bool{}
	for _, file := range files {
		text := string(part(file))
		for _, found := range slices.Concat(word.FindAllString(text, -1), identifier.FindAllString(text, -1)) {
			words[found] = true
		}
	}
	return words
}

func definitionsIn(files problems.Code) (names []string) {
	for _, file := range files {
		for _, match := range definition.FindAllSubmatch(withoutProse(file), -1) {
			names = append(names, string(match[1])+string(match[2]))
		}
	}
	return names
}

func definedIn(files problems.Code, name string) bool {
	return slices.Contains(definitionsIn(files), name)
}

func kept(files problems.Code, keep func(problems.SourceFile) bool) problems.Code {
	return slices.DeleteFunc(slices.Clone(files), func(file problems.SourceFile) bool { return !keep(file) })
}
