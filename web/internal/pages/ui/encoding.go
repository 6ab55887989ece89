package ui

import (
	"github.com/a-h/templ"

	"gavel/problems/formats/charset"
)

// EncodingChoice is the field "encoding", which stands beside a file that is read as text.
func EncodingChoice(form Form) templ.Component {
	options := []Option{{Value: "", Label: "UTF-8 (the usual one)"}}
	for _, choice := range charset.Choices {
		options = append(options, Option{Value: choice.Name, Label: choice.Label})
	}
	return Select(form, Field{Name: "encoding", Label: "Encoding"}, options)
}
