package testfile

import (
	"regexp"
	"slices"
	"strings"
)

// Labels of LeetCode-style text that no column corresponds to.
const (
	heading role = "heading" // Example 1
	output  role = "output"  // the answer, unless "Expected" follows as in a run's result
	prose   role = "prose"   // Explanation, Constraints
)

// searchedBytes is how much of a text decides its style.
const searchedBytes = 64 << 10

// maxPieces bounds the labels on one line.
const maxPieces = 5 * MaxRows

var (
	inputLabel  = regexp.MustCompile(`(?im)^\W*((example|case|test) *\d*\W*|\d+[.)]\W+|<\w+>)*input(\*\*|__|</\w+>)? *[:：]|^\W*output\W*$`)
	headingLine = regexp.MustCompile(`^(?i)(example|test ?case|case|test) *#?\d+ *([:.)]|$)|^(?i)example *:`)
	nextExample = regexp.MustCompile(`^Example \d+:`)
	lineMarker  = regexp.MustCompile(`^(>\s*|[-*+•]\s+|#+\s*|\d+[.)]\s+)+`)
	markup      = strings.NewReplacer("**", "", "`", "", `\[`, "[", `\]`, "]", "\u00a0", " ", "\u200b", "", "：", ":",
		"<strong>", "", "</strong>", "", "<b>", "", "</b>", "", "<pre>", "", "</pre>", "", "<code>", "", "</code>", "", "<p>", "", "</p>", "")
	labels = map[string]role{
		"input": input, "output": output, "expected": expected, "expectedoutput": expected, "answer": expected,
		"result": expected, "visible": visible, "hidden": hidden,
		"explanation": prose, "note": prose, "constraints": prose, "followup": prose, "stdout": prose,
	}
)

func labelNamed(name string) role {
	if len(name) > longestName {
		return unknown
	}
	return labels[fold(name)]
}

// hasInputLabel tells examples, which prose may surround, from a table.
func hasInputLabel(text string) bool {
	return inputLabel.MatchString(text[:min(len(text), searchedBytes)])
}

// piece is a label and the text after it. Text at a line's start has no label.
type piece struct {
	label role
	text  string
	// names are the parameters that the text assigns.
	names []string
}

// withoutMarkup removes Markdown and HTML, but not from inside a string.
func withoutMarkup(line string) string {
	var plain strings.Builder
	for line != "" {
		start := strings.IndexByte(line, '"')
		if start < 0 {
			start = len(line)
		}
		end := stringEnd(line, start)
		plain.WriteString(markup.Replace(line[:start]) + line[start:end])
		line = line[end:]
	}
	line = strings.TrimSpace(plain.String())
	return line[len(lineMarker.FindString(line)):]
}

// stringEnd gives the offset just past the string that opens at start.
func stringEnd(text string, start int) int {
	for at := start + 1; at < len(text); at++ {
		switch text[at] {
		case '\\':
			at++
		case '"':
			return at + 1
		}
	}
	return len(text)
}

// split cuts a line at its labels. An arrow is a label for the answer.
func (v vocabulary) split(line string) []piece {
	var pieces []piece
	if title := headingLine.FindString(line); title != "" {
		pieces, line = append(pieces, piece{label: heading}), line[len(title):]
	}
	if label := labelNamed(line); label != unknown && v.lookup(line).role != parameter {
		return append(pieces, piece{label: label})
	}
	current, start := piece{}, 0
	finish := func(end int) {
		current.text = strings.Trim(line[start:end], " \t\n,;")
		if current.label != unknown || current.text != "" {
			pieces = append(pieces, current)
		}
	}
	for at := 0; at < len(line) && len(pieces) <= maxPieces; {
		meaning, end := v.markAt(line, at)
		switch {
		case current.label == prose && meaning.role != heading && line[at:end] != "Input:":
		case meaning.role == parameter && !slices.Contains(current.names, meaning.param):
			current.names = append(current.names, meaning.param)
		case meaning.role != parameter && meaning.role != unknown:
			finish(at)
			current, start = piece{label: meaning.role}, end
		}
		at = end
	}
	finish(len(line))
	return pieces
}

// markAt reads one token, and says if it is a label or a parameter's "name =".
func (v vocabulary) markAt(line string, at int) (meaning field, end int) {
	if line[at] == '"' {
		return field{}, stringEnd(line, at)
	}
	for _, arrow := range []string{"->", "=>", "→"} {
		if strings.HasPrefix(line[at:], arrow) {
			return field{role: expected}, at + len(arrow)
		}
	}
	if line[at] == 'E' {
		if title := nextExample.FindString(line[at:]); title != "" {
			return field{role: heading}, at + len(title)
		}
	}
	end = at
	for end < len(line) && isWordByte(line[end]) {
		end++
	}
	if end == at {
		return field{}, at + 1
	}
	const second = " output"
	if strings.EqualFold(line[at:min(len(line), end+len(second))], "expected"+second) {
		end += len(second)
	}
	after := strings.TrimLeft(line[end:], " \t")
	if after == "" || after[0] != ':' && after[0] != '=' || strings.HasPrefix(after, "=>") {
		return field{}, end
	}
	word, end := line[at:end], len(line)-len(after)+1
	if meaning := v.lookup(word); meaning.role == parameter {
		return meaning, end
	}
	return field{role: labelNamed(word)}, end
}

func isWordByte(c byte) bool {
	return c == '_' || '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}
