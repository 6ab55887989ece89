package codefiles

import (
	"fmt"
	"mime"
	"mime/multipart"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"gavel/problems"
	"gavel/problems/formats/project"
	"gavel/web/internal/pages/ui"
)

// ReadSet is Read for a set of named files, which may be empty.
func ReadSet(values url.Values, name string) problems.Code {
	if code := Read(values, name); code.Named() || code.HasContent() {
		return code
	}
	return nil
}

// Visible names the files that are marked as ones that students can see.
func Visible(values url.Values, name string) (names []string) {
	for i, path := range values[name+pathSuffix] {
		if slices.Contains(values[name+visibleSuffix], strconv.Itoa(i)) && !slices.Contains(values[name+removeSuffix], strconv.Itoa(i)) {
			names = append(names, strings.TrimSpace(path))
		}
	}
	return names
}

// SetVisible marks some of the files that Set has put into the form.
func SetVisible(values url.Values, name string, names []string) {
	for i, path := range values[name+pathSuffix] {
		if slices.Contains(names, strings.TrimSpace(path)) {
			values.Add(name+visibleSuffix, strconv.Itoa(i))
		}
	}
}

// Addition is what an upload brings to a set of named files.
type Addition struct {
	Files         problems.Code
	What, Message string
}

// ReadAddition reads files, a folder or a zip. A file that comes without a folder takes the name of its one namesake in the set.
func ReadAddition(headers []*multipart.FileHeader, set problems.Code) (Addition, error) {
	uploads, err := openUploads(headers)
	if err != nil {
		return Addition{}, err
	}
	read, err := project.ReadPart(uploads)
	if err != nil {
		return Addition{}, err
	}
	for i, file := range read.Code {
		if at := namesake(set, file.Name); at >= 0 && !slices.Contains(read.Code.Names(), set[at].Name) {
			read.Code[i].Name = set[at].Name
		}
	}
	what := ui.Count(len(read.Code), "file")
	if len(read.Code) == 1 {
		what = ui.Shorten(read.Code[0].Name, 100)
	}
	return Addition{Files: read.Code, What: what, Message: fmt.Sprintf("Loaded %s.%s", what, leftOut(read))}, nil
}

// sentPath has the folders that Filename has lost.
func sentPath(header *multipart.FileHeader) string {
	_, sent, _ := mime.ParseMediaType(header.Header.Get("Content-Disposition"))
	return sent["filename"]
}

func openUploads(headers []*multipart.FileHeader) (uploads []project.Upload, err error) {
	for _, header := range headers {
		file, err := header.Open() // in memory, so there is nothing to close
		if err != nil {
			return nil, err
		}
		uploads = append(uploads, project.Upload{Name: sentPath(header), Size: header.Size, Data: file})
	}
	return uploads, nil
}

// namesake finds the file with a name, or else the only one that has it in some folder. It is -1 if there is none.
func namesake(code problems.Code, name string) int {
	if at := slices.Index(code.Names(), name); at >= 0 {
		return at
	}
	isNamed := func(file problems.SourceFile) bool { return path.Base(file.Name) == name }
	at := slices.IndexFunc(code, isNamed)
	if slices.ContainsFunc(code[at+1:], isNamed) {
		return -1
	}
	return at
}

func leftOut(read project.Project) (message string) {
	list := func(names []string) string { return ui.Shorten(strings.Join(names, ", "), 200) }
	if len(read.Skipped) > 0 {
		message = " Left out: " + list(read.Skipped) + "."
	}
	if len(read.Copies) > 0 {
		message += " The problem uses its own " + list(read.Copies) + "."
	}
	return message
}
