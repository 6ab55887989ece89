package statement

import (
	"cmp"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// command converts one whose name has been read.
func (c *converter) command(name string, s *scanner) string {
	if name != "" && isLetter(name[0]) {
		s.skipSpace()
	}
	if symbol, known := symbols[name]; known {
		return escape(symbol)
	}
	if mark, known := accents[name]; known {
		return accented(c.convert(s.argument()), name, mark)
	}
	if tag, known := fonts[name]; known {
		return c.styled(s.argument(), tag)
	}
	if tag, known := fontSwitches[name]; known {
		return c.styled(s.take(len(s.rest)), tag)
	}
	if arguments, known := layout[name]; known {
		s.drop(arguments)
		return ""
	}
	if level, known := headings[name]; known {
		s.skip("*")
		s.option()
		return heading(level, oneLine(c.convert(s.argument())))
	}
	return c.structure(name, s)
}

func heading(level int, title string) string { return block(strings.Repeat("#", level) + " " + title) }

func accented(letter, name, mark string) string {
	if letter == "" {
		return escape(name)
	}
	return norm.NFC.String(strings.NewReplacer("ı", "i", "ȷ", "j").Replace(letter) + mark)
}

func (c *converter) structure(name string, s *scanner) string {
	switch name {
	case "begin":
		return c.environment(s)
	case "par":
		return gap
	case `\`, "newline", "linebreak":
		if s.skip("*"); strings.HasPrefix(s.rest, "[") {
			s.option()
		}
		s.skipSpace()
		return lineBreak
	case "(":
		return c.delimited(s, `\)`, false)
	case "[":
		return c.delimited(s, `\]`, true)
	case "ensuremath":
		return c.formula(s.argument(), false)
	case "problemname", "title":
		c.Title = plain(oneLine(c.convert(s.argument())))
		return ""
	case "problemyamlname", "fullproblemtitle":
		return escape(cmp.Or(c.options.Name, c.Title))
	case "url":
		address := c.literal(s.argument()).text
		return link(escape(strings.ReplaceAll(address, `\`, "")), address)
	case "href":
		address := c.literal(s.argument()).text
		return link(oneLine(c.convert(s.argument())), address)
	case "footnote":
		s.option()
		text := finish(c.convert(s.argument()))
		c.footnotes = append(c.footnotes, text)
		return fmt.Sprintf("[^%d]", len(c.footnotes))
	case "epigraph":
		return quoted(c.convert(s.argument()) + gap + "— " + c.convert(s.argument()))
	case "enquote":
		return "“" + c.convert(s.argument()) + "”"
	}
	return c.figurePart(name, s)
}

func quoted(marked string) string { return block(hang(finish(marked), "> ", "> ")) }

func (c *converter) figurePart(name string, s *scanner) string {
	switch name {
	case "includegraphics":
		s.skip("*")
		s.option()
		return c.picture(s.argument())
	case "illustration":
		s.drop(1)
		return gap + c.picture(s.argument()) + gap + c.styled(s.argument(), "em") + gap
	case "caption":
		s.option()
		number := ""
		if !s.skip("*") && c.float != "" {
			c.numbers[c.float]++
			number = fmt.Sprintf("%s %d: ", c.float, c.numbers[c.float])
		}
		return gap + c.styled(number+s.argument(), "em") + gap
	case "label":
		c.labels[s.argument()] = c.numbers[c.float]
		return ""
	case "ref", "eqref", "autoref":
		label := s.argument()
		if number := c.labels[label]; number > 0 {
			return strconv.Itoa(number)
		}
		c.note("The reference to %.80q is shown by its name: only figures and tables have numbers.", label)
		return c.convert(label)
	}
	c.note(`The LaTeX command \%.80s is not known, and is shown as it was written.`, name)
	return c.unknown(name, s)
}

func (c *converter) unknown(name string, s *scanner) string {
	var out strings.Builder
	out.WriteString(escape(`\` + name))
	if !strings.HasPrefix(s.rest, "{") {
		out.WriteByte(' ')
	}
	for s.skip("{") {
		out.WriteString("{" + c.convert(s.group()) + "}")
	}
	return out.String()
}

func (c *converter) picture(name string) string {
	name = strings.NewReplacer("{", "", "}", "", `\`, "", literalMark, "", "\n", " ").Replace(strings.TrimSpace(name))
	file, found := c.image(name, c.options.Files)
	if !found {
		return escape("[image: " + name + "]")
	}
	return "!" + link("Illustration", (&url.URL{Path: file}).String())
}
