package ui

import (
	"context"
	"io"
	"regexp"
	"strings"

	"github.com/a-h/templ"
)

type labelsKey struct{}

// WithLabelsInErrors makes the errors of content's forms call fields by their labels, where the use cases give the
// names of the API. It renders content twice, since a form's refusal comes before its fields.
func WithLabelsInErrors(content templ.Component) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		ctx = context.WithValue(ctx, labelsKey{}, map[string]string{})
		if err := content.Render(ctx, io.Discard); err != nil {
			return err
		}
		return content.Render(ctx, w)
	})
}

var asideInLabel = regexp.MustCompile(` \(.*\)$`)

// NoteLabel tells WithLabelsInErrors what a field is called on the page. It shows nothing.
func NoteLabel(name, label string) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, _ io.Writer) error {
		if labels, ok := ctx.Value(labelsKey{}).(map[string]string); ok && label != "" {
			labels[name] = asideInLabel.ReplaceAllString(label, "")
		}
		return nil
	})
}

// A quotation is matched whole, so that what the user typed stays as it is.
var quotationOrName = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|“[^”]*”|[A-Za-z]\w*(?:\.[a-z]\w*)*`)

// Relabel puts labels in the place of the names that cannot be plain words, and of a refused field's name where it
// is the subject of the message.
func Relabel(ctx context.Context, form Form, message string) string {
	labels, _ := ctx.Value(labelsKey{}).(map[string]string)
	first := true
	return quotationOrName.ReplaceAllStringFunc(message, func(word string) string {
		name := strings.ToLower(word)
		isSubject := first && form.Errors[name] != "" && predicate.MatchString(strings.TrimPrefix(message, word))
		first = false
		if labels[name] == "" || strings.EqualFold(labels[name], word) || !isSubject && !strings.ContainsAny(name, "_.") {
			return word
		}
		return "“" + labels[name] + "”"
	})
}

var predicate = regexp.MustCompile(`^ (is|must|may|can|cannot|has|holds|needs|") ?`)
