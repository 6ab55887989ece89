package icpc

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"gavel/problems"
	"gavel/problems/formats/icpc/internal/statement"
)

var (
	statementName = regexp.MustCompile(`^(?:(?:problem_)?statement/)?problem(?:\.([A-Za-z-]+))?\.(md|tex|html|txt|pdf)$`)
	// statementForms are in the order of how well they convert.
	statementForms = []string{"md", "tex", "html", "txt", "pdf"}
)

type statementFile struct{ path, language, form string }

// isStatementPath reports whether a path can only be part of a statement, on which no verdict depends.
func isStatementPath(name string) bool {
	top, _, _ := strings.Cut(name, "/")
	return top == "statement" || top == "problem_statement" || statementName.MatchString(name)
}

func isImage(name string) bool {
	return slices.Contains([]string{".png", ".jpg", ".jpeg", ".svg", ".gif", ".webp"}, strings.ToLower(path.Ext(name)))
}

// readStatement takes one language, English if it can: its best text, and its PDF.
func (r *reader) readStatement() {
	var found []statementFile
	for _, name := range r.tree.paths {
		if m := statementName.FindStringSubmatch(name); m != nil {
			found = append(found, statementFile{name, cmp.Or(m[1], "en"), m[2]})
		}
	}
	if len(found) == 0 {
		r.skip("statement", "the package has no statement")
		return
	}
	slices.SortStableFunc(found, func(a, b statementFile) int {
		return cmp.Or(englishFirst(a.language, b.language), slices.Index(statementForms, a.form)-slices.Index(statementForms, b.form))
	})
	for i, file := range found {
		switch {
		case file.language != found[0].language:
			r.skip(file.path, "Gavel keeps one language of a statement, here %s", found[0].language)
		case file.form == "pdf" && r.Problem.StatementPDF == nil:
			r.Problem.StatementPDF = new(r.put(file.path))
		case i == 0:
			r.convertStatement(file)
		default:
			r.skip(file.path, "the statement is taken from %s", found[0].path)
		}
	}
}

func (r *reader) convertStatement(file statementFile) {
	folder, source := parent(file.path), r.text(file.path)
	options := statement.Options{Name: r.Problem.Title, Constants: r.constants}
	for _, name := range r.tree.under(folder) {
		// At the top, a statement must not be able to show a secret test's picture.
		if !statementName.MatchString(name) && (folder != "" || isImage(name) && parent(name) == "") {
			options.Files = append(options.Files, strings.TrimPrefix(name, folder+"/"))
		}
	}
	r.fillConstants([]byte(source)) // only to count how far they expand
	if r.isStopped() {
		return
	}
	var converted statement.Statement
	switch {
	case file.form == "md" && r.extras.StatementAsIs:
		converted = statement.Statement{Markdown: source, Images: options.Files}
	case file.form == "md":
		converted = statement.FromMarkdown(source, options)
	case file.form == "tex":
		converted = statement.FromLaTeX(source, options)
	case file.form == "html":
		converted = statement.FromHTML(source, options)
	default:
		converted = statement.FromText(source)
	}
	r.Problem.Title, r.Problem.Statement = cmp.Or(r.Problem.Title, converted.Title), converted.Markdown
	for _, name := range options.Files {
		if slices.Contains(converted.Images, name) {
			r.Problem.Images = append(r.Problem.Images, problems.Asset{Name: name, File: r.put(path.Join(folder, name))})
		}
	}
	for _, reason := range converted.Unconverted {
		r.skip(file.path, "%s", reason)
	}
}
