package project

import (
	"io"
	"io/fs"

	"gavel/problems"
)

const notRegular = "is a link or a device, not a file: put the file itself in its place"

// ReadFolder reads every file below a folder. It follows no link, which could bring in a file that nobody meant to send.
func ReadFolder(folder fs.FS) (Project, error) {
	var entries []entry
	var skipped []string
	exists := func(name string) bool {
		_, err := fs.Stat(folder, name)
		return err == nil
	}
	err := fs.WalkDir(folder, ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		if hidden := isHidden(name); hidden || isBuilt(name, exists) {
			var next error
			if d.IsDir() {
				name, next = name+"/", fs.SkipDir
			}
			if !hidden {
				skipped = append(skipped, name)
			}
			return next
		}
		if d.IsDir() {
			return nil
		}
		if len(entries) == maxSniffed {
			return problems.RefuseCode("there are too many files: more than %d, and the limit is %d", maxSniffed, problems.MaxCodeFiles)
		}
		info, err := d.Info()
		if err != nil {
			return err
		}
		e := entry{name: name, size: info.Size(), open: func() (io.ReadCloser, error) { return folder.Open(name) }}
		if !info.Mode().IsRegular() {
			e.fault = notRegular
		}
		entries = append(entries, e)
		return nil
	})
	if err != nil {
		return Project{}, err
	}
	return read(entries, skipped)
}
