package assignment

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// lacksMostNames reports whether Python code has hardly any of the names that the tests take from it, so that it can be no solution.
func (s *sorter) lacksMostNames(code []*item) bool {
	tests, written := pythonProse.ReplaceAllString(s.suiteText(), ""), pythonProse.ReplaceAllString(s.textOf(code), "")
	if s.Settings.Language != "python" || strings.Contains(written, "import *") {
		return false
	}
	has := map[string]bool{}
	for _, f := range code {
		module := regexp.QuoteMeta(stem(f.name))
		taken := regexp.MustCompile(`(?m)^\s*from\s+[\w.]*\b` + module + `\s+import\s+(\([^)]*|.*)|(?:^|[^\w.])` + module + `\.(\w+)\(`)
		for _, m := range taken.FindAllStringSubmatch(tests, -1) {
			for part := range strings.SplitSeq(strings.Trim(m[1]+m[2], "("), ",") {
				if words := strings.Fields(part); len(words) > 0 && words[0] != "*" && (m[2] == "" || usesModule(tests, stem(f.name))) {
					has[words[0]] = mentions(written, words[0])
				}
			}
		}
	}
	present := 0
	for _, is := range has {
		present += count(is)
	}
	// A solution with a misspelt name has a function for each all the same.
	return 2*present < len(has) && 2*len(pythonDefinition.FindAllString(written, -1)) < len(has)
}

var pythonDefinition = regexp.MustCompile(`(?m)^(def|class)\s`)

// addEmptyStarter gives a folder that has only tests the file which they say that students write.
func (s *sorter) addEmptyStarter() {
	comment, ok := map[string]string{"python": "#", "java": "//", "javascript": "//"}[s.Settings.Language]
	if !ok || slices.ContainsFunc(s.Files, func(f File) bool { return f.Role == Starter || f.Role == Solution }) {
		return
	}
	for _, test := range s.where(func(f *item) bool { return f.holdsTests && s.isCode(f) && !f.hidden }) {
		ending, head := path.Ext(test.name), ""
		module := s.missingModule([]*item{test}, s.text(test), ending)
		name := path.Join(path.Dir(test.name), module+ending)
		switch {
		case ending == ".java":
			if name = strings.Replace("/"+name, "/src/test/", "/src/main/", 1)[1:]; packageLine.MatchString(s.text(test)) {
				head = packageLine.FindString(s.text(test)) + ";\n\n"
			}
		case ending == ".py" && isTestFolder(path.Dir(name)) || strings.Contains(s.text(test), "../"+module):
			name = path.Join(path.Dir(path.Dir(name)), module+ending)
		}
		if module != "" && !slices.ContainsFunc(s.Files, func(f File) bool { return f.Name == name }) {
			s.Files = append(s.Files, File{
				Role: Starter, Path: test.path, Name: name, Why: "the folder has no code, so students get an empty file of the name that these tests use",
				Edit: func(string) string { return head + comment + " Write your code here.\n" },
			})
		}
	}
}
