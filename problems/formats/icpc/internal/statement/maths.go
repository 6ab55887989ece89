package statement

import (
	"regexp"
	"strings"
)

// mathsEnvironments gives what stands around the body of each, once it is between double dollars.
var mathsEnvironments = map[string][2]string{
	"equation": {}, "displaymath": {},
	"align":    {`\begin{aligned}`, `\end{aligned}`},
	"flalign":  {`\begin{aligned}`, `\end{aligned}`},
	"alignat":  {`\begin{alignedat}`, `\end{alignedat}`},
	"gather":   {`\begin{gathered}`, `\end{gathered}`},
	"multline": {`\begin{gathered}`, `\end{gathered}`},
	"eqnarray": {`\begin{array}{rcl}`, `\end{array}`},
}

// dollars reads a formula whose first dollar has been read.
func (c *converter) dollars(s *scanner) string {
	if !s.skip("$") {
		return c.delimited(s, "$", false)
	}
	defer s.skip("$")
	return c.delimited(s, "$", true)
}

func (c *converter) delimited(s *scanner, end string, display bool) string {
	tex, found := s.until(end)
	if found == "" {
		c.note("A formula is never closed, and is shown as text.")
		return c.convert(tex)
	}
	return c.formula(tex, display)
}

var (
	numbering  = regexp.MustCompile(`\\label\{[^{}]*\}|\\nonumber\b|\\notag\b`)
	innerMaths = regexp.MustCompile(`(^|[^\\])\$([^$]*)\$`)
	// A bar would end a table's cell.
	bars = strings.NewReplacer(`\\`, `\\`, `\|`, `\Vert `, "|", `\vert `)
)

func (c *converter) formula(tex string, display bool) string {
	tex = innerMaths.ReplaceAllString(numbering.ReplaceAllString(tex, ""), `$1\($2\)`)
	if strings.Contains(tex, literalMark) {
		var out strings.Builder
		for s := (scanner{tex}); s.rest != ""; {
			token := s.token()
			if token[0] == literalMark[0] {
				token = `\verb¦` + c.literal(token).text + "¦"
			}
			out.WriteString(token)
		}
		tex = out.String()
	}
	if c.inTable {
		tex = bars.Replace(tex)
	}
	// Markdown ends a formula at a backtick, and at a dollar that follows a space.
	tex = strings.Join(strings.Fields(strings.ReplaceAll(tex, "`", `\lq `)), " ")
	if strings.HasSuffix(tex, `\`) {
		tex += " {}"
	}
	switch {
	case tex == "":
		return ""
	case display && !c.inTable:
		return block("$$\n" + tex + "\n$$")
	}
	return "$" + tex + "$"
}
