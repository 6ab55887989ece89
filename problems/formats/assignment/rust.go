package assignment

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// testModule matches a module of tests that is written out, down to the brace that closes it at the start of a line.
var testModule = regexp.MustCompile(`(?ms)^#\[cfg\(test\)\]\s*mod\s+(\w+)\s*\{[ \t]*\n(.*?)^\}`)

// splitTestModules moves the tests that stand among Rust code to the file in which Rust would look for their module.
// Students then cannot edit them.
func (s *sorter) splitTestModules() {
	for _, f := range s.where(func(f *item) bool { return path.Ext(f.name) == ".rs" && !looksLikeTest(f.name) }) {
		folder := strings.TrimSuffix(f.name, ".rs")
		if slices.Contains([]string{"lib", "main", "mod"}, stem(f.name)) {
			folder = path.Dir(f.name)
		}
		modules := testModule.FindAllStringSubmatch(s.text(f), -1)
		for i, module := range modules {
			body := func(text string) string { return testModule.FindAllStringSubmatch(text, -1)[i][2] }
			s.items = append(s.items, &item{path: f.path, name: path.Join(folder, module[1]+".rs"), size: f.size, edit: body, isPart: true})
		}
		if modules != nil {
			f.isPart, f.edit = true, func(text string) string { return testModule.ReplaceAllString(text, "#[cfg(test)]\nmod ${1};") }
		}
	}
}
