package assignment

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

var (
	// Both are in the order of preference.
	statementWords = strings.Fields(`instructions assignment statement problem handout description task writeup prompt spec specification readme homework hw lab`)
	statementForms = []string{".md", ".markdown", ".tex", ".html", ".rst", ".txt", ""}
	// documentForms are read by people, and by no test.
	documentForms = []string{".md", ".markdown", ".tex", ".rst", ".adoc", ".pdf", ".doc", ".docx", ".odt", ".ppt", ".pptx", ".ipynb"}
	staffWords    = slices.Concat(solutionWords, hiddenWords, graderWords, strings.Fields(`rubric staff teacher ta notes`))
)

func isImage(name string) bool {
	return slices.Contains([]string{".png", ".jpg", ".jpeg", ".svg", ".gif", ".webp"}, strings.ToLower(path.Ext(name)))
}

// takeStatement picks one text and one PDF that are not meant for staff, and leaves the other documents out.
func (s *sorter) takeStatement() {
	tests := s.suiteText()
	ending := func(f *item) string { return strings.ToLower(path.Ext(f.name)) }
	isData := func(f *item) bool {
		return f.holdsTests || f.isSupport && depth(f.name) > 0 || mentions(tests, path.Base(f.name)) && rankOf(f) < 0
	}
	open := s.where(func(f *item) bool {
		return f.layer != solution && !f.hidden && !isData(f) && !hasWord(f.name, staffWords)
	})
	slices.SortStableFunc(open, func(a, b *item) int {
		return cmp.Or(cmp.Compare(uint(rankOf(a)), uint(rankOf(b))), depth(a.name)-depth(b.name), int(b.layer-a.layer), // -1 comes last
			slices.Index(statementForms, ending(a))-slices.Index(statementForms, ending(b)), len(a.name)-len(b.name))
	})
	text := slices.IndexFunc(open, func(f *item) bool {
		return ending(f) == ".md" && depth(f.name) == 0 || rankOf(f) >= 0 && slices.Contains(statementForms, ending(f)) &&
			(slices.Contains(documentForms, ending(f)) || endsWithWord(stem(f.name), statementWords[:len(statementWords)-3]))
	})
	if manuals := slices.DeleteFunc(slices.Clone(open), func(f *item) bool { return ending(f) != ".rst" }); text < 0 && len(manuals) == 1 {
		text = slices.Index(open, manuals[0])
	}
	pdf := slices.IndexFunc(open, func(f *item) bool { return ending(f) == ".pdf" })
	var taken []*item
	for _, i := range []int{text, pdf} {
		if i >= 0 {
			taken = append(taken, open[i])
			s.Files = append(s.Files, File{Role: Statement, Path: open[i].path})
		}
	}
	for _, f := range open {
		if isImage(f.name) {
			s.Images = append(s.Images, f.path)
		}
	}
	shown := ""
	if text >= 0 {
		shown = s.text(open[text])
	}
	s.leaveOut("", func(f *item) bool {
		return slices.Contains(taken, f) || isImage(f.name) && !isData(f) && strings.Contains(shown, path.Base(f.name))
	})
	s.leaveOut("it is a document, but not the statement", func(f *item) bool { return slices.Contains(documentForms, ending(f)) && !isData(f) })
}

// rankOf is the place among the statementWords of the best word in a file's name, or -1.
func rankOf(f *item) int {
	return slices.IndexFunc(statementWords, func(w string) bool { return slices.Contains(wordsOf(stem(f.name)), w) })
}
