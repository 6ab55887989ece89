package icpc

import (
	"archive/zip"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gavel/problems"
	"gavel/problems/formats/assignment"
)

// ZipFolder packs a folder for ReadZip, under the same limits and rules on links. A zip is copied as it is.
func ZipFolder(w io.Writer, path string) error {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		return copyFile(w, path)
	}
	return withTree(path, func(t *tree) error {
		archive := zip.NewWriter(w)
		folder := problems.SlugFor(t.name) + "/" // carries the name
		if folder = strings.TrimPrefix(folder, "/"); t.isAssignment && isSafe(t.name) {
			folder = t.name + "/" // which the tests may import
		}
		for _, name := range t.paths {
			file, err := create(archive, folder+name, 0o644)
			if err != nil {
				return err
			}
			if err := t.copyTo(file, name); err != nil {
				return err
			}
		}
		for _, name := range slices.Sorted(maps.Keys(t.strays)) {
			link, err := create(archive, folder+name, fs.ModeSymlink|0o777)
			if err != nil {
				return err
			}
			if _, err := io.WriteString(link, t.strays[name].target); err != nil {
				return err
			}
		}
		return archive.Close()
	})
}

// create starts a file in a zip. Its date is fixed, so that equal packages are equal bytes.
func create(archive *zip.Writer, name string, mode fs.FileMode) (io.Writer, error) {
	const firstOf1980 = 1<<5 | 1
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, ModifiedDate: firstOf1980} // Modified would add a field to each entry
	header.SetMode(mode)
	return archive.CreateHeader(header)
}

func copyFile(w io.Writer, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(w, file)
	return err
}

// withTree lists a folder or a zip, and keeps it open during use.
func withTree(path string, use func(*tree) error) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	var source io.Closer
	var list func() (*tree, error)
	switch name := filepath.Base(path); {
	case info.IsDir():
		var root *os.Root
		root, err = os.OpenRoot(path)
		source, list = root, func() (*tree, error) { return folderTree(name, root) }
	case info.Mode().IsRegular():
		var file *os.File
		file, err = os.Open(path)
		name = strings.TrimSuffix(name, filepath.Ext(name))
		source, list = file, func() (*tree, error) { return zipTree(name, file, info.Size()) }
	default:
		return errSpecialFile(name)
	}
	if err != nil {
		return err
	}
	defer source.Close()
	t, err := list()
	if err != nil {
		return err
	}
	return use(t)
}

// folderTree lists a folder. Files are opened through the root, which holds even if a link appears meanwhile.
func folderTree(name string, root *os.Root) (*tree, error) {
	exists := func(p string) bool {
		_, err := root.Lstat(p)
		return err == nil
	}
	ignored := func(p string) bool { return assignment.IsClutter(p, exists) }
	var plain []string
	err := walk(root, func(p string) bool { return isJunk(p) || ignored(p) }, func(p string, _ fs.DirEntry) error {
		plain = append(plain, p)
		return nil
	})
	if err != nil {
		return nil, err
	}
	isAssignment, list := !isPackage(plain), listing{}
	if !isAssignment {
		ignored = isJunk
	}
	if err := walk(root, ignored, func(p string, d fs.DirEntry) error { return list.addFromDisk(root, p, d) }); err != nil {
		return nil, err
	}
	if isAssignment {
		return newTree(name, "", list, true)
	}
	return packageTree(name, list)
}

// walk visits the files and folders that are not ignored.
func walk(root *os.Root, ignored func(string) bool, visit func(string, fs.DirEntry) error) error {
	seen := 0
	return fs.WalkDir(root.FS(), ".", func(p string, d fs.DirEntry, err error) error {
		if err != nil || p == "." {
			return err
		}
		if seen++; seen > maxEntries {
			return errTooManyFiles()
		}
		if !ignored(p) {
			return visit(p, d)
		}
		if d.IsDir() {
			return fs.SkipDir
		}
		return nil
	})
}

func (list listing) addFromDisk(root *os.Root, name string, d fs.DirEntry) error {
	if err := checkPath(name); err != nil {
		return err
	}
	switch d.Type() {
	case fs.ModeDir:
		return nil
	case fs.ModeSymlink:
		target, err := root.Readlink(name)
		list[name] = &entry{isLink: true, target: target}
		return err
	case 0:
		info, err := root.Lstat(name)
		if err == nil {
			list[name] = &entry{size: info.Size(), open: func() (io.ReadCloser, error) { return root.Open(name) }}
		}
		return err
	default:
		return errSpecialFile(name)
	}
}
