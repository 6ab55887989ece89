package statement

import (
	"regexp"
	"strconv"
	"strings"
)

// literalMark stands on both sides of a literal's number.
const literalMark = "\x00"

// literal is text in which LaTeX's signs mean nothing.
type literal struct {
	text, language string
	isBlock        bool
}

func (c *converter) keep(l literal) string {
	c.literals = append(c.literals, l)
	return literalMark + strconv.Itoa(len(c.literals)-1) + literalMark
}

// literal finds what a reference stands for. Macros may repeat one, so each use counts as growth.
func (c *converter) literal(reference string) literal {
	number, err := strconv.Atoi(strings.Trim(reference, literalMark))
	if err != nil || !strings.HasPrefix(reference, literalMark) || number < 0 || number >= len(c.literals) {
		return literal{text: strings.ReplaceAll(reference, literalMark, "")}
	}
	if !c.grow(len(c.literals[number].text)) {
		return literal{}
	}
	return c.literals[number]
}

var (
	verbatimStart   = regexp.MustCompile(`^\{([vV]erbatim\*?|lstlisting|minted|comment)\}`)
	listingLanguage = regexp.MustCompile(`language\s*=\s*([\w+#]+)`)
)

// setAside drops comments, and puts references in the place of literals.
func (c *converter) setAside(source string) string {
	var out strings.Builder
	for s := (scanner{source}); s.rest != ""; {
		switch token := s.token(); {
		case token == "%":
			_, s.rest, _ = strings.Cut(s.rest, "\n")
			if s.rest = strings.TrimLeft(s.rest, " \t"); strings.HasPrefix(s.rest, "\n") {
				out.WriteByte('\n')
			} else if s.rest != "" && isLetter(s.rest[0]) && endsInCommand(out.String()) {
				out.WriteByte(' ')
			}
		case token == `\verb` || token == `\lstinline`:
			if s.skip("*"); token == `\lstinline` {
				s.option()
			}
			var text string
			end := strings.Replace(s.token(), "{", "}", 1)
			text, s.rest, _ = strings.Cut(s.rest, end)
			out.WriteString(c.keep(literal{text: text}))
		case (token == `\url` || token == `\href`) && !strings.HasPrefix(s.rest, "{#"):
			out.WriteString(token + "{" + c.keep(literal{text: s.argument()}) + "}")
		case token == `\begin` && verbatimStart.MatchString(s.rest):
			out.WriteString(c.verbatim(&s))
		default:
			out.WriteString(token)
		}
	}
	return out.String()
}

func (c *converter) verbatim(s *scanner) string {
	name, kept := s.argument(), literal{isBlock: true}
	if strings.HasPrefix(s.rest, "[") {
		options, _ := s.option()
		if match := listingLanguage.FindStringSubmatch(options); match != nil {
			kept.language = strings.ToLower(match[1])
		}
	}
	if name == "minted" {
		s.argument()
	}
	kept.text, s.rest, _ = strings.Cut(s.rest, `\end{`+name+"}")
	if name == "comment" {
		return ""
	}
	return c.keep(kept)
}

// endsInCommand reports whether a letter that follows would become part of a command's name.
func endsInCommand(text string) bool {
	text = text[max(0, len(text)-maxOption):]
	before := strings.TrimRightFunc(text, func(r rune) bool { return r < 0x80 && isLetter(byte(r)) })
	return before != text && strings.HasSuffix(before, `\`)
}

// macro is a command that the statement defines.
type macro struct {
	body       string
	parameters int
	// fallback, if set, makes the first parameter optional.
	fallback *string
}

// expand replaces macros and constants, in formulas too.
func (c *converter) expand(out *strings.Builder, source string, depth int) {
	for s := (scanner{source}); s.rest != ""; {
		next := s.token()
		called, isMacro := c.macros[next]
		switch {
		case next == `\newcommand` || next == `\renewcommand` || next == `\providecommand` || next == `\def`:
			c.define(&s)
		case next == `\DeclareMathOperator`:
			s.skip("*")
			name := s.argument()
			c.macros[name] = macro{body: `\operatorname{` + s.argument() + "}"}
		case next == `\constant`:
			out.WriteString(c.constant(s.argument()))
		case isMacro && depth < maxDepth && c.room > 0:
			c.expand(out, c.call(called, &s), depth+1)
			if s.rest != "" && isLetter(s.rest[0]) && endsInCommand(out.String()) {
				out.WriteByte(' ')
			}
		case isMacro:
			c.note(tooMuchGrowth)
			fallthrough
		default:
			out.WriteString(next)
		}
	}
}

func (c *converter) define(s *scanner) {
	s.skip("*")
	name := strings.TrimSpace(s.argument())
	var defined macro
	if count, found := s.option(); found {
		defined.parameters, _ = strconv.Atoi(strings.TrimSpace(count)) // what is no number means none
	}
	if fallback, found := s.option(); found {
		defined.fallback = &fallback
	}
	for s.skip("#") {
		s.token()
		defined.parameters++
	}
	defined.body, defined.parameters = s.argument(), min(defined.parameters, 9)
	if len(name) > 1 && name[0] == '\\' {
		c.macros[name] = defined
	}
}

var parameter = regexp.MustCompile(`#[1-9]`)

func (c *converter) call(called macro, s *scanner) string {
	arguments := map[string]string{}
	for i := range called.parameters {
		name := "#" + strconv.Itoa(i+1)
		if i > 0 || called.fallback == nil {
			arguments[name] = s.argument()
		} else if given, found := s.option(); found {
			arguments[name] = given
		} else {
			arguments[name] = *called.fallback
		}
	}
	if !c.grow(len(called.body) + 1) {
		return ""
	}
	return parameter.ReplaceAllStringFunc(called.body, func(name string) string {
		if !c.grow(len(arguments[name])) {
			return ""
		}
		return arguments[name]
	})
}

func (c *converter) constant(name string) string {
	value, known := c.options.Constants[name]
	if !known {
		c.note("The constant %.80q is not defined.", name)
		return name
	}
	if !c.grow(len(value)) {
		return name
	}
	return clean(value)
}

func (c *converter) grow(bytes int) bool {
	if c.room -= bytes; c.room < 0 {
		c.note(tooMuchGrowth)
	}
	return c.room >= 0
}
