package statement

import (
	"net/url"
	"regexp"
	"strings"
)

var (
	placeholder = regexp.MustCompile(`\{\{[\w.]+\}\}`)
	codeText    = regexp.MustCompile("(?s)```.*?```|`[^`\n]*`")
	// imageSource matches an image in the line, a reference to an image file, or a tag.
	imageSource = regexp.MustCompile(`(?im)!\[(?:[^][]|\[[^][]*\])*\]\(\s*(<[^<>\n]*>|[^\s()]+)` +
		`|^ *\[[^][^]+\]:\s*(\S+\.(?:png|jpe?g|svg|gif|webp))\b|<img\s[^<>]*?\bsrc\s*=\s*("[^"<>]*"|[^\s<>]+)`)
)

// FromMarkdown fills in a statement's placeholders and finds its images. Samples always follow the statement.
func FromMarkdown(source string, options Options) Statement {
	var s Statement
	room := maxGrowth
	s.Markdown = placeholder.ReplaceAllStringFunc(clean(source), func(match string) string {
		name := strings.Trim(match, "{}")
		if name == "nextsample" || name == "remainingsamples" {
			return ""
		}
		value, known := options.Constants[name]
		if !known {
			return match
		}
		if room -= len(value); room < 0 {
			s.note(tooMuchGrowth)
			return match
		}
		return value
	})
	s.findImages(options.Files)
	return s
}

const tooMuchGrowth = "Some macros or constants are not filled in: they add over 1 MB, or call one another without end."

// findImages goes by patterns, because a Markdown parser takes quadratic time on some texts.
func (s *Statement) findImages(files []string) {
	prose := codeText.ReplaceAllString(s.Markdown, "")
	for _, match := range imageSource.FindAllStringSubmatch(prose, -1) {
		address := strings.Trim(strings.Join(match[1:], ""), `<>"'`)
		if parsed, err := url.Parse(address); err != nil || parsed.IsAbs() || parsed.Host != "" {
			s.note("The image %.80q is not shown: it is not in the package.", address)
		} else {
			s.image(parsed.Path, files)
		}
	}
}
