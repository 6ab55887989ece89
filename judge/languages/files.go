package languages

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"gavel/judge/languages/kit"
	"gavel/judge/sandbox"
	"gavel/problems"
)

// named returns the files with clean names, and gives one to a source that has none.
func (i *Installation) named(files problems.Code) problems.Code {
	files = slices.Clone(files)
	for n := range files {
		files[n].Name = path.Clean(cmp.Or(files[n].Name, kit.LoneName(i.Description)))
	}
	return files
}

// dataAmong returns the files of which a program has a copy in its working folder. An added language may look
// for its other sources there too, as Perl's require "./lib.pl" does.
func (i *Installation) dataAmong(files problems.Code) problems.Code {
	isAdded := i.FunctionStarter == nil
	return kit.Filter(files, func(file problems.SourceFile) bool { return len(files) > 1 && (isAdded || !i.IsSource(file.Name)) })
}

func putWork(box *sandbox.Box, files problems.Code) (err error) {
	for _, file := range files {
		err = errors.Join(err, box.PutWork(file.Name, bytes.NewReader(file.Data)))
	}
	return err
}

func putSources(shop *kit.Workshop, files problems.Code) error {
	if err := checkNames(files); err != nil {
		return err
	}
	for _, file := range files {
		if err := shop.Replace(file, file.Data); err != nil {
			return err
		}
	}
	return nil
}

// Authors' programs come from packages, which allow more than problems.Code.Check does.
const (
	maxFiles     = 1000
	maxNameBytes = 255
)

func checkNames(files []problems.SourceFile) error {
	if len(files) > maxFiles {
		return kit.Reject("The program has more than %d files.", maxFiles)
	}
	folders := map[string]bool{".": true}
	for _, file := range files {
		name := path.Clean(file.Name)
		if !fs.ValidPath(name) || len(name) > maxNameBytes || strings.Contains(name, "\x00") {
			return kit.Reject("A file cannot be called %.300q: use a relative path of at most %d bytes.", file.Name, maxNameBytes)
		}
		for folder := path.Dir(name); !folders[folder]; folder = path.Dir(folder) {
			folders[folder] = true
		}
	}
	for _, file := range files {
		if folders[path.Clean(file.Name)] {
			return kit.Reject("%q is the name of both a file and a folder.", file.Name)
		}
	}
	return nil
}

// inBox turns a path into the name that Put takes.
func inBox(path string) string { return strings.TrimPrefix(path, "/box/") }
