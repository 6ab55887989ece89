package testfile

import (
	"encoding/json"
	"fmt"
	"strings"
)

// jsonRow reads a typed string, an object by parameter name, or {input, expected}.
func (r *reader) jsonRow(line int, item member) (row Row, err error) {
	row.Line = line
	if item.value[0] == '"' {
		row.Input, err = r.sig.DecodeInput(item.value)
		return row, err
	}
	if item.value[0] != '{' {
		return row, fmt.Errorf("%s is not a test; write an object with the keys %s", quote(string(item.value)), r.names.header())
	}
	all := members(item)
	keys := make([]string, len(all))
	for i, m := range all {
		keys[i] = m.key
	}
	fields, err := r.names.resolve("key", keys)
	if err != nil {
		return row, err
	}
	if row.Input, err = r.sig.DecodeInput(inputOf(fields, all)); err != nil {
		return row, err
	}
	for i, m := range all {
		if err := r.stateJSON(&row, fields[i].role, m.value); err != nil {
			return row, err
		}
	}
	return row, nil
}

// inputOf gives the input member, or else an object of the parameters alone.
func inputOf(fields []field, all []member) json.RawMessage {
	var params []string
	for i, m := range all {
		if fields[i].role == input {
			return m.value
		}
		if fields[i].role == parameter {
			params = append(params, `"`+fields[i].param+`":`+string(m.value))
		}
	}
	return json.RawMessage("{" + strings.Join(params, ",") + "}")
}

func (r *reader) stateJSON(row *Row, what role, value json.RawMessage) error {
	if what != expected && what != visible && what != hidden || string(value) == "null" {
		return nil
	}
	var text string
	if json.Unmarshal(value, &text) != nil {
		text = string(value)
	}
	if what != expected {
		return r.state(row, what, strings.TrimSpace(text))
	}
	answer, err := r.sig.Returns.DecodeAnswer(value)
	if err == nil {
		row.Expected, row.HasExpected, row.ExpectedText = answer, true, text
	} else if text != "" {
		return fmt.Errorf("expected: %w", err)
	}
	return nil
}
