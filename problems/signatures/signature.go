// Package signatures describes a function by its types and constraints, and reads, validates, writes, draws and
// shrinks the values that they allow.
package signatures

import (
	"encoding/json"
	"strings"
)

// Signature is the function that a problem asks for, with its constraints.
type Signature struct {
	Name    string   `json:"name"`
	Aliases []string `json:"aliases,omitempty"` // other names a solution may use
	Params  []Param  `json:"params"`
	Returns Type     `json:"returns"`
	// Relations compare two parameters, lengths or numbers: "k <= nums.length".
	// With brackets, a side stands for every number in a list: "edges[i][j] < n".
	Relations []string `json:"relations,omitempty"`
}

// Param is one parameter. Min and Max bound every number in it; MinLength and
// MaxLength bound its outermost list, or its characters if it is a string.
type Param struct {
	Name      string      `json:"name"`
	Type      Type        `json:"type"`
	Min       json.Number `json:"min,omitempty"`
	Max       json.Number `json:"max,omitempty"`
	MinLength *int        `json:"min_length,omitempty"`
	MaxLength *int        `json:"max_length,omitempty"`
	// MinItemLength and MaxItemLength bound every list or string inside the outermost list.
	MinItemLength *int `json:"min_item_length,omitempty"`
	MaxItemLength *int `json:"max_item_length,omitempty"`
	// Alphabet lists the characters of its strings, with ranges: "a-z0-9 ".
	Alphabet string `json:"alphabet,omitempty"`
	// Distinct and Sorted (ascending) speak of the outermost list's items, a
	// string's characters, or a tree's values from left to right.
	Distinct bool `json:"distinct,omitempty"`
	Sorted   bool `json:"sorted,omitempty"`
	// Rectangular makes all items of the outermost list equally long.
	Rectangular bool `json:"rectangular,omitempty"`
}

// FieldError is a fault in one parameter. Field is "input" where the fault
// belongs to no single parameter.
type FieldError struct {
	Field   string
	Message string
}

func (e *FieldError) Error() string {
	return e.Field + ": " + e.Message
}

// EncodeInput writes a valid input as a compact JSON object in parameter
// order. These bytes are hashed and stored, so they must never change.
func (s Signature) EncodeInput(in Input) []byte {
	if s.TakesText() {
		return Encode(in[0])
	}
	out := []byte{'{'}
	for i, v := range in {
		if i > 0 {
			out = append(out, ',')
		}
		out = append(appendJSON(out, s.Params[i].Name), ':')
		out = append(out, Encode(v)...)
	}
	return append(out, '}')
}

// FormatInput writes a valid input as people do: `n = 21, k = 17`. Floats keep
// all their digits, so ParseInput gives the same input back.
func (s Signature) FormatInput(in Input) string {
	if s.TakesText() {
		return formatText(in[0])
	}
	parts := make([]string, len(in))
	for i, v := range in {
		parts[i] = s.Params[i].Name + " = " + string(Encode(v))
	}
	return strings.Join(parts, ", ")
}

func (s Signature) paramNames() string {
	names := make([]string, len(s.Params))
	for i, p := range s.Params {
		names[i] = p.Name
	}
	return strings.Join(names, ", ")
}

var nameSeparators = strings.NewReplacer("_", "", "-", "", " ", "")

// paramIndex finds a parameter, or gives -1. Unless the name is exact, its
// case and separators do not count: max_pts is maxPts.
func (s Signature) paramIndex(name string) int {
	found := -1
	loose := nameSeparators.Replace(trim(name))
	for i, p := range s.Params {
		if p.Name == name {
			return i
		}
		if found < 0 && strings.EqualFold(nameSeparators.Replace(p.Name), loose) {
			found = i
		}
	}
	return found
}
