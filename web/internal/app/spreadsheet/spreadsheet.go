// Package spreadsheet writes CSV files that are safe to open in a spreadsheet.
package spreadsheet

import (
	"bytes"
	"encoding/csv"
	"strings"
	"unicode"
)

// ByteOrderMark at the start of a file makes Excel read it as UTF-8.
const ByteOrderMark = "\ufeff"

// Text keeps a cell that starts like a formula as text, by an apostrophe before it.
func Text(cell string) string {
	if strings.IndexAny(cell, "\t\r") == 0 || strings.IndexAny(strings.TrimLeftFunc(cell, unicode.IsSpace), "=+-@＝＋－＠") == 0 {
		return "'" + cell
	}
	return cell
}

// CSV writes rows with commas and CRLF. Every cell goes through Text, so a negative number becomes text too.
func CSV(rows [][]string) []byte {
	var file bytes.Buffer
	writer := csv.NewWriter(&file)
	writer.UseCRLF = true
	var cells []string
	for _, row := range rows {
		cells = cells[:0]
		for _, cell := range row {
			cells = append(cells, Text(cell))
		}
		_ = writer.Write(cells) // a buffer never fails
	}
	writer.Flush()
	return file.Bytes()
}
