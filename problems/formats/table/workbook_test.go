package table_test

import (
	"archive/zip"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"gavel/problems/formats/table"
)

// save writes the workbook, unless one of the steps that built it failed.
func save(t *testing.T, book *excelize.File, steps ...error) string {
	t.Helper()
	data, err := book.WriteToBuffer()
	if err := errors.Join(append(steps, err)...); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func TestReadsCellsAsMeant(t *testing.T) {
	for _, c := range []struct {
		value        any
		format, want string
	}{
		{0.73278, "0.00", "0.73278"},
		{0.6, "0%", "0.6"},
		{1000000, "#,##0", "1000000"},
		{2147483647, "0.00E+00", "2147483647"},
		{0.30000000000000004, "General", "0.3"},
		{true, "General", "TRUE"},
		{false, "General", "FALSE"},
		{7, "000", "007"},
		{"1.50", "@", "1.50"},
		{46086, "d-mmm", "5-Mar"},
	} {
		book := excelize.NewFile()
		style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &c.format})
		file := save(t, book, err, book.SetCellValue("Sheet1", "A1", "id"),
			book.SetCellValue("Sheet1", "A2", c.value), book.SetCellStyle("Sheet1", "A2", "A2", style))
		if got := read(file); got != "2:"+c.want {
			t.Errorf("%v as %s: got %q, want %q", c.value, c.format, got, c.want)
		}
	}
}

func TestFindsTablesAmongSheets(t *testing.T) {
	book := excelize.NewFile()
	steps := []error{book.SetCellValue("Sheet1", "A1", "Read me")}
	for _, name := range []string{"A", "Old", "B"} {
		_, err := book.NewSheet(name)
		steps = append(steps, err, book.SetCellValue(name, "A1", "Roster"), book.MergeCell(name, "A1", "C1"),
			book.SetSheetRow(name, "A3", &[]any{"name", "id"}), book.SetSheetRow(name, "A9", &[]any{name, 1}))
	}
	file := save(t, book, append(steps, book.SetSheetVisible("Old", false))...)
	if got, want := read(file), "9:A/1 9:B/1"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := read(file[:len(file)/2]); !strings.Contains(got, "damaged") {
		t.Errorf("half a workbook: got %q", got)
	}
}

func TestLimitsRowsOfAWorkbook(t *testing.T) {
	book := excelize.NewFile()
	var steps []error
	for row := range roster.MaxRows + 2 {
		steps = append(steps, book.SetCellValue("Sheet1", fmt.Sprint("A", row+1), "id"))
	}
	if got := read(save(t, book, steps...)); !strings.Contains(got, "more than 20 rows") {
		t.Errorf("got %q", got)
	}
}

func TestRefusesOtherArchives(t *testing.T) {
	for _, c := range []struct {
		entry string
		size  uint64
		want  string
	}{
		{"content.xml", 0, "(.ods)"},
		{"word/document.xml", 0, "Word document"},
		{"tests.csv", 0, "no workbook in it"},
		{"xl/workbook.xml", 1 << 30, "unzips to more than 64 MiB"},
	} {
		var file strings.Builder
		archive := zip.NewWriter(&file)
		_, err := archive.CreateRaw(&zip.FileHeader{Name: c.entry, UncompressedSize64: c.size})
		if err := errors.Join(err, archive.Close()); err != nil {
			t.Fatal(err)
		}
		if got := read(file.String()); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.entry, got, c.want)
		}
	}
}

func TestKeepQuotedKeepsASheetsWhiteSpace(t *testing.T) {
	book := excelize.NewFile()
	err := errors.Join(book.SetSheetRow("Sheet1", "A1", &[]any{" name ", "id"}), book.SetSheetRow("Sheet1", "A2", &[]any{"  *\n ***\n", " "}))
	data, writeErr := book.WriteToBuffer()
	if err = errors.Join(err, writeErr); err != nil {
		t.Fatal(err)
	}
	for keep, want := range map[bool]string{true: "  *\n ***\n", false: "*\n ***"} {
		opts := roster
		opts.KeepQuoted = keep
		got, err := table.Read(data.Bytes(), opts)
		if err != nil || got[0].Header.Cell(0) != "name" || len(got[0].Rows[0].Cells) != 1 || got[0].Rows[0].Cell(0) != want {
			t.Errorf("KeepQuoted %t: %+v, %v", keep, got, err)
		}
	}
}
