package kit

import (
	"bytes"
	"math"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"gavel/problems"
	"gavel/problems/language"
)

// SourceDir holds a program's files in its box, and nothing else. So no name that a student chooses can replace a file
// of the judge's, and none reaches a compiler without this in front of it.
const SourceDir = "/box/src"

// Path is where a box has one of the program's files.
func Path(file problems.SourceFile) string { return path.Join(SourceDir, file.Name) }

// Paths is Path for each file.
func Paths(files problems.Code) (paths []string) {
	for _, file := range files {
		paths = append(paths, Path(file))
	}
	return paths
}

// HideSourceDir leaves the student's own names in a message.
func HideSourceDir(text []byte) []byte {
	text = bytes.ReplaceAll(text, []byte("file://"+SourceDir+"/"), nil)
	return bytes.ReplaceAll(text, []byte(SourceDir+"/"), nil)
}

// Filter returns the files for which keep is true.
func Filter(files problems.Code, keep func(problems.SourceFile) bool) problems.Code {
	return slices.DeleteFunc(slices.Clone(files), func(file problems.SourceFile) bool { return !keep(file) })
}

// SourcesAmong returns the files that have one of the language's extensions. A lone file may have any.
func SourcesAmong(files problems.Code, l language.Description) (problems.Code, error) {
	sources := Filter(files, func(file problems.SourceFile) bool { return len(files) == 1 || l.IsSource(file.Name) })
	if len(sources) == 0 {
		return nil, Reject("The program has no file that ends in %s.", l.Extensions[0])
	}
	return sources, nil
}

// LoneName is the name of a source that came without one. Among several files it marks the main one.
func LoneName(l language.Description) string { return "solution" + l.Extensions[0] }

// Main picks the file that a standard-input program starts from: the entry point, a driver that the problem includes,
// the only source, one with a usual name, or the only one that no other imports.
func (s Sources) Main(l language.Description) (problems.SourceFile, error) {
	if s.Entry != "" {
		return entryAmong(slices.Concat(s.Included, s.Files), s.Entry)
	}
	if drivers := named(s.Included, l.Main...); len(drivers) > 0 {
		return drivers[0], nil
	}
	own := Filter(s.Files, func(file problems.SourceFile) bool { return !s.Included.Has(file.Name) })
	if len(own) == 0 {
		own = s.Files
	}
	sources, err := SourcesAmong(own, l)
	if err != nil || len(sources) == 1 {
		return first(sources), err
	}
	usual := append(slices.Clone(l.Main), LoneName(l))
	imported := Imported(sources)
	roots := Filter(sources, func(file problems.SourceFile) bool {
		return len(bytes.TrimSpace(file.Data)) > 0 && !imported.Has(file.Name)
	})
	// A usual name further down may be a library's, as in lib/index.js.
	for _, candidates := range []problems.Code{named(topmost(sources), usual...), named(roots, usual...), topmost(roots), sources} {
		if len(candidates) == 1 {
			return candidates[0], nil
		}
		if len(candidates) > 1 {
			sources = candidates
			break
		}
	}
	return problems.SourceFile{}, Reject("It is not clear which file the program starts from: %s. Call the main one main%s, in the top folder.",
		ListNames(sources), l.Extensions[0])
}

// Main picks the file that holds the function: the entry point, the only source, the one called solution, or the only
// one that defines the function. If none does, the error is missing.
func (r Request) Main(l language.Description, defines func(source []byte) bool, missing error) (problems.SourceFile, error) {
	if r.Entry != "" && r.Files.Has(path.Clean(r.Entry)) { // Java's may be a class
		return entryAmong(r.Files, r.Entry)
	}
	sources, err := SourcesAmong(r.Files, l)
	if err != nil || len(sources) == 1 {
		return first(sources), err
	}
	var usual []string
	for _, extension := range l.Extensions {
		usual = append(usual, "solution"+extension)
	}
	candidates := named(sources, usual...)
	if len(candidates) == 0 {
		candidates = Filter(sources, func(file problems.SourceFile) bool { return defines(file.Data) })
	}
	switch len(candidates) {
	case 0:
		return problems.SourceFile{}, missing
	case 1:
		return candidates[0], nil
	}
	return problems.SourceFile{}, Reject("It is not clear which file has the function %s: %s. Call the main one %s, in the top folder.",
		r.Signature.Name, ListNames(candidates), LoneName(l))
}

// Defining makes a test for Request.Main of a pattern in which NAME stands for any of the names.
// Only a submission of several files pays for compiling it.
func Defining(pattern string, names []string) func(source []byte) bool {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = regexp.QuoteMeta(name)
	}
	compiled := sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(strings.ReplaceAll(pattern, "NAME", "(?:"+strings.Join(quoted, "|")+")"))
	})
	return func(source []byte) bool { return compiled().Match(source) }
}

func entryAmong(files problems.Code, entry string) (problems.SourceFile, error) {
	found := Filter(files, func(file problems.SourceFile) bool { return file.Name == path.Clean(entry) })
	if len(found) == 0 {
		return problems.SourceFile{}, Reject("The entry point %q is not among the program's files.", entry)
	}
	return found[0], nil
}

func first(files problems.Code) (file problems.SourceFile) {
	if len(files) > 0 {
		file = files[0]
	}
	return file
}

// named returns the topmost files that have the first of the names which any file has.
func named(files problems.Code, names ...string) problems.Code {
	for _, name := range names {
		if found := Filter(files, func(file problems.SourceFile) bool { return strings.EqualFold(path.Base(file.Name), name) }); len(found) > 0 {
			return topmost(found)
		}
	}
	return nil
}

// topmost returns the files that lie in the fewest folders.
func topmost(files problems.Code) problems.Code {
	least := math.MaxInt
	for _, file := range files {
		least = min(least, strings.Count(file.Name, "/"))
	}
	return Filter(files, func(file problems.SourceFile) bool { return strings.Count(file.Name, "/") == least })
}

// ListNames names a few files, for a message.
func ListNames(files problems.Code) string {
	const most = 5
	var names []string
	for _, file := range files[:min(len(files), most)] {
		names = append(names, file.Name)
	}
	if len(files) > most {
		names = append(names, "others")
	}
	return strings.Join(names, " or ")
}

var (
	importLine = regexp.MustCompile(`(?m)(?:^[ \t]*(?:pub\S* |\} *|export .*)?(?:import|from|use|mod|source|include|load)\b|\brequire|\bimport\().*`)
	importWord = regexp.MustCompile(`[\pL\d_-]+`)
)

// Imported returns the sources that another one names where it imports. It goes by words alone, to serve any language.
func Imported(sources problems.Code) problems.Code {
	if len(sources) < 2 {
		return nil
	}
	importers := map[string][]string{}
	for _, file := range sources {
		for _, word := range importWord.FindAll(bytes.Join(importLine.FindAll(file.Data, -1), []byte(" ")), -1) {
			importers[string(word)] = append(importers[string(word)], file.Name)
		}
	}
	return Filter(sources, func(file problems.SourceFile) bool {
		module, _, _ := strings.Cut(path.Base(file.Name), ".")
		if slices.Contains([]string{"__init__", "index", "mod"}, module) {
			module = path.Base(path.Dir(file.Name))
		}
		return slices.ContainsFunc(importers[module], func(importer string) bool { return importer != file.Name })
	})
}
