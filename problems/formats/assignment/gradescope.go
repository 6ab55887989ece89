package assignment

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"gavel/problems/frameworks"
)

// sortGradescope takes the script's folder as it is. What lies outside may be a starter, a solution and a statement.
func (s *sorter) sortGradescope(script *item) error {
	root := strings.TrimSuffix(script.name, frameworks.GradescopeScript)
	own := s.where(func(f *item) bool { return strings.HasPrefix(f.name, root) })
	own = s.withoutVersions(own, root)
	s.items = s.where(func(f *item) bool { return !slices.Contains(own, f) })
	var names []string
	for _, f := range own {
		f.name, f.holdsTests = f.name[len(root):], f == script
		names = append(names, f.name)
		s.takeForSuite(f)
	}
	helpers := s.textOf(slices.DeleteFunc(slices.Clone(own), func(f *item) bool { return path.Ext(f.name) != ".py" }))
	scripts := slices.DeleteFunc(own, func(f *item) bool { return f != script && (path.Ext(f.name) != ".sh" || f.name == "setup.sh") })
	s.Settings.Framework = frameworks.Gradescope
	s.Settings.Language = cmp.Or(languageOfCommands(s.textOf(scripts)), languageOfCommands(strings.Trim(quotedCompiler.FindString(helpers), `"'`)+" "),
		commonLanguage(names), "python")
	s.dropNeedless()
	s.placeByFolders()
	s.takeStatement()
	s.leaveOut("it is outside the autograder, and in no folder named as the starter or the solution", func(f *item) bool { return f.layer == base })
	for _, f := range s.items {
		s.take(f, map[layer]Role{starter: Starter, solution: Solution}[f.layer])
	}
	return nil
}

// withoutVersions takes from the autograder's files the folders of solutions, starters and wrong answers that it never names.
// They are what its author tried it with.
func (s *sorter) withoutVersions(own []*item, root string) []*item {
	versionOf := func(f *item) string {
		top, _, nested := strings.Cut(f.name[len(root):], "/")
		if nested && !isTestFolder(top) && (layerOfFolder(top) != base || hasWord(top, mistakeWords)) {
			return top
		}
		return ""
	}
	used := s.textOf(slices.DeleteFunc(slices.Clone(own), func(f *item) bool { return versionOf(f) != "" || slices.Contains(documentForms, path.Ext(f.name)) }))
	unused := map[string]bool{}
	for _, f := range own {
		if top := versionOf(f); top != "" && IsSource(f.name) && !unused[top] {
			unused[top] = !mentions(used, top)
		}
	}
	return slices.DeleteFunc(own, func(f *item) bool {
		if !unused[versionOf(f)] {
			return false
		}
		f.name = f.name[len(root):]
		return true
	})
}

var (
	// quotedCompiler matches one that a grader in Python starts.
	quotedCompiler = regexp.MustCompile(`["'](javac|g\+\+|gcc)["' ]`)
	shellComment   = regexp.MustCompile(`(?m)^\s*#.*`)
	submittedFile  = regexp.MustCompile(`submission/[^\s;"']*\.\w+`)
	compilers      = []struct {
		language string
		command  *regexp.Regexp
	}{
		{"java", regexp.MustCompile(`\b(javac|mvn|gradlew?)\s`)},
		{"cpp", regexp.MustCompile(`\b(g|clang)\+\+\s`)},
		{"c", regexp.MustCompile(`\b(gcc|clang)\s`)},
		{"rust", regexp.MustCompile(`\b(cargo|rustc)\s`)},
		{"go", regexp.MustCompile(`\bgo (test|build|run)\b`)},
		{"javascript", regexp.MustCompile(`\b(npm|npx|node)\s`)},
	}
)

// languageOfCommands tells the students' language by what a grader's scripts copy or compile. The grader itself is
// often in Python, whatever it grades.
func languageOfCommands(commands string) string {
	commands = shellComment.ReplaceAllString(commands, "")
	if language := commonLanguage(submittedFile.FindAllString(commands, -1)); language != "" {
		return language
	}
	for _, c := range compilers {
		if c.command.MatchString(commands) {
			return c.language
		}
	}
	return ""
}
