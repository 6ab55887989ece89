package table

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/xuri/excelize/v2"
)

const (
	zipMagic         = "PK\x03\x04"
	maxUnzippedBytes = 64 << 20
	maxSheets        = 100
)

var errDamaged = errors.New("the workbook is damaged or incomplete; open it and " + saveAs)

// IsWorkbook reports whether Read takes data for a workbook and not for text.
func IsWorkbook(data []byte) bool {
	return bytes.HasPrefix(data, []byte(zipMagic))
}

func readWorkbook(data []byte, opts Options) (tables []Table, err error) {
	if err := checkArchive(data); err != nil {
		return nil, err
	}
	// excelize indexes by numbers that it finds in the file.
	defer func() {
		if recover() != nil {
			tables, err = nil, errDamaged
		}
	}()
	// Equal limits keep excelize from writing temporary files.
	book, err := excelize.OpenReader(bytes.NewReader(data),
		excelize.Options{UnzipSizeLimit: maxUnzippedBytes, UnzipXMLSizeLimit: maxUnzippedBytes})
	if err != nil {
		return nil, errDamaged
	}
	defer func() { _ = book.Close() }()

	names := book.GetSheetList()
	if len(names) > maxSheets {
		return nil, fmt.Errorf("the workbook has more than %d sheets; remove those that are not needed", maxSheets)
	}
	reader := sheetReader{book: book, opts: opts}
	for _, name := range names {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		found, err := reader.read(name)
		if err == nil {
			tables = append(tables, found)
		} else if !errors.Is(err, ErrNoHeader) {
			return nil, err
		}
	}
	if len(tables) == 0 {
		return nil, ErrNoHeader
	}
	return tables, nil
}

// checkArchive tells a workbook from other zips, and refuses one too large to
// unzip. archive/zip fails on an entry that is longer than it claims.
func checkArchive(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errDamaged
	}
	kind, room := "a zip archive with no workbook in it", uint64(maxUnzippedBytes)
	for _, entry := range archive.File {
		if entry.UncompressedSize64 > room {
			return fmt.Errorf("the file unzips to more than %d MiB; save it as CSV or split it", maxUnzippedBytes>>20)
		}
		room -= entry.UncompressedSize64
	}
	for _, entry := range archive.File {
		switch strings.ToLower(strings.ReplaceAll(entry.Name, `\`, "/")) {
		case "xl/workbook.xml":
			return nil
		case "xl/workbook.bin":
			kind = "a binary workbook (.xlsb)"
		case "content.xml":
			kind = "an OpenDocument file (.ods)"
		case "word/document.xml":
			kind = "a Word document"
		case "index/document.iwa":
			kind = "an Apple Numbers file"
		}
	}
	return fmt.Errorf("the file is %s, which cannot be read; %s", kind, saveAs)
}
