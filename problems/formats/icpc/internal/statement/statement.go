// Package statement turns the statements found in problem packages into Gavel's Markdown.
package statement

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// Options is what a statement may refer to.
type Options struct {
	// Name is the problem's, as problem.yaml gives it.
	Name string
	// Constants holds values by "name" and by "name.variant".
	Constants map[string]string
	// Files names the files beside the statement.
	Files []string
}

// Statement is the result of a conversion.
type Statement struct {
	// Title is plain text, and empty if the source states none.
	Title    string
	Markdown string
	// Images lists those of Options.Files that the Markdown shows.
	Images []string
	// Unconverted has a sentence for each thing that is not shown as its author meant.
	Unconverted []string
}

const (
	// maxGrowth is how many bytes macros and constants may add to a statement.
	maxGrowth = 1 << 20
	maxDepth  = 40
	maxNotes  = 50
)

// FromText shows plain text as it is.
func FromText(source string) Statement {
	if source = clean(source); strings.TrimSpace(source) == "" {
		return Statement{}
	}
	return Statement{Markdown: fenced(source, "") + "\n"}
}

// clean gives valid UTF-8 with plain line ends, and none of the control characters that serve as marks.
func clean(source string) string {
	source = strings.ReplaceAll(strings.TrimPrefix(source, "\uFEFF"), "\r\n", "\n")
	return strings.Map(func(r rune) rune {
		if r == '\r' {
			return '\n'
		}
		if r < '\t' {
			return -1
		}
		return r
	}, source)
}

func (s *Statement) note(format string, subjects ...any) {
	if len(s.Unconverted) == maxNotes {
		return
	}
	if note := fmt.Sprintf(format, subjects...); !slices.Contains(s.Unconverted, note) {
		s.Unconverted = append(s.Unconverted, note)
	}
}

var imageEndings = []string{".png", ".jpg", ".jpeg", ".svg", ".gif", ".webp"}

// image finds the file that a statement means, whose ending LaTeX may leave out, and records that it is shown.
func (s *Statement) image(name string, files []string) (string, bool) {
	name = path.Clean(name)
	candidates := []string{name}
	for _, ending := range imageEndings {
		candidates = append(candidates, strings.TrimSuffix(name, ".pdf")+ending)
	}
	for _, file := range candidates {
		if slices.Contains(imageEndings, strings.ToLower(path.Ext(file))) && slices.Contains(files, file) {
			if !slices.Contains(s.Images, file) {
				s.Images = append(s.Images, file)
			}
			return file, true
		}
	}
	s.note("The image %.80q is not shown: no PNG, JPEG, SVG, GIF or WebP file of that name is beside the statement.", name)
	return "", false
}
