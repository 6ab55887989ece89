package judge

import (
	"regexp"
	"strings"
)

// Web pages, slides and PDFs give these to whoever copies code from them.
const (
	wideSpace  = `[\x{a0}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]`
	emptySpace = `[\x{200b}\x{2060}\x{feff}]`
)

// A literal matches even if it is not closed, so that no stretch of a source is read twice.
const (
	slashComments = `//.*|/\*(?s:.*?)(?:\*/|$)`
	doubleQuoted  = `"(?:\\(?s:.)|[^"\\\n])*"?`
	tripleQuoted  = `"""(?s:\\.|[^\\])*?(?:"""|\\?$)`
	character     = `'(?:\\.[^'\n]{0,9}|[^'\\\n])'` // which a lifetime or a digit separator is not
)

var (
	oddSpace   = regexp.MustCompile(wideSpace + "|" + emptySpace)
	isWide     = regexp.MustCompile("^" + wideSpace)
	isOddSpace = regexp.MustCompile("^(?:" + oddSpace.String() + ")")
)

// spacesAndLiterals match, by language, an odd space or a stretch in which one is meant. JavaScript reads most of them
// as spaces by itself.
var spacesAndLiterals = map[string]*regexp.Regexp{
	"python": orOddSpace(`#.*`, tripleQuoted, `'''(?s:\\.|[^\\])*?(?:'''|\\?$)`, doubleQuoted, `'(?:\\(?s:.)|[^'\\\n])*'?`),
	"c":      orOddSpace(slashComments, doubleQuoted, character),
	"cpp":    orOddSpace(slashComments, `R"\((?s:.*?)(?:\)"|$)`, `R"\w+\((?s:.*?)(?:\)\w+"|$)`, doubleQuoted, character),
	"java":   orOddSpace(slashComments, tripleQuoted, doubleQuoted, character),
	"go":     orOddSpace(slashComments, "`[^`]*`?", doubleQuoted, character),
	"sql":    orOddSpace(`--.*|/\*(?s:.*?)(?:\*/|$)`, `'[^']*'?`, `"[^"]*"?`),
	"rust":   orOddSpace(slashComments, `r##"(?s:.*?)(?:"##|$)`, `r#"(?s:.*?)(?:"#|$)`, `r"[^"]*"?`, `"(?s:\\.|[^"\\])*"?`, character),
}

func orOddSpace(literals ...string) *regexp.Regexp {
	return regexp.MustCompile(strings.Join(literals, "|") + "|" + oddSpace.String())
}

// plainSpaces mends the invisible characters that a compiler would refuse. Strings and comments keep theirs.
func plainSpaces(language string, source []byte) []byte {
	tokens := spacesAndLiterals[language]
	if tokens == nil || !oddSpace.Match(source) {
		return source
	}
	return tokens.ReplaceAllFunc(source, func(token []byte) []byte {
		switch {
		case isWide.Match(token):
			return []byte(" ")
		case isOddSpace.Match(token):
			return nil
		}
		return token
	})
}
