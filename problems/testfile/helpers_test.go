package testfile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"gavel/problems"
	"gavel/problems/testfile"
)

var (
	integer = problems.Type{Kind: problems.Int}
	boolean = problems.Type{Kind: problems.Bool}

	winner = problems.Signature{Name: "winner", Returns: boolean, Params: []problems.Param{
		{Name: "nums", Type: problems.Type{Kind: problems.Int, Depth: 1}, Min: "0"},
	}}
	game = problems.Signature{Name: "game", Returns: problems.Type{Kind: problems.Float}, Params: []problems.Param{
		{Name: "n", Type: integer, Max: "10000"}, {Name: "k", Type: integer}, {Name: "maxPts", Type: integer},
	}}
	nim   = problems.Signature{Name: "nim", Returns: boolean, Params: []problems.Param{{Name: "n", Type: integer}}}
	words = problems.Signature{Name: "words", Returns: integer, Params: []problems.Param{
		{Name: "name", Type: problems.Type{Kind: problems.String}},
	}}
)

// describe writes rows as "line:input=expected+", with + or - for visibility.
func describe(sig problems.Signature, rows []testfile.Row) string {
	var all []string
	for _, row := range rows {
		var values []string
		for _, value := range row.Input[:len(sig.Params)] {
			values = append(values, string(problems.Encode(value)))
		}
		text := fmt.Sprintf("%s%d:%s", row.Sheet, row.Line, strings.Join(values, ","))
		if row.HasExpected {
			text += "=" + string(problems.Encode(row.Expected))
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
