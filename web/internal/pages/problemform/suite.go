package problemform

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"

	"gavel/judge"
	"gavel/problems"
	"gavel/problems/filestore"
	"gavel/web/internal/app/fault"
)

// Uploads keeps the files that are uploaded to a suite and do not fit the form, until the form is saved.
type Uploads interface {
	Keep(data []byte) (filestore.File, error)
	Read(filestore.File) ([]byte, error)
}

// standInFormat is the content that the form holds in place of such a file. It is not text, so it cannot be edited,
// while the file can be renamed, shown, removed and merged like any other.
const standInFormat = "\x00sha256 %s %d"

func standIn(file filestore.File) []byte {
	return fmt.Appendf(nil, standInFormat, file.Hash, file.Size)
}

func standInOf(file problems.SuiteFile) []byte {
	if file.Stored != nil {
		return standIn(*file.Stored)
	}
	return standIn(filestore.File{Hash: fmt.Sprintf("%x", sha256.Sum256(file.Data)), Size: file.Size()})
}

// takeRoom reports whether a file goes into the form itself, which has room for as much text as a program has.
func takeRoom(room *int, file problems.SourceFile) bool {
	_, isSource := judge.LanguageOfFiles(file.Name)
	// A text box changes line ends, and a test may depend on those of its data.
	if !file.IsText() || len(file.Data) > min(*room, problems.MaxInlineSuiteFile) || !isSource && bytes.ContainsRune(file.Data, '\r') {
		return false
	}
	*room -= len(file.Data)
	return true
}

// FillSuite writes the instructor's files, each marked as visible or not.
func (f *Form) FillSuite(set string, files []problems.SuiteFile) {
	var code problems.Code
	var visible []string
	room := problems.MaxCodeBytes
	for _, file := range files {
		if file.Stored != nil || !takeRoom(&room, file.SourceFile) {
			file.Data = standInOf(file)
		}
		if code = append(code, file.SourceFile); file.Visible {
			visible = append(visible, file.Name)
		}
	}
	f.setFiles(set, code, visible)
}

func (f *Form) standInForLarge(uploaded, typed problems.Code) error {
	room := problems.MaxCodeBytes
	for _, file := range typed {
		if !slices.Contains(uploaded.Names(), file.Name) {
			room = max(0, room-len(file.Data))
		}
	}
	for i, file := range uploaded {
		if !takeRoom(&room, file) {
			kept, err := f.Uploads.Keep(file.Data)
			if err != nil {
				return err
			}
			uploaded[i].Data = standIn(kept)
		}
	}
	return nil
}

// Suite reads what FillSuite wrote. The stored files stay if the form has no field for them, as a preview's has not.
func (r *Reader) Suite(set string, stored []problems.SuiteFile) (files []problems.SuiteFile) {
	if !r.Has(set + sourceField) {
		return stored
	}
	known := map[string]problems.SuiteFile{}
	for _, file := range stored {
		known[string(standInOf(file))] = file
	}
	visible, room := r.visible(set), int64(problems.MaxSuiteBytes)
	for _, typed := range withLineEnds(problems.UnitTests{Files: stored}.Inline(), r.Files(set)) {
		file, isKnown := known[string(typed.Data)]
		if !isKnown {
			file.Data = r.content(set, typed, &room)
		}
		file.Name, file.Visible = typed.Name, slices.Contains(visible, typed.Name)
		files = append(files, file)
	}
	return files
}

// content fetches an upload that the form has a stand-in for, but only to save it.
func (r *Reader) content(set string, typed problems.SourceFile, room *int64) []byte {
	var kept filestore.File
	if _, err := fmt.Sscanf(string(typed.Data), standInFormat, &kept.Hash, &kept.Size); err != nil {
		return typed.Data
	}
	if !r.saving || *room < 0 {
		return nil
	}
	data, err := r.Uploads.Read(kept)
	if *room -= int64(len(data)); *room < 0 {
		r.Refuse(set+sourceField, fmt.Sprintf("the files may have at most %d MiB together", problems.MaxSuiteBytes>>20))
	}
	if err != nil {
		r.Refuse(set+sourceField, problems.QuoteName(typed.Name)+" could not be read: "+fault.From(err).Message)
	}
	return data
}
