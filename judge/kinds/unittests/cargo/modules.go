package cargo

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"

	"gavel/judge/languages/rust"
	"gavel/problems"
)

// sources maps the names of a project's files in Rust to their contents.
type sources map[string][]byte

func sourcesOf(files ...problems.Code) sources {
	all := sources{}
	for _, file := range slices.Concat(files...) {
		if path.Ext(file.Name) == ".rs" {
			all[file.Name] = append([]byte{}, file.Data...)
		}
	}
	return all
}

// module is a file's place in a crate.
type module struct {
	file   string // empty if the project lacks it
	prefix string // of the names of its tests
	// ownsFolder says that its modules lie beside it, and not in a folder of its name.
	ownsFolder bool

	// Its parent's file declares it from start to end.
	parent, name string
	start, end   int
	isForTests   bool
}

var (
	declaration   = regexp.MustCompile(`(?:#\[[^\]]*\]\s*)*(?:\bpub\s*(?:\([^)]*\))?\s*)?\bmod\s+(\w+)\s*;`)
	pathAttribute = regexp.MustCompile(`#\[\s*path\s*=\s*"([^"]+)"`)
	forTests      = regexp.MustCompile(`cfg\s*\([^\]]*\btest\b`)
	testAttribute = regexp.MustCompile(`#\[\s*test\s*\]`)
)

// walk lists the modules that have files of their own, from a crate's root on.
func (s sources) walk(root string) (modules []module) {
	if s[root] != nil {
		modules = []module{{file: root, ownsFolder: true}}
	}
	for i := 0; i < len(modules); i++ {
		parent := modules[i]
		if slices.ContainsFunc(modules[:i], func(m module) bool { return m.file == parent.file }) {
			continue
		}
		text := s[parent.file]
		masked := rust.Masked(text)
		for _, at := range declaration.FindAllSubmatchIndex(masked, -1) {
			if before := masked[:at[0]]; bytes.Count(before, []byte("{")) == bytes.Count(before, []byte("}")) {
				m := module{parent: parent.file, name: string(text[at[2]:at[3]]), start: at[0], end: at[1], isForTests: forTests.Match(masked[at[0]:at[1]])}
				modules = append(modules, s.place(m, parent))
			}
		}
	}
	return modules
}

// place finds the file of a declared module.
func (s sources) place(m, parent module) module {
	folder := path.Dir(parent.file)
	if !parent.ownsFolder {
		folder = strings.TrimSuffix(parent.file, ".rs")
	}
	m.prefix, m.file = parent.prefix+m.name+"::", path.Join(folder, m.name+".rs")
	if given := pathAttribute.FindSubmatch(s[parent.file][m.start:m.end]); given != nil {
		m.file, m.ownsFolder = path.Join(path.Dir(parent.file), string(given[1])), true
	} else if s[m.file] == nil {
		m.file, m.ownsFolder = path.Join(folder, m.name, "mod.rs"), true
	}
	if s[m.file] == nil {
		m.file = ""
	}
	return m
}

// leadsToTests reports whether a file or one of its modules has any.
func (s sources) leadsToTests(file string) bool {
	return slices.ContainsFunc(s.walk(file), func(m module) bool { return testAttribute.Match(rust.Masked(s[m.file])) })
}

func hasFile(modules []module, file string) bool {
	return slices.ContainsFunc(modules, func(m module) bool { return m.file == file })
}
