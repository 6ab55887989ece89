package junit

import (
	"context"
	"path"
	"regexp"
	"slices"
	"strings"

	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/languages/kit"
	"gavel/problems"
)

// token matches a comment, a literal, a word or a sign. It is for the instructor's sources only: the compiler itself
// reads a student's, where an escape could hide a declaration.
var token = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|"""(?:\\.|[^\\])*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[\pL\pN_$]+|\S`)

// outline is what a source declares.
type outline struct {
	pkg string
	// types are the top-level ones.
	types   []string
	methods []method
}

// method is one with a body, in a named class. Its span has its comments and annotations.
type method struct {
	name        string
	annotations []string
	from, to    int
}

type outliner struct {
	outline
	source []byte
	spans  [][]int
	next   int
}

func outlineOf(source []byte) outline {
	o := outliner{source: source, spans: slices.DeleteFunc(token.FindAllIndex(source, -1), func(span []int) bool {
		return source[span[0]] == '/' && span[1]-span[0] > 1
	})}
	o.members(true)
	return o.outline
}

// word returns a token by its distance from the next one, or "" if there is none.
func (o *outliner) word(distance int) string {
	if i := o.next + distance; i >= 0 && i < len(o.spans) {
		return string(o.source[o.spans[i][0]:o.spans[i][1]])
	}
	return ""
}

// offset is where the last token that was read ends.
func (o *outliner) offset() int {
	if o.next == 0 {
		return 0
	}
	return o.spans[min(o.next, len(o.spans))-1][1]
}

// skip reads up to the bracket that closes the one just read.
func (o *outliner) skip() {
	for depth := 1; depth > 0 && o.word(0) != ""; o.next++ {
		switch o.word(0) {
		case "(", "{":
			depth++
		case ")", "}":
			depth--
		}
	}
}

// qualified reads a name with dots.
func (o *outliner) qualified() string {
	parts := []string{o.word(0)}
	for o.next++; o.word(0) == "."; o.next += 2 {
		parts = append(parts, o.word(1))
	}
	return strings.Join(parts, ".")
}

// members reads declarations up to the end of their class or file.
func (o *outliner) members(top bool) {
	for o.word(0) != "" {
		if o.word(0) == "}" {
			o.next++
			return
		}
		o.member(top)
	}
}

func (o *outliner) member(top bool) {
	m, isType, isField := method{from: o.offset()}, false, false
	for word := o.word(0); word != "" && word != "}"; word = o.word(0) {
		o.next++
		switch {
		case word == ";":
			return
		case word == "(":
			if m.name == "" {
				m.name = o.word(-2)
			}
			o.skip()
		case word == "{" && isType:
			o.members(false)
			return
		case word == "{":
			if o.skip(); !isField {
				m.to = o.offset()
				o.methods = append(o.methods, m)
				return
			}
		case word == "=" || isField:
			isField = true
		case word == "package":
			o.pkg = o.qualified()
		case word == "@" && o.word(0) != "interface":
			m.annotations = append(m.annotations, strings.TrimPrefix(path.Ext("."+o.qualified()), "."))
			if o.word(0) == "(" {
				o.next++
				o.skip()
			}
		case word == "class", word == "interface", word == "enum", word == "record" && (o.word(1) == "(" || o.word(1) == "<"):
			if isType = true; top {
				o.types = append(o.types, o.word(0))
			}
		}
	}
}

// Names lists a source's classes.
func (*framework) Names(file problems.SourceFile) []string {
	return append([]string{path.Base(file.Name)}, outlineOf(file.Data).types...)
}

var testAnnotations = []string{"Test", "ParameterizedTest", "RepeatedTest", "TestFactory", "TestTemplate", "Theory"}

// Redact blanks the other test methods, but for those that the rest of the file names. A static method of a test's name
// goes with it, as it makes that test's cases.
func (*framework) Redact(_ context.Context, _ *kit.Workshop, file problems.SourceFile, keep []string) ([]byte, error) {
	methods := outlineOf(file.Data).methods
	isOld := strings.Contains(string(file.Data), "TestCase")
	// A test that is inherited has its ID under the file of the subclass, so all count for a file that has none of its own.
	if own := slices.DeleteFunc(slices.Clone(keep), func(id string) bool { return !strings.HasPrefix(id, file.Name+"::") }); len(own) > 0 {
		keep = own
	}
	hidden := map[string]bool{}
	for _, m := range methods {
		isTest := isOld && strings.HasPrefix(m.name, "test") ||
			slices.ContainsFunc(m.annotations, func(name string) bool { return slices.Contains(testAnnotations, name) })
		if isTest && !slices.ContainsFunc(keep, func(id string) bool { return strings.HasSuffix(id, "."+m.name) }) {
			hidden[m.name] = true
		}
	}
	for {
		text := slices.Clone(file.Data)
		for _, m := range methods {
			if hidden[m.name] {
				harness.Blank(text[m.from:m.to])
			}
		}
		count := len(hidden)
		for _, call := range ownCall.FindAllSubmatch(text, -1) {
			delete(hidden, string(call[1]))
		}
		if len(hidden) == count {
			return text, nil
		}
	}
}

// ownCall matches a call that may be to a method of the test's own class.
var ownCall = regexp.MustCompile(`(?:[^.\w]|this\.|super\.)(\w+)\(`)
