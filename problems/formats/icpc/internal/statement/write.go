package statement

import (
	"html"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Markdown under construction holds marks, which clean keeps out of the source.
const (
	gap       = "\x01" // parts two blocks
	finished  = "\x02" // opens a block that is no paragraph, and so takes no font
	lineBreak = "<br>"
	special   = "\\`*_[]<>$|~&"
)

func block(markdown string) string { return gap + finished + markdown + gap }

var blockStart = regexp.MustCompile(`^(\d*)([-+#.)=:])`)

// finish turns marks into blank lines.
func finish(marked string) string {
	var blocks []string
	for part := range strings.SplitSeq(marked, gap) {
		part, isFinished := strings.CutPrefix(part, finished)
		if !isFinished {
			part = blockStart.ReplaceAllString(trimParagraph(part), `$1\$2`)
		}
		if part != "" {
			blocks = append(blocks, part)
		}
	}
	return strings.Join(blocks, "\n\n")
}

func trimParagraph(text string) string {
	for {
		trimmed := strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(text), lineBreak), lineBreak)
		if trimmed == text {
			return text
		}
		text = trimmed
	}
}

// oneLine fits blocks into a heading, a link or a table's cell.
func oneLine(marked string) string {
	return strings.NewReplacer("\n\n", lineBreak, "\n", lineBreak).Replace(finish(marked))
}

func escape(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		if strings.ContainsRune(special, r) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}

var markup = regexp.MustCompile("\\\\[[:punct:]]|</?[a-z]+>|[*`$]")

// plain strips a line of its markup.
func plain(markdown string) string {
	text := markup.ReplaceAllStringFunc(markdown, func(match string) string {
		if match[0] == '\\' {
			return match[1:]
		}
		if match == lineBreak {
			return " "
		}
		return ""
	})
	return strings.Join(strings.Fields(html.UnescapeString(text)), " ")
}

// styled sets each paragraph in a tag, or in Markdown's own signs where those are sure to be read as such.
func styled(marked, tag string) string {
	parts := strings.Split(marked, gap)
	for i, part := range parts {
		if words := strings.Trim(part, " "); words != "" && !strings.HasPrefix(part, finished) {
			parts[i] = strings.Replace(part, words, styledWords(words, tag), 1)
		}
	}
	return strings.Join(parts, gap)
}

var escapedSign = regexp.MustCompile(`\\([[:punct:]])`)

func styledWords(words, tag string) string {
	if tag == "code" && !strings.ContainsAny(escapedSign.ReplaceAllString(words, ""), special) {
		return codeSpan(escapedSign.ReplaceAllString(words, "$1"))
	}
	first, _ := utf8.DecodeRuneInString(words)
	last, _ := utf8.DecodeLastRuneInString(words)
	if sign := map[string]string{"em": "*", "strong": "**"}[tag]; sign != "" && unicode.IsLetter(first) && unicode.IsLetter(last) {
		return sign + words + sign
	}
	return "<" + tag + ">" + words + "</" + tag + ">"
}

// backticks gives a run of at least the given length that is longer than any in text.
func backticks(text string, least int) string {
	run := 0
	for _, r := range text {
		if run++; r != '`' {
			run = 0
		}
		least = max(least, run+1)
	}
	return strings.Repeat("`", least)
}

func codeSpan(text string) string {
	if text == "" {
		return ""
	}
	fence := backticks(text, 1)
	if len(fence) > 1 {
		text = " " + text + " "
	}
	return fence + strings.ReplaceAll(text, "\n", " ") + fence
}

func fenced(text, language string) string {
	fence := backticks(text, 3)
	return fence + language + "\n" + strings.TrimRight(strings.TrimLeft(text, "\n"), " \t\n") + "\n" + fence
}

// hang puts first before the first line, and rest before the others.
func hang(markdown, first, rest string) string {
	hung := first + strings.ReplaceAll(markdown, "\n", "\n"+rest)
	return strings.ReplaceAll(hung, "\n"+rest+"\n", "\n"+strings.TrimRight(rest, " ")+"\n")
}

var addressSigns = strings.NewReplacer(" ", "%20", "\n", "", "(", "%28", ")", "%29", "<", "%3C", ">", "%3E", "|", "%7C", `\`, "")

func link(label, address string) string {
	return "[" + label + "](" + addressSigns.Replace(address) + ")"
}
