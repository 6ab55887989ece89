package testfile

import (
	"fmt"
	"slices"
	"strings"
)

// draft is the test being collected from lines of text.
type draft struct {
	line int
	// values are the input's lines, and names the parameters that they assign.
	values, names []string
	// isAll says that the one value is all of the input, as in "10, 11".
	isAll bool
	// failed says that the test's error is already reported.
	failed bool
	stated []statedValue
}

// statedValue is an answer or a visibility.
type statedValue struct {
	line int
	piece
}

func (d *draft) isUnnamed() bool {
	return len(d.values) > 0 && len(d.names) == 0
}

// readInput adds text to the draft, or starts the next test with it.
func (f *textFile) readInput(line int, p piece) {
	d, named := &f.draft, len(p.names) > 0
	isAll := !named && len(f.names.params) > 1 && (strings.Contains(p.text, "=") && !strings.Contains(p.text, `"`) || isSeveralValues(p.text))
	complete := d.isAll || max(len(d.names), len(d.values)) >= len(f.names.params)
	repeats := slices.ContainsFunc(p.names, func(name string) bool { return slices.Contains(d.names, name) })
	if len(d.stated) > 0 || d.failed || len(d.values) > 0 && (complete || repeats || isAll || named == d.isUnnamed()) {
		f.finish()
	}
	if isAll && strings.ContainsAny(f.title, ",;\t|") {
		f.fail(line, "the line above, %s, names no parameter, so the order of the values is unknown; replace it with: %s",
			quote(f.title), f.names.header())
	}
	f.title = ""
	if d.line == 0 {
		d.line = line
	}
	d.values, d.names, d.isAll = append(d.values, p.text), append(d.names, p.names...), isAll
}

// isSeveralValues reports whether text has a separator outside strings and arrays.
func isSeveralValues(text string) bool {
	depth := 0
	for at := 0; at < len(text); at++ {
		switch text[at] {
		case '"':
			at = stringEnd(text, at) - 1
		case '[':
			depth++
		case ']':
			depth--
		case ',', ';', '\t', '|', ' ':
			if depth == 0 {
				return true
			}
		}
	}
	return false
}

func (f *textFile) readStated(line int, p piece) {
	if f.draft.line == 0 {
		f.fail(line, "the %s value %s has no input before it; add one", p.label, quote(p.text))
		return
	}
	for _, earlier := range f.draft.stated {
		if earlier.label == p.label {
			f.finish()
			f.fail(line, "a second %s value, %s, follows one input; remove it or add its input", p.label, quote(p.text))
			return
		}
	}
	f.draft.stated = append(f.draft.stated, statedValue{line, p})
}

// finish turns the draft into a row or an error.
func (f *textFile) finish() {
	d := f.draft
	f.draft = draft{}
	if d.line == 0 || d.failed {
		return
	}
	row, err := f.draftInput(d)
	if err != nil {
		f.fail(d.line, "%v", err)
		return
	}
	hasExpected := slices.ContainsFunc(d.stated, func(s statedValue) bool { return s.label == expected })
	for _, s := range d.stated {
		if s.label == output && !hasExpected {
			s.label = expected
		}
		if err := f.state(&row, s.label, s.text); err != nil {
			f.fail(s.line, "%v", err)
			return
		}
	}
	f.add(row, nil)
}

func (f *textFile) draftInput(d draft) (row Row, err error) {
	row.Line = d.line
	params := f.names.params
	if !d.isUnnamed() || d.isAll || len(params) == 1 {
		row.Input, err = f.sig.ParseInput(strings.Join(d.values, ", "))
		if err != nil && d.isAll && !strings.Contains(d.values[0], "=") {
			err = fmt.Errorf("%w (a table needs a header row: %s)", err, f.names.header())
		}
		return row, err
	}
	if len(d.values) < len(params) {
		return row, fmt.Errorf("%s is followed by no value for %s; give %s on consecutive lines",
			quote(d.values[len(d.values)-1]), params[len(d.values)], strings.Join(params, ", "))
	}
	values := make(map[string]string, len(params))
	for i, param := range params {
		values[param] = d.values[i]
	}
	row.Input, err = f.sig.ParseFields(values)
	return row, err
}
