package icpc

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
)

var (
	errLeaves  = errors.New("leaves the package")
	errMissing = errors.New("is not in the package")
	errCircle  = errors.New("leads in a circle")
)

// linker builds a tree from a listing.
type linker struct {
	list  listing
	paths []string
	tree  *tree
	// following holds the links to folders that are being expanded.
	following []string
	steps     int
	causes    []string
}

// add puts what is listed at source into the tree under a name.
func (l *linker) add(name, source string) error {
	if l.steps++; l.steps > maxEntries {
		return errTooManyFiles()
	}
	if err := checkPath(name); err != nil {
		return err
	}
	e := l.list[source]
	if !e.isLink {
		return l.addFile(name, e)
	}
	target, err := l.resolve(source)
	if err == nil && (slices.Contains(l.following, source) || target == "" || strings.HasPrefix(source, target+"/")) {
		err = errCircle
	}
	switch {
	case err != nil && (isStatementPath(name) || l.tree.isAssignment):
		l.tree.strays[name] = e
	case err != nil:
		l.causes = append(l.causes, printable(fmt.Sprintf("%s: the link to %s %v", name, e.target, err)))
	case l.list[target] != nil:
		return l.addFile(name, l.list[target])
	default:
		return l.addFolder(name, source, target)
	}
	return nil
}

func (l *linker) addFolder(name, link, folder string) error {
	l.following = append(l.following, link)
	defer func() { l.following = l.following[:len(l.following)-1] }()
	for _, inner := range under(l.paths, folder) {
		if err := l.add(name+inner[len(folder):], inner); err != nil {
			return err
		}
	}
	return nil
}

func (l *linker) addFile(name string, e *entry) error {
	if e.size > maxFileBytes {
		return errFileTooLarge(name)
	}
	if l.tree.bytes += e.size; l.tree.bytes > maxExpandedBytes {
		return tooLarge("the package's files have more than %d GiB in all", maxExpandedBytes>>30)
	}
	l.tree.files[name] = e
	return nil
}

// resolve follows a link as a system would, to the path of a file or folder.
func (l *linker) resolve(link string) (string, error) {
	at, rest := parent(link), []string{path.Base(link)}
	for hops := 0; len(rest) > 0; {
		part := rest[0]
		if rest = rest[1:]; part == ".." {
			if at == "" {
				return "", errLeaves
			}
			at = parent(at)
			continue
		}
		if part == "" || part == "." {
			continue
		}
		next := path.Join(at, part)
		switch e := l.list[next]; {
		case e == nil && len(under(l.paths, next)) == 0:
			return "", errMissing
		case e == nil || !e.isLink:
			at = next
		case isAbsolute(e.target):
			return "", errLeaves
		case hops == maxLinkHops || strings.Count(e.target, "/") > 2*maxDepth:
			return "", errCircle
		default:
			hops++
			rest = append(strings.Split(e.target, "/"), rest...)
		}
	}
	return at, nil
}

// parent is path.Dir with "" for the top.
func parent(name string) string {
	return name[:max(strings.LastIndexByte(name, '/'), 0)]
}

func isAbsolute(name string) bool {
	return strings.HasPrefix(name, "/") || len(name) > 2 && name[1] == ':' && (name[2] == '/' || name[2] == '\\')
}

func errTooManyFiles() *Error {
	return tooLarge("the package has more than %d files", maxEntries)
}

func errFileTooLarge(name string) *Error {
	return tooLarge("%s: a file may have at most %d GiB", name, maxFileBytes>>30)
}
