package assignment

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
)

// sortVersions tells the starter from the solution, once the tests are known, and gives all files their roles.
func (s *sorter) sortVersions() error {
	s.markVisibility()
	s.placeByFolders()
	s.takeStatement()
	s.placeByNames()
	s.align()
	s.placeTests()
	s.keepPackage()
	s.placeTheRest()
	s.dropTwins()
	return s.distribute()
}

// code lists the files of a layer that students would write.
func (s *sorter) code(of layer) []*item {
	return s.where(func(f *item) bool { return f.layer == of && s.isCode(f) && !f.inSuite() })
}

// versionFolder is a folder that holds one version of the project.
type versionFolder struct {
	path  string
	layer layer
	// imported says that the tests name it, so the code has to stay in it.
	imported bool
}

// versionFolders finds the outermost folders with code that are named as a starter or a solution.
func (s *sorter) versionFolders() (found []versionFolder) {
	tests := s.suiteText()
	for _, f := range s.where(s.isCode) {
		folders := foldersOf(f.name)
		i := slices.IndexFunc(folders, func(name string) bool { return layerOfFolder(name) != base })
		if i < 0 || f.holdsTests || slices.ContainsFunc(folders[:i+1], isTestFolder) && f.inSuite() && (layerOfFolder(folders[i]) == starter || imports(tests, folders[i])) {
			continue
		}
		folder := versionFolder{path: strings.Join(folders[:i+1], "/"), layer: layerOfFolder(folders[i])}
		if !slices.ContainsFunc(found, func(other versionFolder) bool { return other.path == folder.path }) {
			folder.imported = imports(tests, folders[i])
			found = append(found, folder)
		}
	}
	return found
}

// placeByFolders puts the files of a version's folder in its layer, and takes the folder off their names.
func (s *sorter) placeByFolders() {
	tests := s.suiteText()
	s.leaveOut("it is neither the starter nor the solution", func(f *item) bool {
		return slices.ContainsFunc(foldersOf(f.name), func(folder string) bool {
			return !isTestFolder(folder) && hasWord(folder, mistakeWords) && !imports(tests, folder) && !strings.Contains(f.name, "src/")
		}) && !f.holdsTests && s.isCode(f)
	})
	folders := s.versionFolders()
	// The code goes where the tests look for it, and rather in the starter's folder than in the solution's.
	slices.SortStableFunc(folders, func(a, b versionFolder) int { return int(a.layer - b.layer) })
	var home string
	paired := len(folders) > 0 && folders[0].layer != folders[len(folders)-1].layer
	if i := slices.IndexFunc(folders, func(f versionFolder) bool { return f.imported }); i >= 0 && paired {
		home = folders[i].path
	}
	for _, folder := range folders {
		inside := s.where(func(f *item) bool { return f.layer == base && strings.HasPrefix(f.name, folder.path+"/") })
		if folder.imported && !paired && !s.hasTwinOutside(inside) {
			continue // it is a package that happens to have such a name
		}
		for _, f := range inside {
			if folder.imported && folder.layer == solution && folder.path != home && !f.holdsTests {
				s.items = append(s.items, &item{path: f.path, name: f.name, size: f.size, isSupport: true, hidden: true})
			}
			s.moveOut(f, folder, home)
		}
	}
}

func (s *sorter) moveOut(f *item, folder versionFolder, home string) {
	inner := f.name[len(folder.path)+1:]
	f.layer, f.name = folder.layer, path.Join(path.Dir(folder.path), inner)
	f.isSupport = f.isSupport && (!slices.ContainsFunc(foldersOf(folder.path+"/"), isTestFolder) || isBesideTests(inner))
	f.shown = f.shown || folder.layer == starter
	if home != "" {
		f.name = path.Join(home, inner)
	}
	if own := path.Base(folder.path); path.Ext(f.name) == ".java" && home != "" && home != folder.path {
		declaration := regexp.MustCompile(`(?m)^(\s*(?:package|import)\s+(?:[\w.]+\.)?)` + regexp.QuoteMeta(own) + `\b`)
		f.addEdit(func(text string) string { return declaration.ReplaceAllString(text, "${1}"+path.Base(home)) })
	}
}

func (s *sorter) hasTwinOutside(inside []*item) bool {
	return slices.ContainsFunc(s.code(base), func(f *item) bool {
		return stem(f.name) != "__init__" && !slices.Contains(inside, f) &&
			slices.ContainsFunc(inside, func(twin *item) bool { return path.Base(twin.name) == path.Base(f.name) })
	})
}

var (
	versionWord = `(?i:` + strings.Join(slices.Concat(solutionWords, starterWords), "|") + `)`
	// These cut a name into what it names and its version. In "StackSolution", only case parts the two.
	versionLast  = regexp.MustCompile(`^(?:(.*?)(?:[_.-]+|^)(` + versionWord + `)|(.*[a-z\d])(Solution|Soln?|Reference|Ref|Starter|Skeleton|Stub))\d?$`)
	versionFirst = regexp.MustCompile(`^(` + versionWord + `)[_-]+(.+)$`)
)

// cutVersion takes the word for a version off a file's stem.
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
	names := map[*item]string{}
	for _, f := range all {
		rest, of := cutVersion(f.name)
		if of == base || f.layer != base && f.layer != of {
			continue
		}
		twins := s.twinsOf(f, rest, all, tests)
		used := func(f *item) bool { return usesModule(tests, stem(f.name)) }
		if len(twins) == 0 && (used(f) || rest == "" || !usesModule(tests, rest) && f.layer == base && !strings.HasPrefix(strings.ToLower(stem(f.name)), strings.ToLower(rest)+"_s")) {
			if len(twins) == 0 && rest == "" && f.layer == base && !used(f) && of == solution && path.Ext(f.name) != ".go" {
				f.layer = of
			}
			continue // it is simply called so, as Student.java is
		}
		// The plain name wins, unless the tests use only one that has a version in it.
		name := cmp.Or(rest, stem(f.name))
		candidates := append(twins, f)
		slices.SortStableFunc(candidates, func(a, b *item) int { return int(layerOfFile(a.name) - layerOfFile(b.name)) })
		if i := slices.IndexFunc(candidates, used); i >= 0 {
			name = stem(candidates[i].name)
		} else if rest == "" {
			name = stem(candidates[0].name)
		}
		if of == solution && used(f) && name != stem(f.name) { // the tests compare the two
			s.items = append(s.items, &item{path: f.path, name: f.name, size: f.size, isSupport: true, hidden: true})
		}
		f.layer = of
		for _, version := range candidates {
			names[version] = name
		}
	}
	s.rename(all, names)
}

// twinsOf finds the other versions of a file that has its version in its name.
func (s *sorter) twinsOf(f *item, rest string, all []*item, tests string) []*item {
	others := slices.DeleteFunc(slices.Clone(all), func(other *item) bool {
		return other == f || path.Ext(other.name) != path.Ext(f.name) || cmp.Or(other.layer, layerOfFile(other.name)) == layerOfFile(f.name)
	})
	twins := slices.DeleteFunc(slices.Clone(others), func(other *item) bool {
		its, _ := cutVersion(other.name)
		return its != rest
	})
	if rest == "" && len(twins) == 0 { // solution.py, beside the file that it solves
		twins = others
	}
	// A twin defines the same things. StackStub.java, a stand-in that the tests use, has its own class.
	return slices.DeleteFunc(twins, func(other *item) bool {
		both := usesModule(tests, stem(f.name)) && usesModule(tests, stem(other.name))
		return both && layerOfFile(f.name) == starter || !s.definesAlike(f, other)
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

// align moves the solution to where the starter has the same files, as from solution/Stack.java to src/main/java/Stack.java.
func (s *sorter) align() {
	given := s.code(starter)
	if len(given) == 0 {
		given = s.code(base)
	}
	moves := map[string]string{}
	for _, f := range s.code(solution) {
		twins := slices.DeleteFunc(slices.Clone(given), func(twin *item) bool { return path.Base(twin.name) != path.Base(f.name) })
		if len(twins) == 0 || stem(f.name) == "__init__" || slices.ContainsFunc(twins, func(twin *item) bool { return twin.name == f.name }) {
			continue
		}
		twin := slices.MaxFunc(twins, func(a, b *item) int { return commonEnd(a.name, f.name) - commonEnd(b.name, f.name) })
		moves[path.Dir(f.name)], f.name = path.Dir(twin.name), twin.name
		s.adoptPackage(f, twin)
	}
	for _, f := range s.code(solution) {
		if to, moved := moves[path.Dir(f.name)]; moved && !slices.ContainsFunc(given, func(twin *item) bool { return twin.name == f.name }) {
			f.name = path.Join(to, path.Base(f.name))
		}
	}
}

var packageLine = regexp.MustCompile(`(?m)^package\s+[\w.]+`)

// adoptPackage gives a solution in Java or Go the package of its starter.
func (s *sorter) adoptPackage(f, twin *item) {
	if own, wanted := packageLine.FindString(s.text(f)), packageLine.FindString(s.text(twin)); own != "" && wanted != "" && own != wanted {
		f.addEdit(func(text string) string { return strings.Replace(text, own, wanted, 1) })
	}
}

func commonEnd(a, b string) (length int) {
	for length < min(len(a), len(b)) && a[len(a)-1-length] == b[len(b)-1-length] {
		length++
	}
	return length
}

var relativeImport = regexp.MustCompile(`(?m)^\s*from\s+\.`)

// keepPackage puts the folder's own name back, if the folder is a package in Python that the tests import.
func (s *sorter) keepPackage() {
	name := strings.ReplaceAll(s.Name, "-", "_")
	if s.Settings.Language != "python" || name == "" || slices.ContainsFunc(s.items, func(f *item) bool {
		return stem(f.name) == name || slices.Contains(foldersOf(f.name), name)
	}) {
		return
	}
	prefix := ""
	if m := regexp.MustCompile(`(?m)^\s*(?:from|import)\s+((?:\w+\.)*` + regexp.QuoteMeta(name) + `)(\.|\s+import\b)`).FindStringSubmatch(s.suiteText()); m != nil &&
		(m[2] == "." || s.named("__init__.py") != nil) {
		prefix = strings.ReplaceAll(m[1], ".", "/")
	} else if relativeImport.MatchString(s.textOf(s.where(func(f *item) bool { return f.holdsTests && depth(f.name) == 0 }))) {
		prefix = name
	}
	for _, f := range s.items {
		f.name = path.Join(prefix, f.name)
	}
}
