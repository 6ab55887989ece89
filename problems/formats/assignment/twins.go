package assignment

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
)

var (
	versionWord = `(?i:` + strings.Join(slices.Concat(solutionWords, starterWords), "|") + `)`
	// These cut a name into what it names and its version. In "StackSolution", only case parts the two.
	versionLast  = regexp.MustCompile(`^(?:(?:(.*?)[ _.-]+)?(` + versionWord + `)|(.*[a-z\d])(Solution|Soln?|Reference|Ref|Starter|Skeleton|Stub))\d?$`)
	versionFirst = regexp.MustCompile(`^(` + versionWord + `)(?:[_-]+(.+)|(?:\d+[_-]|\.).+)$`)
)

// cutVersion takes the word for a version off a file's stem. Nothing is left of solution.py, nor of solution2_loop.py.
func cutVersion(name string) (rest string, of layer) {
	var said string
	if m := versionLast.FindStringSubmatch(stem(name)); m != nil {
		rest, said = m[1]+m[3], m[2]+m[4]
	} else if m := versionFirst.FindStringSubmatch(stem(name)); m != nil {
		rest, said = m[2], m[1]
	}
	if of = layerOfFolder(said); of == base {
		return stem(name), base
	}
	if layerOfFolder(rest) != base && !strings.ContainsAny(rest, "_-") { // as in reference_solution.py
		rest = ""
	}
	return rest, of
}

func layerOfFile(name string) layer {
	_, of := cutVersion(name)
	return of
}

// placeByNames pairs files such as stack_solution.py and stack.py, and gives both the name that the tests use.
func (s *sorter) placeByNames() {
	tests := s.suiteText()
	all := s.where(func(f *item) bool { return s.isCode(f) && !f.inSuite() })
	used := func(f *item) bool { return usesModule(tests, stem(f.name)) }
	stems, layers := map[*item]string{}, map[*item]layer{}
	for _, f := range all {
		rest, of := cutVersion(f.name)
		if of == base || f.layer != base && f.layer != of {
			continue
		}
		twins := s.twinsOf(f, all, tests)
		if rest == "" {
			rest = s.missingModule(s.where(func(f *item) bool { return f.holdsTests }), tests, path.Ext(f.name))
		}
		if len(twins) == 0 && (used(f) || !s.isVersionOf(f, rest, tests)) {
			continue // it is simply called so, as Student.java is
		}
		// The plainest name that the tests use wins.
		versions := slices.Concat(twins, []*item{f})
		slices.SortStableFunc(versions, func(a, b *item) int { return int(layerOfFile(a.name) - layerOfFile(b.name)) })
		name := cmp.Or(rest, stem(versions[0].name))
		if i := slices.IndexFunc(versions, used); i >= 0 {
			name = stem(versions[i].name)
		}
		if of == solution && used(f) && name != stem(f.name) { // the tests compare the two
			s.items = append(s.items, &item{path: f.path, name: f.name, size: f.size, isSupport: true, hidden: true})
		}
		layers[f] = of
		for _, version := range versions {
			stems[version] = name
		}
	}
	for f, of := range layers {
		f.layer = of
	}
	s.rename(all, stems)
}

// isVersionOf reports whether a file without a twin is still a version of what its name, or the tests, point to.
func (s *sorter) isVersionOf(f *item, name, tests string) bool {
	if path.Ext(f.name) == ".go" { // where nothing names a file
		return layerOfFile(f.name) == solution && f.layer != base
	}
	return usesModule(tests, name) || f.layer != base && name != "" || layerOfFile(f.name) == solution && hasWord(stem(f.name), []string{"solution"})
}

// missingModule gives the name of code that the tests use and no file has, as far as their names or the folder's tell it.
func (s *sorter) missingModule(holders []*item, tests, ending string) string {
	var names []string
	for _, f := range holders {
		names = append(names, testAffix.ReplaceAllString(stem(f.name), ""))
	}
	for _, m := range regexp.MustCompile(`["'/]([\w-]+)`+regexp.QuoteMeta(ending)+`["']|(?m:^from (\w+) import)|["']\./([\w-]+)["']`).FindAllStringSubmatch(tests, -1) {
		if !slices.Contains(commonModules, m[2]) {
			names = append(names, m[1]+m[2]+m[3])
		}
	}
	for _, name := range names {
		if usesModule(tests, name) && !slices.ContainsFunc(s.items, func(f *item) bool { return stem(f.name) == name || slices.Contains(foldersOf(f.name), name) }) {
			return name
		}
	}
	return ""
}

var (
	testAffix = regexp.MustCompile(`^[Tt]ests?[_-]?|[_.-]?([Tt]ests?|spec)$`)
	// commonModules are those that tests in Python take names from, beside the code.
	commonModules = strings.Fields(`__future__ collections contextlib copy dataclasses datetime decimal fractions functools gradescope_utils
		hypothesis importlib io itertools math mock numpy operator os pandas pathlib pytest random re string subprocess sys tempfile textwrap time typing unittest`)
)

// twinsOf finds the other versions of a file that has its version in its name.
func (s *sorter) twinsOf(f *item, all []*item, tests string) []*item {
	rest, of := cutVersion(f.name)
	others := slices.DeleteFunc(slices.Clone(all), func(other *item) bool {
		return path.Ext(other.name) != path.Ext(f.name) || cmp.Or(other.layer, layerOfFile(other.name)) == of || stem(other.name) == "__init__"
	})
	twins := slices.DeleteFunc(slices.Clone(others), func(other *item) bool {
		its, _ := cutVersion(other.name)
		return its != rest
	})
	isUsed := usesModule(tests, stem(f.name))
	if rest == "" && len(twins) == 0 { // solution.py, beside the file that it solves
		twins = slices.DeleteFunc(others, func(other *item) bool { return !usesModule(tests, stem(other.name)) && !s.isStub([]*item{other}) })
		if len(twins) == 1 && !isUsed && of == solution && usesModule(tests, stem(twins[0].name)) {
			return twins
		}
	}
	// StackStub.java is no starter if the tests use it beside Stack.java.
	return slices.DeleteFunc(twins, func(other *item) bool {
		return of == starter && isUsed && usesModule(tests, stem(other.name)) || !s.definesAlike(f, other)
	})
}

// usesModule reports whether the tests name a module, a class or a header.
func usesModule(tests, name string) bool {
	quoted := regexp.QuoteMeta(name)
	isClass := name != strings.ToLower(name) && mentions(tests, name)
	return name != "" && (isClass || regexp.MustCompile(`(?m)^\s*(from|import)\s.*\b`+quoted+`\b|["'/]`+quoted+`(\.\w+)?["']`).MatchString(tests))
}

// rename gives files new stems, and changes the classes, modules and headers that their layer knows by the old ones.
func (s *sorter) rename(all []*item, stems map[*item]string) {
	for _, f := range all {
		old, name := stem(f.name), stems[f]
		if name == "" || name == old {
			continue
		}
		pattern := regexp.MustCompile(`(?m)(^\s*(?:from|import|#\s*include)\s.*?\b|require\(.*?\b)` + regexp.QuoteMeta(old) + `\b`)
		if path.Ext(f.name) == ".java" {
			pattern = regexp.MustCompile(`()\b` + regexp.QuoteMeta(old) + `\b`)
		}
		for _, other := range all {
			if other.layer == f.layer && pattern.MatchString(s.text(other)) {
				other.addEdit(func(text string) string { return pattern.ReplaceAllString(text, "${1}"+name) })
			}
		}
		f.name = path.Join(path.Dir(f.name), name+path.Ext(f.name))
	}
}
