package icpc

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"gavel/problems/formats/ziplist"
)

// zipTree lists a zip. Sizes are checked as stated, before anything is unpacked, and a file that passes its own fails to read.
func zipTree(name string, r io.ReaderAt, size int64) (*tree, error) {
	if size > MaxArchiveBytes {
		return nil, tooLarge("the zip is larger than %d MiB", MaxArchiveBytes>>20)
	}
	entries, err := ziplist.Read(r, size)
	switch {
	case errors.Is(err, ziplist.ErrLongIndex):
		return nil, tooLarge("the package has more than %d files, or their names take more than %d MiB", maxEntries, ziplist.MaxIndexBytes>>20)
	case err != nil:
		return nil, refusal("%v", err)
	}
	var plain []string
	listed := map[string]bool{}
	for _, file := range entries {
		if listed[path.Clean(file.Path)] = true; !isJunk(path.Clean(file.Path)) && !strings.Contains(file.Path, "node_modules/") {
			plain = append(plain, path.Clean(file.Path))
		}
	}
	isAssignment := !isPackage(plain)
	entries = slices.DeleteFunc(entries, func(file ziplist.Entry) bool {
		name := path.Clean(file.Path)
		if leaves(file.Path) {
			return false // to be refused
		}
		if isAssignment {
			return strings.Count(name, "/") < 2*maxDepth && isClutter(name, func(other string) bool { return listed[other] })
		}
		return isJunk(name)
	})
	if len(entries) > maxEntries {
		return nil, errTooManyFiles()
	}
	list := listing{}
	var expanded uint64
	for _, file := range entries {
		if err := list.addZipped(file); err != nil {
			return nil, err
		}
		if expanded += min(file.UncompressedSize64, maxFileBytes); expanded > max(freeExpansionBytes, maxExpansion*uint64(size)) {
			return nil, tooLarge("the zip expands to more than %d MiB and more than %d times its size", freeExpansionBytes>>20, maxExpansion)
		}
	}
	if isAssignment {
		return newTree(name, list.wrapper(), list, true)
	}
	return packageTree(name, list)
}

func leaves(name string) bool {
	return isAbsolute(name) || slices.Contains(strings.Split(name, "/"), "..")
}

func (list listing) addZipped(file ziplist.Entry) error {
	if leaves(file.Path) {
		return refusal("%s: the path leaves the package", file.Path)
	}
	name := path.Clean(file.Path)
	if err := checkPath(name); err != nil {
		return err
	}
	switch {
	case list[name] != nil:
		return refusal("%s: is in the zip twice", name)
	case file.Encrypted():
		return refusal("%s: is encrypted; make the zip without a password", name)
	case file.UncompressedSize64 > maxFileBytes:
		return errFileTooLarge(name)
	case file.Mode().Type() == fs.ModeSymlink:
		target, err := zippedTarget(file)
		if err != nil {
			return refusal("%s: the link cannot be read: %v", name, err)
		}
		list[name] = &entry{isLink: true, target: target}
	case file.Regular():
		list[name] = &entry{size: int64(file.UncompressedSize64), open: file.Open}
	default:
		return errSpecialFile(name)
	}
	return nil
}

func zippedTarget(file ziplist.Entry) (string, error) {
	if file.UncompressedSize64 > maxPathBytes {
		return "", errors.New("it is too long")
	}
	r, err := file.Open()
	if err != nil {
		return "", err
	}
	defer r.Close()
	target, err := io.ReadAll(r)
	return string(target), err
}

func errSpecialFile(name string) *Error {
	return refusal("%s: is neither a file, a folder nor a link", name)
}
