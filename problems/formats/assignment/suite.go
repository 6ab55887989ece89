package assignment

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"gavel/problems"
	"gavel/problems/formats/project"
	"gavel/problems/frameworks"
)

// sortProject takes a folder whose tests are written for one of the frameworks.
func (s *sorter) sortProject() error {
	s.dropNeedless()
	s.splitTestModules()
	if !s.findTests() && !s.findDoctests() {
		return ErrNoTests
	}
	if err := s.refuseSeveral(); err != nil {
		return err
	}
	return s.sortVersions()
}

func (s *sorter) dropNeedless() {
	s.leaveOut("", func(f *item) bool { return !f.inSuite() && isNeedless(f.name) })
	sources := map[string]bool{}
	for _, f := range s.items {
		sources[stem(f.name)] = sources[stem(f.name)] || IsSource(f.name) && languageByEnding[path.Ext(f.name)] != ""
	}
	s.leaveOut("it is compiled from a source in the folder", func(f *item) bool {
		outer, _, _ := strings.Cut(stem(f.name), "$")
		return project.IsCompiled(f.name) && (sources[outer] || outer == "a") || path.Ext(f.name) == "" && strings.HasPrefix(s.text(f), "\x7fELF")
	})
	s.leaveOut("an archive is not unpacked, and may hold the solution", func(f *item) bool {
		return slices.Contains([]string{".zip", ".tar", ".tgz"}, path.Ext(f.name)) && !looksLikeTest(f.name)
	})
}

func (s *sorter) source(f *item) problems.SourceFile {
	if !IsSource(f.name) && !doctestFile.MatchString(f.name) {
		return problems.SourceFile{Name: f.name, Data: []byte{}}
	}
	return problems.SourceFile{Name: f.name, Data: append([]byte{}, s.text(f)...)}
}

func (s *sorter) sources(files []*item) (code problems.Code) {
	for _, f := range files {
		code = append(code, s.source(f))
	}
	return code
}

var (
	// ownsFramework matches the sources of a framework that is bundled with the tests.
	ownsFramework = regexp.MustCompile(`(?i)(^|/)(catch2?|googletest|gtest|googlemock|gmock)(/|([._-](amalgamated|all|main))?\.\w+$)`)
	supportName   = regexp.MustCompile(`(^|/)(conftest\.py|[^/]*_test\.go|[^/]*\.jar)$`)
	doctestFile   = regexp.MustCompile(`\.(txt|rst|md|doctest)$`)
)

// findTests marks the files that hold tests, and those that only serve them. It settles the language and the framework.
func (s *sorter) findTests() bool {
	holders := s.where(func(f *item) bool {
		return IsSource(f.name) && !ownsFramework.MatchString(f.name) && slices.ContainsFunc(frameworks.All, func(known frameworks.Framework) bool {
			return known.ID != frameworks.Doctest && known.HoldsTests(s.source(f))
		})
	})
	// Code may have tests of its own, or a function whose name starts with "test".
	if slices.ContainsFunc(holders, func(f *item) bool { return looksLikeTest(f.name) }) {
		holders = slices.DeleteFunc(holders, func(f *item) bool { return !looksLikeTest(f.name) && path.Ext(f.name) != ".java" })
	}
	var names []string
	for _, f := range holders {
		names = append(names, f.name)
	}
	s.Settings.Language = cmp.Or(s.Settings.Language, commonLanguage(names))
	holders = slices.DeleteFunc(holders, func(f *item) bool { return !s.isCode(f) })
	for _, f := range holders {
		f.holdsTests = true
	}
	for _, f := range s.items {
		f.isSupport = f.isSupport || supportName.MatchString(f.name) || ownsFramework.MatchString(f.name) || isBesideTests(f.name)
	}
	if s.Settings.Framework != "" {
		return true
	}
	framework, known := frameworks.Recognise(s.Settings.Language, s.sources(holders))
	s.Settings.Framework, s.Settings.Recognised = framework.ID, known
	ownCode := func(ending string) bool {
		return slices.ContainsFunc(s.items, func(f *item) bool { return !f.inSuite() && languageByEnding[path.Ext(f.name)] == ending })
	}
	if s.Settings.Language == "cpp" && ownCode("c") && !ownCode("cpp") {
		s.Settings.Language = "c"
	}
	return known
}

// isBesideTests reports whether a file's name or place makes it a helper of the tests, such as test_utils.py.
func isBesideTests(name string) bool {
	words := wordsOf(stem(name))
	return slices.ContainsFunc(foldersOf(name), isTestFolder) || hasWord(stem(name), graderWords) ||
		len(words) > 0 && (slices.Contains(testWords, words[0]) || slices.Contains(testWords, words[len(words)-1]))
}

// findDoctests takes examples for the tests, where there are no others. They may stand in the code itself.
func (s *sorter) findDoctests() bool {
	doctest, _ := frameworks.Named(frameworks.Doctest)
	s.Settings = problems.UnitTests{Language: "python", Framework: doctest.ID}
	s.dropOK()
	found := false
	for _, f := range s.items {
		if doctest.HoldsTests(s.source(f)) && (s.isCode(f) || path.Ext(f.name) == ".doctest" || looksLikeTest(f.name)) {
			found, f.holdsTests = true, !s.isCode(f) || looksLikeTest(f.name)
		}
	}
	return found
}

var okSources = regexp.MustCompile(`"src"\s*:\s*\[[^]]*`)

// dropOK takes the grader "ok" out. Its settings name the students' files, so all other code is support.
func (s *sorter) dropOK() {
	settings := s.where(func(f *item) bool { return path.Ext(f.name) == ".ok" })
	if len(settings) == 0 {
		return
	}
	written := okSources.FindString(s.textOf(settings))
	s.leaveOut("it belongs to the grader ok, and Gavel runs the doctests in the code itself", func(f *item) bool {
		return path.Ext(f.name) == ".ok" || path.Base(f.name) == "ok" || path.Ext(f.name) == ".py" && slices.Contains(foldersOf(f.name), "tests")
	})
	for _, f := range s.items {
		if s.isCode(f) && !mentions(written, path.Base(f.name)) && layerOfFile(f.name) == base {
			f.isSupport, f.shown = true, true
		}
	}
}

var assignmentName = regexp.MustCompile(`(?i)^(hw|homework|lab|assignment|a|pa|ps|pset|week|proj|project)[ _-]?\d`)

// refuseSeveral refuses a course's repository, in which folders side by side each have code and tests of their own.
func (s *sorter) refuseSeveral() error {
	tests, code, standsAlone := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, f := range s.items {
		if depth(f.name) == 0 && f.holdsTests {
			return nil
		}
		standsAlone[path.Dir(f.name)] = standsAlone[path.Dir(f.name)] || strings.EqualFold(stem(f.name), "readme") || buildFile.MatchString(path.Base(f.name))
		folders := foldersOf(f.name)
		for i := range folders {
			key := strings.Join(folders[:i+1], "/")
			if folders[i] == "src" || layerOfFolder(folders[i]) != base || isTestFolder(folders[i]) || hasWord(folders[i], mistakeWords) {
				break
			}
			tests[key] = tests[key] || f.holdsTests || s.Settings.Framework == frameworks.Doctest && strings.Contains(s.text(f), ">>> ")
			code[key] = code[key] || s.isCode(f) && !f.inSuite()
		}
	}
	found := map[string]string{} // by the folder above
	for _, folder := range slices.Sorted(maps.Keys(tests)) {
		if !tests[folder] || !code[folder] || !standsAlone[folder] && !assignmentName.MatchString(path.Base(folder)) {
			continue
		}
		if other := found[path.Dir(folder)]; other != "" {
			return errSeveral(other, folder)
		}
		found[path.Dir(folder)] = folder
	}
	return nil
}

// imports reports whether code names a folder as a package, or in a path.
func imports(code, folder string) bool {
	name := regexp.QuoteMeta(folder)
	pattern := regexp.MustCompile(`^\s*(from|import|package)\s+(static\s+)?([\w.]*\.)?` + name + `\b|["'/]` + name + `/|/\s*["']?` + name + `["']|join\(.*["']` + name + `["']`)
	for line := range strings.Lines(code) {
		if strings.Contains(line, folder) && pattern.MatchString(line) && !notAnImport.MatchString(line) {
			return true
		}
	}
	return false
}

// notAnImport matches a comment, and a change of Python's search path, which has the project's top anyway.
var notAnImport = regexp.MustCompile(`^\s*(#\s|//|\*)|sys\.path`)

func (s *sorter) suiteText() string {
	return s.textOf(s.where(func(f *item) bool { return f.inSuite() && IsSource(f.name) && !ownsFramework.MatchString(f.name) }))
}

var (
	disabledTest = regexp.MustCompile(`(?m)^\s*((test|it|describe)\.skip\b|x(test|it|describe)\b|@Disabled\b|@Ignore\b|#\[ignore|@(pytest\.mark|unittest)\.skip\b)`)
	anyTest      = regexp.MustCompile(`(?m)^\s*(x?(test|it)(\.skip)?\s*\(|@Test\b|#\[test\]|(async )?def test)`)
)

// noticeDisabledTests runs disabled tests where most are: students are then meant to enable them one by one.
func (s *sorter) noticeDisabledTests() {
	text := s.textOf(s.where(func(f *item) bool { return f.holdsTests }))
	disabled := len(disabledTest.FindAllStringIndex(text, -1))
	s.Settings.RunSkipped = s.Settings.RunSkipped || disabled > 0 && 2*disabled > len(anyTest.FindAllStringIndex(text, -1))
}

// dropSolutionsTests leaves out a copy of a test file that only points at the solution, such as sum-solution.spec.js.
func (s *sorter) dropSolutionsTests() {
	plainName := func(f *item) string {
		return strings.Join(slices.DeleteFunc(wordsOf(path.Base(f.name)), func(w string) bool { return slices.Contains(solutionWords, w) }), " ")
	}
	tests := s.where(func(f *item) bool { return f.holdsTests })
	for _, f := range tests {
		i := slices.IndexFunc(tests, func(plain *item) bool { return !hasWord(plain.name, solutionWords) && plainName(plain) == plainName(f) })
		if i < 0 || !hasWord(stem(f.name), solutionWords) {
			continue
		}
		s.Settings.RunSkipped = s.Settings.RunSkipped || disabledTest.MatchString(s.text(tests[i])) && !disabledTest.MatchString(s.text(f))
		s.leaveOut("the tests are taken from "+tests[i].path, func(other *item) bool { return other == f })
	}
}

// markVisibility notes what names and places say of who may see a file.
func (s *sorter) markVisibility() {
	var tested []string
	for _, f := range s.code(base) {
		tested = append(tested, wordsOf(stem(f.name))...)
	}
	// In test_sample.py beside sample.py, the word is only the name of what is tested.
	marks := slices.DeleteFunc(slices.Clone(visibleWords), func(w string) bool { return slices.Contains(tested, w) })
	for _, f := range s.items {
		parts := append(foldersOf(f.name), stem(f.name))
		f.hidden = slices.ContainsFunc(parts, func(part string) bool { return hasWord(part, hiddenWords) })
		f.shown = f.shown || s.handedOut || slices.ContainsFunc(parts, func(part string) bool {
			return endsWithWord(part, marks) || f.holdsTests && hasWord(part, marks) && endsWithWord(part, tested)
		})
	}
}

var climbs = regexp.MustCompile(`\.\./|["']\.\.["']|\.parent\.parent|\.parents\[|dirname\(\s*(os\.path\.)?dirname`)

// placeTests lays the tests over the code, if they are kept in a folder from which they could not reach it.
func (s *sorter) placeTests() {
	for _, top := range s.topFolders() {
		inside := s.where(func(f *item) bool { return strings.HasPrefix(f.name, top+"/") })
		text := s.textOf(slices.DeleteFunc(slices.Clone(inside), func(f *item) bool { return !IsSource(f.name) }))
		apart := hasWord(top, slices.Concat(hiddenWords, visibleWords, graderWords)) && !hasWord(top, testWords) || s.importsNeighbour(top, text)
		if !apart || climbs.MatchString(text) || imports(s.suiteText(), top) || !slices.ContainsFunc(inside, (*item).inSuite) ||
			slices.ContainsFunc(inside, func(f *item) bool { return path.Base(f.name) == "__init__.py" && depth(f.name) == 1 }) ||
			slices.ContainsFunc(inside, func(f *item) bool { return s.named(f.name[len(top)+1:]) != nil }) {
			continue
		}
		for _, f := range inside {
			f.name = f.name[len(top)+1:]
		}
	}
	for _, f := range s.where((*item).inSuite) {
		if home := s.homeOf(f); home != "" && home != path.Dir(f.name) {
			name := path.Join(home, path.Base(f.name))
			if s.named(name) != nil {
				name = path.Join(home, strings.ReplaceAll(f.name, "/", "_"))
			}
			f.name = name
		}
	}
}

func (s *sorter) topFolders() (tops []string) {
	for _, f := range s.items {
		if depth(f.name) > 0 {
			tops = append(tops, foldersOf(f.name)[0])
		}
	}
	slices.Sort(tops)
	return slices.Compact(tops)
}

// importsNeighbour reports whether tests in JavaScript expect, in their own folder, code that is at the top.
func (s *sorter) importsNeighbour(folder, text string) bool {
	return s.Settings.Language == "javascript" && slices.ContainsFunc(s.items, func(f *item) bool {
		return s.isCode(f) && !f.inSuite() && mentions(text, "./"+strings.TrimSuffix(f.name, path.Ext(f.name))) && s.named(folder+"/"+f.name) == nil
	})
}

var goPackage = regexp.MustCompile(`(?m)^package\s+(\w+?)(_test)?\s*(//.*)?$`)

// homeOf gives the folder in which a language demands a test file to be, or "".
func (s *sorter) homeOf(f *item) string {
	switch {
	case s.Settings.Framework == frameworks.Cargo && f.holdsTests && !slices.Contains(foldersOf(f.name), "src"):
		return "tests"
	case s.Settings.Framework == frameworks.GoTest && strings.HasSuffix(f.name, "_test.go"):
		packageOf := func(f *item) string { return append(goPackage.FindStringSubmatch(s.text(f)), "", "")[1] }
		code := s.where(func(code *item) bool { return s.isCode(code) && !code.inSuite() && packageOf(code) == packageOf(f) })
		if len(code) > 0 && !slices.ContainsFunc(code, func(code *item) bool { return path.Dir(code.name) == path.Dir(f.name) }) {
			return path.Dir(code[0].name)
		}
	}
	return ""
}
