package statement

import (
	"fmt"
	"regexp"
	"strings"
)

type converter struct {
	Statement
	options  Options
	literals []literal
	macros   map[string]macro
	// room is how many bytes macros, constants and literals may still add.
	room int

	depth     int
	inCode    bool
	inTable   bool
	footnotes []string
	// float is the kind of the figure or table being read, and numbers counts each kind's captions.
	float   string
	numbers map[string]int
	labels  map[string]int
}

var plainTitle = regexp.MustCompile(`(?m)^%+\s*plainproblemname:(.*)$`)

// FromLaTeX converts the body of a LaTeX document. Formulas stay as they are, and what is not known keeps its text.
func FromLaTeX(source string, options Options) Statement {
	source = clean(source)
	c := converter{options: options, macros: map[string]macro{}, room: maxGrowth + len(source), labels: map[string]int{}}
	var expanded strings.Builder
	c.expand(&expanded, c.setAside(source), 0)
	c.room = maxGrowth + len(source)

	// As in LaTeX itself, a first pass finds the labels.
	first := c
	first.Statement = Statement{}
	first.document(expanded.String())
	c.Markdown = c.document(expanded.String())
	if title := plainTitle.FindStringSubmatch(source); title != nil {
		c.Title = strings.TrimSpace(title[1])
	}
	return c.Statement
}

func (c *converter) document(source string) string {
	c.numbers = map[string]int{}
	var marked strings.Builder
	marked.WriteString(c.convert(source))
	for i, footnote := range c.footnotes {
		marked.WriteString(block(hang(footnote, fmt.Sprintf("[^%d]: ", i+1), "    ")))
	}
	if markdown := finish(marked.String()); markdown != "" {
		return markdown + "\n"
	}
	return ""
}

// convert gives marked Markdown.
func (c *converter) convert(source string) string {
	if c.depth == maxDepth {
		c.note("What is nested over %d deep is shown as it was written.", maxDepth)
		return escape(strings.Join(strings.Fields(strings.ReplaceAll(source, literalMark, " ")), " "))
	}
	c.depth++
	defer func() { c.depth-- }()
	var out strings.Builder
	for s := (scanner{source}); s.rest != ""; {
		next := c.next(&s)
		if next == " " && strings.HasSuffix(out.String(), " ") {
			continue
		}
		if wouldMerge(out.String(), next) {
			out.WriteString("<!---->")
		}
		out.WriteString(next)
	}
	return out.String()
}

// wouldMerge reports whether Markdown reads two pieces differently once they touch.
func wouldMerge(before, after string) bool {
	if before == "" || after == "" {
		return false
	}
	last, first := before[len(before)-1], after[0]
	if len(before) > 1 && before[len(before)-2] == '\\' {
		return false
	}
	return last == first && (last == '*' || last == '`') || last == '$' && '0' <= first && first <= '9' ||
		last == '!' && first == '[' || last == ']' && first == '('
}

var ligatures = [][2]string{{"---", "—"}, {"--", "–"}, {"``", "“"}, {"''", "”"}, {"`", "‘"}, {"'", "’"}}

func (c *converter) next(s *scanner) string {
	if after := strings.TrimLeft(s.rest, " \t\n"); after != s.rest {
		if strings.Count(s.take(len(s.rest)-len(after)), "\n") > 1 {
			return gap
		}
		return " "
	}
	for _, ligature := range ligatures {
		if !c.inCode && s.skip(ligature[0]) {
			return ligature[1]
		}
	}
	switch token := s.token(); token[0] {
	case '{':
		return c.convert(s.group())
	case '}':
		return ""
	case '~':
		return "\u00a0"
	case '$':
		return c.dollars(s)
	case '\\':
		return c.command(token[1:], s)
	case literalMark[0]:
		return c.code(c.literal(token))
	default:
		return escape(token)
	}
}

func (c *converter) code(l literal) string {
	if !l.isBlock {
		return codeSpan(l.text)
	}
	if !c.inTable {
		return block(fenced(l.text, l.language))
	}
	lines := strings.Split(strings.TrimSpace(l.text), "\n")
	for i, line := range lines {
		lines[i] = codeSpan(line)
	}
	return strings.Join(lines, lineBreak)
}

// styled converts source in the font that an HTML tag stands for.
func (c *converter) styled(source, tag string) string {
	defer func(was bool) { c.inCode = was }(c.inCode)
	c.inCode = c.inCode || tag == "code"
	return styled(c.convert(source), tag)
}
