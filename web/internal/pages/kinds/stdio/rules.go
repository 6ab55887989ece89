package stdio

import (
	"cmp"
	"strings"

	"gavel/judge"
	"gavel/problems"
	"gavel/web/internal/pages/ui"
)

var compareOptions = []ui.Option{
	{Value: string(problems.ByLines), Label: "Line by line, exactly"},
	{Value: string(problems.ByBytes), Label: "Exactly, to the last space"},
	{Value: string(problems.ByTokens), Label: "Word by word, ignoring case and spacing"},
	{Value: string(problems.ByNumbers), Label: "Only the numbers"},
	{Value: string(problems.ByContaining), Label: "The output contains the answer"},
	{Value: string(problems.ByPattern), Label: "The answer is a regular expression"},
}

// ruleTerms tell a student how an output is judged.
var ruleTerms = map[problems.OutputRule]string{
	problems.ByLines:      "Each line must match the answer exactly, including case and spacing. Only spaces at the end of a line are ignored.",
	problems.ByBytes:      "The output must match the answer exactly, including every space and line end.",
	problems.ByNumbers:    "Only the numbers in the output are compared, in their order. The words around them are yours to choose.",
	problems.ByContaining: "The output must contain each line of the answer, in that order, and may have other text too.",
	problems.ByPattern:    "The answer is a regular expression, which must be found in the output.",
}

// ruleFor is empty where output validators decide.
func ruleFor(stdio *problems.Stdio, setup judge.Setup) problems.OutputRule {
	if rule := stdio.RuleOf(""); rule != "" {
		return cmp.Or(setup.Compare, rule)
	}
	return ""
}

// answerName is the usual one, unless the rule makes the answer something else than an output.
func answerName(rule problems.OutputRule, usual string) string {
	return cmp.Or(map[problems.OutputRule]string{problems.ByContaining: "Must contain", problems.ByPattern: "Must match"}[rule], usual)
}

// forDiff gives two texts without what the rule forgives at their ends, and the key by which a diff matches their lines.
// The key is nil for a rule that does not go by lines.
func forDiff(rule problems.OutputRule, expected, actual string) (_, _ string, key func(string) string) {
	switch rule {
	case problems.ByBytes:
		return expected, actual, func(line string) string { return line }
	case problems.ByNumbers, problems.ByContaining, problems.ByPattern:
	case problems.ByLines:
		key = func(line string) string { return strings.TrimRight(line, " \t\r\n") }
	case problems.ByTokens:
		key = func(line string) string { return strings.ToLower(strings.Join(strings.Fields(line), " ")) }
	}
	actual = strings.ReplaceAll(actual, `\x0d`+"\n", "\n") // a carriage return, made printable
	return endedOnce(expected), endedOnce(actual), key
}

func endedOnce(text string) string {
	if text = strings.TrimRight(text, " \t\r\n"); text == "" {
		return ""
	}
	return text + "\n"
}

// sameStretch cuts two texts to as many whole lines as are known of both, if either is only the start of a longer one.
func sameStretch(expected, actual string, expectedIsCut, actualIsCut bool) (string, string) {
	texts, known := []string{expected, actual}, -1
	for i, isCut := range []bool{expectedIsCut, actualIsCut} {
		if lines := strings.Count(texts[i], "\n"); isCut && (known < 0 || lines < known) {
			known = lines
		}
	}
	for i := 0; known >= 0 && i < len(texts); i++ {
		lines := strings.SplitAfterN(texts[i], "\n", known+1)
		texts[i] = strings.Join(lines[:min(known, len(lines))], "")
	}
	return texts[0], texts[1]
}
