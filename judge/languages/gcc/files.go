package gcc

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"

	"gavel/judge/languages/kit"
	"gavel/problems"
	"gavel/problems/language"
)

// withAllExtensions adds what GCC takes for C++, though as a lone file's extension .C more often means C.
func (d *Dialect) withAllExtensions(l language.Description) language.Description {
	if d.Name == "c++" {
		l.Extensions = append(slices.Clip(l.Extensions), ".C")
	}
	return l
}

var include = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include[ \t]*(?:"([^"\n]+)"|<([^>\n]+)>)`)

// includes reports whether one file includes another, by its path from the same folder or by the end of its name.
func includes(file, other problems.SourceFile) bool {
	if file.Name == other.Name || !bytes.Contains(file.Data, []byte(path.Base(other.Name)+`"`)) {
		return false
	}
	quoted, _ := Includes(file)
	return slices.ContainsFunc(quoted, func(name string) bool {
		return path.Join(path.Dir(file.Name), name) == other.Name || strings.HasSuffix("/"+other.Name, "/"+name)
	})
}

// units leaves out the sources that one of the files includes, which would be compiled twice.
func units(sources, files problems.Code) problems.Code {
	return kit.Filter(sources, func(source problems.SourceFile) bool {
		return !slices.ContainsFunc(files, func(file problems.SourceFile) bool { return includes(file, source) })
	})
}

// headerSearch finds a header in any of the program's folders, but only after the system's, which none may replace.
// The headers in the folder beside, if it is given, come first where they are included in quotes.
func headerSearch(files problems.Code, beside string) (flags []string) {
	folders := []string{"."}
	for _, file := range files {
		for folder := path.Dir(file.Name); !slices.Contains(folders, folder); folder = path.Dir(folder) {
			folders = append(folders, folder)
		}
	}
	for _, folder := range folders {
		flag := "-idirafter"
		if folder == beside {
			flag = "-iquote" // of the two, GCC would heed only the other
		}
		flags = append(flags, flag, path.Join(kit.SourceDir, folder))
	}
	return flags
}

func textsOf(files problems.Code) (texts [][]byte) {
	for _, file := range files {
		texts = append(texts, file.Data)
	}
	return texts
}
