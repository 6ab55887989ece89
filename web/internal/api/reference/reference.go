// Package reference renders the OpenAPI document as a page for people.
package reference

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"gavel/web/internal/api/spec"
	"gavel/web/internal/pages/ui"
)

//go:generate templ generate -log-level error

func operationsOf(doc *spec.Document, tag string) []spec.Operation {
	return slices.DeleteFunc(doc.Operations(), func(op spec.Operation) bool { return !slices.Contains(op.Tags, tag) })
}

func toneOf(method string) ui.Tone {
	switch method {
	case http.MethodGet:
		return ui.Info
	case http.MethodPost:
		return ui.Good
	case http.MethodDelete:
		return ui.Bad
	}
	return ui.Warn
}

// curl is a command that calls the operation.
func curl(op spec.Operation) (string, error) {
	path := op.Path
	for _, p := range op.Parameters {
		value := p.Schema.Example
		if value == "" {
			value = "$" + strings.ToUpper(p.Name)
		}
		path = strings.ReplaceAll(path, "{"+p.Name+"}", value)
	}
	command := "curl"
	if op.Method != http.MethodGet {
		command += " -X " + op.Method
	}
	command += fmt.Sprintf(" \"$GAVEL/api/v1%s\" \\\n  -H \"Authorization: Bearer $TOKEN\"", path)
	if len(op.RequestBody.Content) == 0 {
		return command, nil
	}
	example := op.RequestBody.Content[0].Value.Example
	if example == nil {
		return command + " \\\n  --data-binary @FILE", nil
	}
	body, err := json.Marshal(example)
	return fmt.Sprintf("%s \\\n  -d '%s'", command, body), err
}

// describe puts a schema without a name of its own into words.
func describe(s *spec.Schema) string {
	switch {
	case len(s.Enum) > 0:
		return strings.Join(s.Enum, " | ")
	case s.Format == "binary":
		return "a file's bytes"
	case s.Type == "string" && s.Format != "":
		return s.Format
	case s.Minimum != nil && s.Maximum != nil:
		return fmt.Sprintf("%s, %v to %v", s.Type, *s.Minimum, *s.Maximum)
	}
	return s.Type
}

// statusOf is the status under which operations use a shared response.
func statusOf(doc *spec.Document, name string) string {
	for _, op := range doc.Operations() {
		for _, response := range op.Responses {
			if response.Value.Ref.Name() == name {
				return response.Key
			}
		}
	}
	return name
}
