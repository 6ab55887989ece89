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
	s.dropSolutionsTests()
	s.markVisibility()
	s.noticeDisabledTests()
	s.placeByFolders()
	s.takeStatement()
	s.placeByNames()
	s.align()
	s.placeTests()
	s.keepPackage()
	s.placeTheRest()
	s.dropTwins()
	err := s.distribute()
	s.addEmptyStarter()
	return err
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
	} else {
		s.liftImports(f, depth(inner))
	}
	if own := path.Base(folder.path); path.Ext(f.name) == ".java" && home != "" && home != folder.path {
		declaration := regexp.MustCompile(`(?m)^(\s*(?:package|import)\s+(?:[\w.]+\.)?)` + regexp.QuoteMeta(own) + `\b`)
		f.addEdit(func(text string) string { return declaration.ReplaceAllString(text, "${1}"+path.Base(home)) })
	}
}

// liftImports mends the imports that leave the folder which a file loses. It lies so many folders deep in that one.
func (s *sorter) liftImports(f *item, deep int) {
	inside := strings.Repeat("../", deep)
	leaving := regexp.MustCompile(`((?:\bfrom|\bimport|\brequire\(|#\s*include)\s*["'])` + regexp.QuoteMeta(inside+"../"))
	if IsSource(f.name) && leaving.MatchString(s.text(f)) {
		f.addEdit(func(text string) string { return leaving.ReplaceAllString(text, "${1}"+cmp.Or(inside, "./")) })
	}
}

func (s *sorter) hasTwinOutside(inside []*item) bool {
	return slices.ContainsFunc(s.code(base), func(f *item) bool {
		return stem(f.name) != "__init__" && !slices.Contains(inside, f) &&
			slices.ContainsFunc(inside, func(twin *item) bool { return path.Base(twin.name) == path.Base(f.name) })
	})
}

// align moves the solution to where the starter has the same files, as from solution/Stack.java to src/main/java/Stack.java.
func (s *sorter) align() {
	given := s.code(starter)
	if len(given) == 0 {
		given = s.code(base)
	}
	moves, placed := map[string]string{}, map[*item]bool{}
	for _, f := range s.code(solution) {
		twins := slices.DeleteFunc(slices.Clone(given), func(twin *item) bool { return path.Base(twin.name) != path.Base(f.name) })
		if len(twins) == 0 || stem(f.name) == "__init__" {
			continue
		}
		twin := slices.MaxFunc(twins, func(a, b *item) int {
			return cmp.Or(commonEnd(a.name, f.name)-commonEnd(b.name, f.name), len(b.name)-len(a.name))
		})
		if above, isInside := strings.CutSuffix(twin.name, "/"+f.name); isInside && depth(f.name) > 0 {
			moves["."] = above
		}
		moves[path.Dir(f.name)], f.name, placed[f] = path.Dir(twin.name), twin.name, true
		s.adoptPackage(f, twin)
	}
	// Other code follows its neighbours, and so do tests and data that then meet their twins.
	for _, f := range s.where(func(f *item) bool { return f.layer == solution && !placed[f] }) {
		to, moved := moves[path.Dir(f.name)]
		name := path.Join(to, path.Base(f.name))
		if !moved {
			name = path.Join(moves["."], f.name)
		}
		if s.isCode(f) && !f.inSuite() || s.named(name) != nil {
			f.name = name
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
