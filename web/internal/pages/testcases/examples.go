package testcases

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"

	"gavel/problems/formats/testfile"
	"gavel/problems/signatures"
	"gavel/web/internal/app/catalog"
)

const maxExampleBytes = 300

// example is one of a problem's tests, written as a file that imports.
type example struct{ title, text string }

// examples writes the first test that is short enough in each format that can hold it.
func examples(signature signatures.Signature, tests []catalog.Test) []example {
	for _, test := range tests {
		written := slices.DeleteFunc(formats(signature, test), func(e example) bool { return !e.readsAs(signature, test) })
		if len(written) > 0 {
			return written
		}
	}
	return nil
}

func formats(signature signatures.Signature, test catalog.Test) []example {
	if signature.IsStdio() {
		input, inputIsShort := test.Input[0].(string)
		answer, answerIsShort := test.Expected.(string)
		if !inputIsShort || !answerIsShort {
			return nil
		}
		return []example{
			{"A table, or cells from a spreadsheet", "input,expected\n" + tableRow(input, answer)},
			{"JSON or JSON Lines", fmt.Sprintf(`{"input": %s, "expected": %s}`, signatures.Encode(input), signatures.Encode(answer))},
		}
	}
	// With semicolons between the cells, a list needs no quotes.
	var header, row []string
	for i, param := range signature.Params {
		header, row = append(header, param.Name), append(row, string(signatures.Encode(test.Input[i])))
	}
	answer := signatures.Format(test.Expected)
	return []example{
		{"A table, or cells from a spreadsheet", fmt.Sprintf("%s;expected\n%s;%s", strings.Join(header, ";"), strings.Join(row, ";"), answer)},
		{"LeetCode-style text", "Input: " + signature.FormatInput(test.Input) + "\nOutput: " + answer},
		{"JSON or JSON Lines", string(signature.EncodeInput(test.Input))},
	}
}

func tableRow(cells ...string) string {
	for i, cell := range cells {
		cells[i] = strings.TrimSuffix(cell, "\n") // reading puts it back
	}
	var row strings.Builder
	_ = csv.NewWriter(&row).WriteAll([][]string{cells}) // a Builder does not fail
	return strings.TrimSuffix(row.String(), "\n")
}

func (e example) readsAs(signature signatures.Signature, test catalog.Test) bool {
	if len(e.text) > maxExampleBytes {
		return false
	}
	rows, err := testfile.Read(signature, []byte(e.text), "")
	return err == nil && len(rows) == 1 && bytes.Equal(signature.EncodeInput(rows[0].Input), signature.EncodeInput(test.Input))
}
