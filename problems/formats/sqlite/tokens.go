// Package sqlite reads SQLite's scripts and database files without running anything, and writes rows as text.
package sqlite

import (
	"iter"
	"regexp"
	"slices"
	"strings"
)

// token is a word, a number, a quoted text or one other character, with its place in the script.
type token struct {
	text string
	at   int
}

func (t token) is(words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(word, t.text) })
}

// name is the token without its quotes.
func (t token) name() string {
	if len(t.text) < 2 || !strings.ContainsAny(t.text[:1], "'\"`[") {
		return t.text
	}
	return strings.ReplaceAll(t.text[1:len(t.text)-1], t.text[:1]+t.text[:1], t.text[:1])
}

var tokenPattern = regexp.MustCompile(`(?s)--[^\n]*|/\*.*?(?:\*/|$)|[xX]?'(?:[^']|'')*'?|"(?:[^"]|"")*"?|` + "`[^`]*`?" +
	`|\[[^\]]*\]?|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?\b|[\w$\x{80}-\x{10FFFF}]+|\S`)

// phrase is a run of tokens.
type phrase []token

// at gives an empty token beyond either end.
func (p phrase) at(i int) token {
	if i < 0 || i >= len(p) {
		return token{}
	}
	return p[i]
}

// outside yields the positions of the tokens that no parentheses enclose, with the outermost parentheses themselves.
func (p phrase) outside() iter.Seq[int] {
	return func(yield func(int) bool) {
		depth := 0
		for i, t := range p {
			if t.is(")") {
				depth--
			}
			if depth <= 0 && !yield(i) {
				return
			}
			if t.is("(") {
				depth++
			}
		}
	}
}

// find gives the position of the first of these words outside parentheses, or -1.
func (p phrase) find(words ...string) int {
	for i := range p.outside() {
		if p[i].is(words...) {
			return i
		}
	}
	return -1
}

// items splits a list at its commas.
func (p phrase) items() (items []phrase) {
	start := 0
	for i := range p.outside() {
		if p[i].is(",") {
			items, start = append(items, p[start:i]), i+1
		}
	}
	return append(items, p[start:])
}

// bracket returns what the first parentheses hold, and what follows them.
func (p phrase) bracket() (inner, rest phrase, found bool) {
	start, end := p.find("("), p.find(")")
	if start < 0 || end < start {
		return nil, nil, false
	}
	return p[start+1 : end], p[end+1:], true
}

// String has one space wherever the script had any, or a comment.
func (p phrase) String() string {
	var text strings.Builder
	for i, t := range p {
		if i > 0 && t.at > p[i-1].at+len(p[i-1].text) {
			text.WriteByte(' ')
		}
		text.WriteString(t.text)
	}
	return text.String()
}

// statements splits a script at its semicolons, but not at those within a trigger. It leaves comments out.
func statements(script string) (all []phrase) {
	var current phrase
	for _, span := range tokenPattern.FindAllStringIndex(script, -1) {
		t := token{script[span[0]:span[1]], span[0]}
		isTrigger := current.at(0).is("CREATE") && (current.at(1).is("TRIGGER") || current.at(2).is("TRIGGER"))
		switch {
		case strings.HasPrefix(t.text, "--") || strings.HasPrefix(t.text, "/*") || t.is(";") && current == nil:
		case t.is(";") && (!isTrigger || current.at(len(current)-1).is("END") && current.at(len(current)-2).is(";")):
			all, current = append(all, current), nil
		default:
			current = append(current, t)
		}
	}
	if current != nil {
		all = append(all, current)
	}
	return all
}

// Script says what a script's statements do.
type Script struct {
	Statements int
	// Queries says that one of them is a query, and Writes that one changes rows or tables.
	Queries, Writes bool
	// Sorts says that there is an ORDER BY anywhere, and ReadsClock that the present time is asked for.
	Sorts, ReadsClock bool
}

// Survey reads a script.
func Survey(script string) (s Script) {
	for _, p := range statements(script) {
		verb := p[0]
		if verb.is("WITH") {
			verb = p.at(p.find("SELECT", "VALUES", "INSERT", "REPLACE", "UPDATE", "DELETE"))
		}
		s.Statements++
		s.Queries = s.Queries || verb.is("SELECT", "VALUES")
		s.Writes = s.Writes || verb.is("INSERT", "REPLACE", "UPDATE", "DELETE", "ALTER") || verb.is("DROP") && p.at(1).is("TABLE")
		for _, t := range p {
			s.Sorts = s.Sorts || t.is("ORDER")
			s.ReadsClock = s.ReadsClock || t.is("'now'", "CURRENT_DATE", "CURRENT_TIME", "CURRENT_TIMESTAMP")
		}
	}
	return s
}

// IsScript reports whether a text starts, after any comments, as statements that create or fill tables do.
func IsScript(text string) bool {
	const enough = 64 << 10
	all := statements(text[:min(len(text), enough)])
	return len(all) > 0 && all[0][0].is("INSERT", "REPLACE", "CREATE", "DROP", "DELETE", "PRAGMA", "BEGIN", "WITH")
}
