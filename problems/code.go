package problems

import (
	"bytes"
	"encoding/json"
	"slices"
	"unicode/utf8"
)

// Code is the files of a submission, a solution, a checker or any other program. One source is a set of one.
type Code []SourceFile

// SourceFile is one file of a program. Its name may have folders. A lone file may have no name, and its language then gives it one.
type SourceFile struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// IsText reports whether the file is UTF-8 without a zero byte.
func (f SourceFile) IsText() bool { return utf8.Valid(f.Data) && bytes.IndexByte(f.Data, 0) < 0 }

// OneSource is the code of one file that has no name.
func OneSource[T string | []byte](source T) Code { return Code{{Data: []byte(source)}} }

// Named reports whether the files have names, which only those of OneSource lack.
func (c Code) Named() bool { return len(c) > 1 || len(c) == 1 && c[0].Name != "" }

// HasContent reports whether any file has more than white space.
func (c Code) HasContent() bool {
	return slices.ContainsFunc(c, func(file SourceFile) bool { return len(bytes.TrimSpace(file.Data)) > 0 })
}

// Has reports whether a file has the name.
func (c Code) Has(name string) bool {
	return slices.ContainsFunc(c, func(file SourceFile) bool { return file.Name == name })
}

// WithName gives a lone file that has no name this one. Other code is returned as it is.
func (c Code) WithName(name string) Code {
	if len(c) != 1 || c.Named() {
		return c
	}
	return Code{{Name: name, Data: c[0].Data}}
}

// Source is the content of the only file, and empty if there are several.
func (c Code) Source() string {
	if len(c) != 1 {
		return ""
	}
	return string(c[0].Data)
}

// Names lists the files' names.
func (c Code) Names() (names []string) {
	for _, file := range c {
		names = append(names, file.Name)
	}
	return names
}

// Size is that of all files together, in bytes.
func (c Code) Size() (size int) {
	for _, file := range c {
		size += len(file.Data)
	}
	return size
}

// MarshalJSON gives the stored form: a list of files, or just the content of one that has no name.
func (c Code) MarshalJSON() ([]byte, error) {
	if len(c) == 1 && !c.Named() {
		return json.Marshal(append([]byte{}, c[0].Data...))
	}
	return json.Marshal([]SourceFile(c))
}

// UnmarshalJSON reads the stored form.
func (c *Code) UnmarshalJSON(stored []byte) error {
	if stored[0] != '"' {
		return json.Unmarshal(stored, (*[]SourceFile)(c))
	}
	*c = Code{{}}
	return json.Unmarshal(stored, &(*c)[0].Data)
}
