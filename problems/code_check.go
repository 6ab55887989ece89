package problems

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Limits on code that a person sends.
const (
	MaxCodeFiles = 200
	MaxFileBytes = 256 << 10
	MaxCodeBytes = 1 << 20 // all files together
	MaxNameBytes = 200     // with its folders; file systems take 255, and compilers add to a name
	MaxNameDepth = 16      // folders above a file
)

// CodeError says why code is refused. It is safe to show.
type CodeError struct {
	Message string
	// TooLarge says that the code passes a limit on size.
	TooLarge bool
}

func (e *CodeError) Error() string { return e.Message }

// RefuseCode returns a *CodeError with a formatted message.
func RefuseCode(format string, args ...any) error {
	return &CodeError{Message: fmt.Sprintf(format, args...)}
}

// Check is the one rule for the number, names and sizes of files. Its error is a *CodeError.
func (c Code) Check() error {
	if err := CheckFileCount(len(c)); err != nil {
		return err
	}
	if err := c.CheckNames(); err != nil {
		return err
	}
	var total int64
	for _, file := range c {
		total += int64(len(file.Data))
		if err := CheckFileSize(file.Name, int64(len(file.Data)), total); err != nil {
			return err
		}
	}
	return nil
}

// CheckFileCount is the part of Check that needs only the number of files.
func CheckFileCount(count int) error {
	switch {
	case count == 0:
		return RefuseCode("there are no files")
	case count > MaxCodeFiles:
		return RefuseCode("there are too many files: %d, and the limit is %d", count, MaxCodeFiles)
	}
	return nil
}

// CheckFileSize is the part of Check that a reader can apply before it reads a file. The total includes the file.
func CheckFileSize(name string, size, total int64) error {
	what := "the source"
	if name != "" {
		what = "the file " + QuoteName(name)
	}
	switch {
	case size > MaxFileBytes:
		return &CodeError{fmt.Sprintf("%s is larger than the limit of %d KiB", what, MaxFileBytes>>10), true}
	case total > MaxCodeBytes:
		return &CodeError{fmt.Sprintf("with %s, the files together are larger than the limit of %d MiB", what, MaxCodeBytes>>20), true}
	}
	return nil
}

// CheckNames is Check without the limits on number and size. Names that pass can be written below a folder, given to a
// compiler as arguments, and unpacked side by side where case and Unicode form do not count.
func (c Code) CheckNames() error {
	if !c.Named() {
		return nil
	}
	// Both map a folded path to the name of the file that took it.
	files, folders := map[string]string{}, map[string]string{}
	for i, file := range c {
		if file.Name == "" {
			return RefuseCode("file %d has an empty name: give each file a name, such as main.py", i+1)
		}
		if err := CheckFileName(file.Name); err != nil {
			return err
		}
		key := norm.NFD.String(cases.Fold().String(norm.NFD.String(file.Name)))
		switch other := files[key]; {
		case other == file.Name:
			return RefuseCode("two files have the name %s: rename or remove one", QuoteName(other))
		case other != "":
			return RefuseCode("the file names %s and %s differ only in upper and lower case, or in how an accent is stored: rename one",
				QuoteName(other), QuoteName(file.Name))
		case folders[key] != "":
			return errFileAndFolder(file.Name, folders[key])
		}
		files[key] = file.Name
		for folder := path.Dir(key); folder != "."; folder = path.Dir(folder) {
			if files[folder] != "" {
				return errFileAndFolder(files[folder], file.Name)
			}
			folders[folder] = file.Name
		}
	}
	return nil
}

func errFileAndFolder(file, inside string) error {
	return RefuseCode("%s is the name of a file, and also of a folder in %s: rename one", QuoteName(file), QuoteName(inside))
}

var absoluteName = regexp.MustCompile(`^(?:[/\\]|[A-Za-z]:)`)

// CheckFileName is the part of Check that needs only one name.
func CheckFileName(name string) error {
	var fault string
	switch parts := strings.Split(name, "/"); {
	case len(name) > MaxNameBytes:
		fault = fmt.Sprintf("is longer than the limit of %d bytes", MaxNameBytes)
	case !utf8.ValidString(name):
		fault = "is not UTF-8"
	case strings.ContainsFunc(name, isUnprintable):
		fault = "has a control character"
	case absoluteName.MatchString(name):
		fault = "is an absolute path: give the path inside your project's folder, such as src/main.c"
	case slices.Contains(parts, ".."):
		fault = `leaves the project's folder: a path may not contain ".."`
	case strings.Contains(name, `\`):
		fault = "has a backslash: put / between folders"
	case slices.ContainsFunc(parts, func(part string) bool { return part == "." || strings.TrimSpace(part) == "" }):
		fault = `has a part that is empty or ".": write it like src/main.c`
	case len(parts)-1 > MaxNameDepth:
		fault = fmt.Sprintf("is deeper than the limit of %d folders", MaxNameDepth)
	case name[0] == '-' || name[0] == '@':
		fault = fmt.Sprintf("starts with %c, so a compiler would read it as an option: rename it", name[0])
	default:
		return nil
	}
	return RefuseCode("the file name %s %s", QuoteName(name), fault)
}

// isUnprintable also covers the marks that reorder text, with which one name can pose as another.
func isUnprintable(c rune) bool {
	return unicode.In(c, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}

// QuoteName puts a name into a message without its control characters, and cuts a very long one.
func QuoteName(name string) string { return fmt.Sprintf("%.*q", MaxNameBytes, name) }
