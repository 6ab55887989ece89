package ui

import (
	"cmp"
	"net/url"
	"strings"

	"github.com/a-h/templ"
)

// Form is what was typed into a form and why it was refused. The zero value is a fresh form.
type Form struct {
	Values  url.Values
	Message string            // why the form as a whole was refused
	Errors  map[string]string // by field name
}

// Field is one labelled control.
type Field struct {
	Name, Label  string
	ID           string // the name, unless the page has the name twice
	Type         string // "text" unless given
	Hint         string
	Placeholder  string
	Autocomplete string
	Suggestions  []string
	Required     bool
	Mono         bool // code, not prose
	Focus        bool // where the person goes on typing
}

// Option is one value of a select or a set of choices.
type Option struct{ Value, Label string }

// Options labels each name with its capitalised self.
func Options[S ~string](names ...S) []Option {
	options := make([]Option, len(names))
	for i, name := range names {
		options[i] = Option{string(name), Capitalize(string(name))}
	}
	return options
}

func (f Field) id() string { return cmp.Or(f.ID, f.Name) }

func (f Field) describedBy(form Form) string {
	var ids []string
	if form.Errors[f.Name] != "" {
		ids = append(ids, f.id()+"-error")
	}
	if f.Hint != "" {
		ids = append(ids, f.id()+"-hint")
	}
	return strings.Join(ids, " ")
}

// attributes are those that every kind of control shares.
func (f Field) attributes(form Form) templ.Attributes {
	attributes := templ.Attributes{"id": f.id(), "name": f.Name, "required": f.Required, "autofocus": f.Focus}
	for name, value := range map[string]string{
		"placeholder": f.Placeholder, "autocomplete": f.Autocomplete, "aria-describedby": f.describedBy(form),
	} {
		if value != "" {
			attributes[name] = value
		}
	}
	if form.Errors[f.Name] != "" {
		// The browser takes the first such field, so the person lands on what to mend.
		attributes["aria-invalid"], attributes["autofocus"] = "true", true
	}
	if f.Suggestions != nil {
		attributes["list"], attributes["autocapitalize"] = f.id()+"-suggestions", "none"
	}
	if f.Mono || f.Autocomplete == "username" {
		attributes["spellcheck"], attributes["autocapitalize"] = "false", "none"
	}
	return attributes
}

// value is what the control shows. A password is never sent back.
func (f Field) value(form Form) string {
	if f.Type == "password" || f.Type == "file" {
		return ""
	}
	return form.Values.Get(f.Name)
}
