package catalog

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gavel/problems"
	"gavel/problems/table"
	"gavel/problems/testfile"
)

// textRow is a standard-input test as a file gives it.
type textRow struct {
	line            int
	input, expected Given
	visible         *bool
	err             error
}

// readTextRows is testfile.Read for a standard-input problem: JSON, JSON Lines, or a table with a column "input".
func readTextRows(data []byte) (rows []testfile.Row, err error) {
	var given []textRow
	text, _ := table.Text(data) // the table's reader says what is wrong with it
	if start := strings.TrimSpace(text); start != "" && (strings.ContainsRune("[{", rune(start[0])) || isJSONString(start)) {
		given = readJSONRows(text)
	} else if given, err = readTableRows(data); err != nil {
		return nil, err
	}
	if len(given) == 0 || len(given) > testfile.MaxRows {
		return nil, fmt.Errorf("the file must hold 1 to %d tests", testfile.MaxRows)
	}
	var faults testfile.Errors
	for _, r := range given {
		row, err := r.read()
		if rows = append(rows, row); err != nil && len(faults) < testfile.MaxErrors {
			faults = append(faults, testfile.LineError{Line: r.line, Message: err.Error()})
		}
	}
	if faults != nil {
		return nil, faults
	}
	return rows, nil
}

// isJSONString tells JSON Lines of bare inputs from a table whose header is quoted.
func isJSONString(text string) bool {
	first, _, _ := strings.Cut(text, "\n")
	var input string
	return json.Unmarshal([]byte(first), &input) == nil && !strings.EqualFold(input, "input")
}

func (r textRow) read() (row testfile.Row, err error) {
	row = testfile.Row{Line: r.line, Visible: r.visible, HasExpected: !r.expected.IsZero(), Input: make(problems.Input, 1)}
	if r.err != nil || r.input.IsZero() {
		return row, cmp.Or(r.err, errors.New("input is missing"))
	}
	if row.Input[0], err = r.input.text("input"); err == nil && row.HasExpected {
		row.Expected, err = r.expected.text("expected")
	}
	return row, err
}

func readJSONRows(text string) (rows []textRow) {
	decoder := json.NewDecoder(strings.NewReader(text))
	listed := strings.HasPrefix(strings.TrimSpace(text), "[")
	if listed {
		_, _ = decoder.Token() // the bracket just seen
	}
	line, counted := 1, 0
	for decoder.More() && len(rows) <= testfile.MaxRows {
		start := len(text) - len(strings.TrimLeft(text[decoder.InputOffset():], ", \t\r\n"))
		line, counted = line+strings.Count(text[counted:start], "\n"), start
		var raw json.RawMessage
		if err := decoder.Decode(&raw); err != nil {
			return append(rows, textRow{line: line, err: fmt.Errorf("this is not JSON: %w", err)})
		}
		rows = append(rows, readJSONRow(line, raw))
	}
	if rest := strings.TrimSpace(text[decoder.InputOffset():]); rest != map[bool]string{true: "]"}[listed] {
		rows = append(rows, textRow{line: line, err: errors.New("the JSON does not end after its last test")})
	}
	return rows
}

func readJSONRow(line int, raw json.RawMessage) textRow {
	if raw[0] == '"' {
		return textRow{line: line, input: Given{JSON: raw}}
	}
	var fields struct {
		Input, Expected, Output, Answer json.RawMessage
		Visible                         *bool
	}
	if json.Unmarshal(raw, &fields) != nil {
		return textRow{line: line, err: errors.New("a test must be a string, or an object with input and perhaps expected and visible")}
	}
	expected := slices.Concat(fields.Expected, fields.Output, fields.Answer) // two of them are no string
	return textRow{line: line, input: Given{JSON: fields.Input}, expected: Given{JSON: expected}, visible: fields.Visible}
}

func readTableRows(data []byte) (rows []textRow, err error) {
	column := func(cells []string, names ...string) int {
		return slices.IndexFunc(cells, func(cell string) bool { return slices.Contains(names, strings.ToLower(cell)) })
	}
	tables, err := table.Read(data, table.Options{MaxRows: testfile.MaxRows, Header: func(cells []string) int {
		if column(cells, "input") < 0 {
			return 0
		}
		return len(cells)
	}})
	if errors.Is(err, table.ErrNoHeader) {
		return nil, errors.New(`give JSON such as [{"input": "1 2\n"}], or a table whose header names the column input, and perhaps expected and visible`)
	}
	for _, t := range tables {
		cell := func(row table.Row, names ...string) string { return row.Cell(column(t.Header.Cells, names...)) }
		for _, row := range t.Rows {
			given := textRow{line: row.Line, input: Given{Text: cell(row, "input")}, expected: Given{Text: cell(row, "expected", "output", "answer")}}
			if text := cell(row, "visible"); text != "" {
				shown, err := problems.Type{Kind: problems.Bool}.ParseAnswer(text)
				if given.visible = new(shown == true); err != nil {
					given.err = fmt.Errorf("visible: %w", err)
				}
			}
			if len(row.Cells) > len(t.Header.Cells) {
				given.err = errors.New("the row has more cells than the header: quote an input that holds the separator")
			}
			rows = append(rows, given)
		}
	}
	return rows, err
}
