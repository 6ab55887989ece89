package table_test

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"gavel/problems/formats/charset"
	"gavel/problems/formats/table"
)

var roster = table.Options{Brackets: true, MaxRows: 20, Header: func(cells []string) (score int) {
	for _, cell := range cells {
		if cell == "name" || cell == "id" {
			score++
		}
	}
	return score
}}

// read writes each row below a header as "line:cell/cell", or else the error.
func read(data string) string {
	tables, err := table.Read([]byte(data), roster)
	if err != nil {
		return err.Error()
	}
	var rows []string
	for _, found := range tables {
		for _, row := range found.Rows {
			rows = append(rows, fmt.Sprintf("%d:%s", row.Line, strings.Join(row.Cells, "/")))
		}
	}
	return strings.Join(rows, " ")
}

func TestSplitsText(t *testing.T) {
	for file, want := range map[string]string{
		"name,id\r\n\r\n,\r\n Al , 1,\r\n":                   "4:Al/1",
		"name;id\rLee, Al;0,5":                               "2:Lee, Al/0,5",
		"Course; week 1, \"draft\nname\tid\n\t1\n":           "3:/1",
		"name|id\n\"a|b\"|1":                                 "2:a|b/1",
		"sep=:\nname:id\nAl:1":                               "3:Al/1",
		"name\nLee, Al\n\"Wu, Bo\"":                          "2:Lee, Al 3:Wu, Bo",
		"name,id\n\"a\n\"\"b\"\"\" ,1\nc,2":                  "2:a\n\"b\"/1 4:c/2",
		"name,id\n\"Al\" Lee,=\"007\"\n5'3\",2":              "2:\"Al\" Lee/007 3:5'3\"/2",
		"name,id\n[[1,2],[\"],\"]],1\n[1,2":                  "2:[[1,2],[\"],\"]]/1 3:[1/2",
		"# Roster\n| **name** | id |\n|:-|-|\n|`a\\|b`|\"1|": "4:a|b/\"1",
		"name | id\n--- | ---\nAl | 1":                       "3:Al/1",
		"name\nid,name\n1,Al":                                "3:1/Al",
	} {
		if got := read(file); got != want {
			t.Errorf("%q: got %q, want %q", file, got, want)
		}
	}
}

func TestKeepsTitlesAndHeader(t *testing.T) {
	got, err := table.Read([]byte("sep=;\nWeek;3\n\nname;id\n"), roster)
	want := []table.Table{{
		Titles: []table.Row{{Line: 2, Cells: []string{"Week", "3"}}},
		Header: table.Row{Line: 4, Cells: []string{"name", "id"}},
	}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAnEncodingIsMarkedOrNamedAndNeverGuessed(t *testing.T) {
	for _, c := range []struct {
		to   encoding.Encoding
		name string // empty: it needs none
	}{
		{unicode.UTF8, ""}, {unicode.UTF8BOM, ""},
		{unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), ""}, {unicode.UTF16(unicode.BigEndian, unicode.UseBOM), ""},
		{charmap.Windows1250, "windows-1250"}, {charmap.ISO8859_2, "iso-8859-2"},
		{unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "utf-16le"}, {unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "utf-16be"},
	} {
		for _, name := range []string{"Jiří Dvořák", "Al"} {
			file, err := c.to.NewEncoder().Bytes([]byte("name\tid\r\n" + name + "\t1\r\n"))
			if err != nil {
				t.Fatal(err)
			}
			named := roster
			named.Encoding = c.name
			if got, err := table.Read(file, named); err != nil || got[0].Rows[0].Cell(0) != name {
				t.Errorf("%v: got %v, %v", c.to, got, err)
			}
			_, err = table.Read(file, roster)
			if _, asks := errors.AsType[*charset.Error](err); asks != (c.name != "" && !bytes.Contains(file, []byte("Al"))) {
				t.Errorf("%v, not named, with %s: %v", c.to, name, err)
			}
		}
	}
}

func TestRefusesText(t *testing.T) {
	for file, want := range map[string]string{
		"":                                 table.ErrNoHeader.Error(),
		"a,b\n1,2":                         table.ErrNoHeader.Error(),
		"\xd0\xcf\x11\xe0\xa1":             "(.xls)",
		"%PDF-1.4":                         "a PDF",
		"name,id\nAl,1\nBo\x00,2":          "line 3 holds the control byte 0x00",
		"name\nZoë\nZo\xeb":                "line 3 is not UTF-8",
		"name\n\"Al\nBo":                   "line 2: a quote",
		"name" + strings.Repeat("\nx", 21): "more than 20 rows",
	} {
		if got := read(file); !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", file, got, want)
		}
	}
	if got := read("name,id\n" + strings.Repeat(",", 5_000_000)); !strings.Contains(got, "cells") {
		t.Errorf("a flood of cells: got %q", got)
	}
}

func TestReadsWhatEncodingCSVWrites(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	alphabet := []rune("aé ,;\t|\"\n'\\")
	for range 500 {
		want := [][]string{{"name", "id"}}
		for range 3 {
			letters := []rune("<")
			for range random.IntN(6) {
				letters = append(letters, alphabet[random.IntN(len(alphabet))])
			}
			cell := string(letters)
			want = append(want, []string{cell + ">", `"` + cell + `"`})
		}
		var file strings.Builder
		writer := csv.NewWriter(&file)
		writer.Comma, writer.UseCRLF = rune(",;\t|"[random.IntN(4)]), random.IntN(2) == 0
		if err := writer.WriteAll(want); err != nil {
			t.Fatal(err)
		}
		tables, err := table.Read([]byte(file.String()), roster)
		if err != nil {
			t.Fatalf("%q: %v", file.String(), err)
		}
		got := [][]string{tables[0].Header.Cells}
		for _, row := range tables[0].Rows {
			got = append(got, row.Cells)
		}
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("%q: got %q", file.String(), got)
		}
	}
}
