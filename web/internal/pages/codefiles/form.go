// Package codefiles puts a program's files into a form and reads them back. web/assets/js/editor/file-tabs.js shows
// them as tabs.
//
// Under a name such as "source", a form has that field once for each file. Files with names have "source.path" too.
// "source.binary" and "source.remove" hold the positions of the files that are in base64, and that are to go.
// "source.visible" holds those of the files that students can see, where an author chooses that.
package codefiles

import (
	"encoding/base64"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"gavel/problems"
)

const (
	pathSuffix    = ".path"
	binarySuffix  = ".binary"
	removeSuffix  = ".remove"
	visibleSuffix = ".visible"
	addField      = "add_file" // its value is the program's name
)

// Read returns the code that a form holds under a name. It is not yet checked, and has at least one file.
func Read(values url.Values, name string) (code problems.Code) {
	paths := values[name+pathSuffix]
	for i, text := range values[name] {
		file := problems.SourceFile{Data: []byte(strings.ReplaceAll(text, "\r\n", "\n"))} // the CR is the browser's
		if i < len(paths) {
			file.Name = strings.TrimSpace(paths[i])
		}
		if slices.Contains(values[name+binarySuffix], strconv.Itoa(i)) {
			if data, err := base64.StdEncoding.DecodeString(text); err == nil {
				file.Data = data
			}
		}
		if (file.Name != "" || text != "") && !slices.Contains(values[name+removeSuffix], strconv.Itoa(i)) {
			code = append(code, file)
		}
	}
	if code == nil {
		return problems.OneSource("")
	}
	return code
}

// Set puts code into a form's values, in place of what they held under the name.
func Set(values url.Values, name string, code problems.Code) {
	for _, suffix := range []string{"", pathSuffix, binarySuffix, removeSuffix, visibleSuffix} {
		values.Del(name + suffix)
	}
	for i, file := range Files(code) {
		values.Add(name, file.Text)
		if code.Named() {
			values.Add(name+pathSuffix, file.Path)
		}
		if file.Binary {
			values.Add(name+binarySuffix, strconv.Itoa(i))
		}
	}
}

// Adds reports whether a form was sent by AddButton. Showing it again with the same values gives the further file.
func Adds(values url.Values) bool { return values.Has(addField) }

// File is a file as a page and its script hold it.
type File struct {
	Path string `json:"path"`
	Text string `json:"text"`
	// Binary says that Text is base64, and cannot be edited.
	Binary bool `json:"binary,omitempty"`
}

// Files returns code in the form that a page can carry. A file without a name is always text.
func Files(code problems.Code) []File {
	files := make([]File, len(code))
	for i, file := range code {
		files[i] = File{Path: Editable(file.Name), Text: Editable(string(file.Data))}
		if file.Name != "" && !file.IsText() {
			files[i].Text, files[i].Binary = base64.StdEncoding.EncodeToString(file.Data), true
		}
	}
	return files
}

// Editable replaces the bytes that a page cannot carry, and ends lines as a text box does.
func Editable(text string) string { return editable.Replace(strings.ToValidUTF8(text, "\uFFFD")) }

var editable = strings.NewReplacer("\x00", "\uFFFD", "\r\n", "\n", "\r", "\n")
