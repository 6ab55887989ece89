package testfile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"gavel/problems/formats/testfile"
	"gavel/problems/signatures"
)

var (
	integer = signatures.Type{Kind: signatures.Int}
	boolean = signatures.Type{Kind: signatures.Bool}

	winner = signatures.Signature{Name: "winner", Returns: boolean, Params: []signatures.Param{
		{Name: "nums", Type: signatures.Type{Kind: signatures.Int, Depth: 1}, Min: "0"},
	}}
	game = signatures.Signature{Name: "game", Returns: signatures.Type{Kind: signatures.Float}, Params: []signatures.Param{
		{Name: "n", Type: integer, Max: "10000"}, {Name: "k", Type: integer}, {Name: "maxPts", Type: integer},
	}}
	nim   = signatures.Signature{Name: "nim", Returns: boolean, Params: []signatures.Param{{Name: "n", Type: integer}}}
	words = signatures.Signature{Name: "words", Returns: integer, Params: []signatures.Param{
		{Name: "name", Type: signatures.Type{Kind: signatures.String}},
	}}
)

// describe writes rows as "line:input=expected+", with + or - for visibility.
func describe(sig signatures.Signature, rows []testfile.Row) string {
	var all []string
	for _, row := range rows {
		var values []string
		for _, value := range row.Input[:len(sig.Params)] {
			values = append(values, string(signatures.Encode(value)))
		}
		text := fmt.Sprintf("%s%d:%s", row.Sheet, row.Line, strings.Join(values, ","))
		if row.HasExpected {
			text += "=" + string(signatures.Encode(row.Expected))
		}
		if row.Visible != nil {
			text += map[bool]string{true: "+", false: "-"}[*row.Visible]
		}
		all = append(all, text)
	}
	return strings.Join(all, " ")
}

// workbook has the sheets Sheet1, Sheet2 and so on.
func workbook(t testing.TB, sheets ...[][]any) string {
	t.Helper()
	book := excelize.NewFile()
	for i, rows := range sheets {
		name := fmt.Sprint("Sheet", i+1)
		if _, err := book.NewSheet(name); err != nil {
			t.Fatal(err)
		}
		for r, row := range rows {
			if err := book.SetSheetRow(name, fmt.Sprint("A", r+1), &row); err != nil {
				t.Fatal(err)
			}
		}
	}
	data, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return data.String()
}
