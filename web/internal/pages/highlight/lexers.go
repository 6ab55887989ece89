package highlight

import (
	"strings"
	"sync"

	"github.com/alecthomas/chroma/v2"
)

// The rules are Gavel's own because chroma's come only all together, and are read at each start of the binary.
// Anything left open ends with its line or the file, so that no source makes a pattern search twice.
const (
	slashComment = `//[^\n]*|/\*[\s\S]*?(?:\*/|\z)`
	doubleQuoted = `"(?:\\[\s\S]|[^"\\\n])*"?`
	singleQuoted = `'(?:\\[\s\S]|[^'\\\n])*'?`
	tripleQuoted = `"""[\s\S]*?(?:"""|\z)`
	backQuoted   = "`[^`]*`?"
	character    = `'(?:\\[^\n][^'\n]{0,8}|[^'\\\n])'` // not a lifetime, as in Rust's &'a

	cKeywords = `break case const continue default do else enum extern for goto if inline return sizeof static struct switch
		typedef union volatile while`
	cTypes = `bool char double float int int32_t int64_t long short signed size_t uint32_t uint64_t unsigned void`
)

type grammar struct{ comment, directive, text, keywords, types, constants string }

var grammars = map[string]grammar{
	"python": {
		comment: `#[^\n]*`, text: tripleQuoted + `|'''[\s\S]*?(?:'''|\z)|` + doubleQuoted + "|" + singleQuoted,
		keywords: `and as assert async await break class continue def del elif else except finally for from global if import
			in is lambda nonlocal not or pass raise return try while with yield`,
		types: "bool dict float int list set str tuple", constants: "True False None",
	},
	"c": {
		comment: slashComment, directive: `#[ \t]*\w*`, text: doubleQuoted + "|" + character,
		keywords: cKeywords, types: cTypes, constants: "true false NULL",
	},
	"cpp": {
		comment: slashComment, directive: `#[ \t]*\w*`, text: doubleQuoted + "|" + character,
		keywords: cKeywords + ` auto catch class constexpr decltype delete friend namespace new noexcept operator override
			private protected public template this throw try typename using virtual`,
		types: cTypes + " string vector", constants: "true false NULL nullptr",
	},
	"java": {
		comment: slashComment, directive: `@\w+`, text: tripleQuoted + "|" + doubleQuoted + "|" + character,
		keywords: `abstract assert break case catch class continue default do else enum extends final finally for if implements
			import instanceof interface new package private protected public record return static super switch this throw
			throws try var while`,
		types: "boolean byte char double float int long short void", constants: "true false null",
	},
	"go": {
		comment: slashComment, text: backQuoted + "|" + doubleQuoted + "|" + character,
		keywords: `break case chan const continue default defer else fallthrough for func go goto if import interface map
			package range return select struct switch type var`,
		types: "any bool byte error float64 int int32 int64 rune string uint uint32 uint64", constants: "true false nil iota",
	},
	"javascript": {
		comment: slashComment, text: backQuoted + "|" + doubleQuoted + "|" + singleQuoted,
		keywords: `async await break case catch class const continue default delete do else export extends finally for function
			if import in instanceof let new of return static super switch this throw try typeof var while yield`,
		constants: "true false null undefined NaN Infinity",
	},
	"rust": {
		comment: slashComment, text: doubleQuoted + "|" + character,
		keywords: `as break const continue crate dyn else enum fn for if impl in let loop match mod move mut pub ref return
			self static struct trait type unsafe use where while`,
		types: "bool char f32 f64 i8 i16 i32 i64 i128 isize str u8 u16 u32 u64 u128 usize", constants: "true false",
	},
}

var lexers = sync.OnceValue(func() map[string]chroma.Lexer {
	all := map[string]chroma.Lexer{}
	for language, g := range grammars {
		all[language] = chroma.Coalesce(chroma.MustNewLexer(&chroma.Config{Name: language}, g.rules))
	}
	return all
})

func (g grammar) rules() chroma.Rules {
	var root []chroma.Rule
	add := func(pattern string, kind chroma.TokenType) {
		if pattern != "" {
			root = append(root, chroma.Rule{Pattern: pattern, Type: kind})
		}
	}
	add(`[\s(),.:;=\[\]{}]+`, chroma.Text)
	add(g.comment, chroma.Comment)
	add(g.text, chroma.String)
	add(g.directive, chroma.Keyword)
	add(anyOf(g.keywords), chroma.Keyword)
	add(anyOf(g.constants), chroma.Number)
	add(anyOf(g.types), chroma.KeywordType)
	add(`\d\w*(?:\.\d\w*)?`, chroma.Number)
	add(`[A-Z]+[a-z]\w*`, chroma.KeywordType)
	add(`(?>\w+)(?=!?\()`, chroma.NameFunction)
	add(`\w+|.`, chroma.Text)
	return chroma.Rules{"root": root}
}

func anyOf(words string) string {
	if words == "" {
		return ""
	}
	return `(?:` + strings.Join(strings.Fields(words), "|") + `)\b`
}
