package assignment

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"gavel/problems"
	"gavel/problems/frameworks"
)

// placeTheRest decides on the code whose name and place say nothing.
func (s *sorter) placeTheRest() {
	if !slices.ContainsFunc(s.items, func(f *item) bool { return s.isCode(f) && !f.inSuite() && stem(f.name) != "__init__" }) {
		for _, f := range s.items {
			f.isSupport = f.isSupport || strings.TrimSpace(s.text(f)) == ""
		}
	}
	rest, starters, solutions := s.code(base), s.code(starter), s.code(solution)
	twinIn := func(files []*item, f *item) bool {
		return slices.ContainsFunc(files, func(twin *item) bool { return twin.name == f.name })
	}
	switch {
	case len(starters)+len(solutions) == 0:
		s.placeOnlyVersion(rest)
	case len(starters) == 0 && !slices.ContainsFunc(rest, func(f *item) bool { return twinIn(solutions, f) }) && !s.isStub(rest):
		for _, f := range rest {
			f.isSupport = true
		}
	case len(starters) == 0:
		for _, f := range rest {
			if f.isSupport = !twinIn(solutions, f) && !s.isHelper(f, slices.Concat(rest, solutions)); !f.isSupport {
				f.layer = starter
			}
		}
	default:
		for _, f := range rest {
			if f.isSupport = twinIn(solutions, f) || !twinIn(starters, f); !f.isSupport {
				f.layer = solution
			}
		}
	}
	if len(s.code(starter)) == 0 {
		s.cutStarter()
	}
}

// isHelper reports whether finished code can go out with the starter: it is tied to other code, and not named as an answer.
func (s *sorter) isHelper(f *item, code []*item) bool {
	isTied := func(other *item) bool {
		return other != f && (usesModule(s.text(other), stem(f.name)) || usesModule(s.text(f), stem(other.name)) && !hasWord(stem(f.name), toolWords))
	}
	return s.isStub([]*item{f}) || !s.mayGiveAway(f) && (path.Ext(f.name) == ".go" || slices.ContainsFunc(code, isTied))
}

var toolWords = strings.Fields("gen generate generator make grade check")

// mayGiveAway reports whether a file is named or placed as something that students must not get.
func (s *sorter) mayGiveAway(f *item) bool {
	inHiddenFolder := slices.ContainsFunc(foldersOf(f.path), func(name string) bool { return endsWithWord(name, hiddenWords) && name != s.Name })
	return inHiddenFolder || (hasWord(stem(f.name), solutionWords) || hasWord(stem(f.name), []string{"oracle"})) && !s.isStub([]*item{f})
}

// placeOnlyVersion never hands students code that may be a solution.
func (s *sorter) placeOnlyVersion(code []*item) {
	of, why := solution, "it is the only version of the code, and no stub; if students begin with it, say that the code is the starter"
	open := slices.DeleteFunc(slices.Clone(code), s.mayGiveAway)
	switch named := layerOfFolder(s.Name); {
	case s.folder.Code == Starter:
		of, why = starter, ""
	case s.folder.Code == Solution:
		why = ""
	case s.isStub(open):
		of, why = starter, "it is the only version of the code, and a stub"
	case s.lacksMostNames(code):
		of, why = starter, "it is the only version of the code, and lacks what the tests use"
	case slices.ContainsFunc(code, func(f *item) bool { return hasMarkers(s.text(f)) }):
		why = ""
	case s.handedOut:
		of, why = starter, "GitHub Classroom gives students the whole repository"
	case named == starter:
		of, why = starter, fmt.Sprintf("the folder is named %s", s.Name)
	}
	for _, f := range code {
		if f.layer, f.why = of, why; of == starter && len(open) > 0 && !slices.Contains(open, f) && !s.handedOut {
			f.layer, f.why, f.isSupport, f.hidden = base, "it may give the answer away", true, true
		}
	}
	if of == starter && layerOfFolder(s.Name) == starter {
		for _, f := range s.items {
			f.shown = true
		}
	}
}

// cutStarter makes a starter from a solution that marks what students are to write.
func (s *sorter) cutStarter() {
	code := s.code(solution)
	if !slices.ContainsFunc(code, func(f *item) bool { return hasMarkers(s.text(f)) }) {
		return
	}
	for _, f := range code {
		stub := *f
		if stub.layer = starter; hasMarkers(s.text(f)) {
			stub.why = "what stands between BEGIN SOLUTION and END SOLUTION is cut out"
			stub.addEdit(func(text string) string { return cutSolutions(text, s.Settings.Language) })
		}
		s.items = append(s.items, &stub)
	}
}

// dropTwins keeps one file of each name in each layer, and in the suite.
func (s *sorter) dropTwins() {
	for _, f := range s.items {
		if f.layer == base || f.inSuite() || s.isCode(f) {
			continue
		}
		// Students hand in a file that is not code if the solution has it otherwise than they get it.
		f.isSupport = buildFile.MatchString(path.Base(f.name)) || !slices.ContainsFunc(s.items, func(twin *item) bool {
			return twin.name == f.name && twin.layer+f.layer == starter+solution && s.text(twin) != s.text(f)
		})
	}
	for _, f := range s.items {
		f.isSupport = f.isSupport || f.layer == base && !s.isCode(f)
	}
	type place struct {
		name  string
		layer layer
	}
	// Of the suite's twins the students' copy yields, since the instructor's may have more tests.
	rank := map[layer]int{base: 0, solution: 1, starter: 2}
	ordered := slices.Clone(s.items)
	slices.SortStableFunc(ordered, func(a, b *item) int { return rank[a.layer] - rank[b.layer] })
	first := map[place]*item{}
	for _, f := range ordered {
		key := place{strings.ToLower(f.name), f.layer}
		if f.inSuite() {
			key.layer = base
		}
		switch kept := first[key]; {
		case kept == nil:
			first[key] = f
		case kept.size == f.size && s.text(kept) == s.text(f) || s.text(f) != "" && s.text(kept) == s.text(f):
			kept.shown, kept.hidden = kept.shown || f.shown, kept.hidden && f.hidden
			s.leaveOut("it is the same as "+kept.path, func(other *item) bool { return other == f })
		case f.inSuite() && f.layer == starter && kept.layer != starter && !f.hidden:
			f.holdsTests, f.isSupport, f.why = false, false, "the tests that count are those in "+kept.path
			if kept.shown = false; !kept.holdsTests {
				f.why = "grading uses " + kept.path
			}
		default:
			s.leaveOut(fmt.Sprintf("%s is taken for %s", kept.path, kept.name), func(other *item) bool { return other == f })
		}
	}
}

// distribute gives the files their roles.
func (s *sorter) distribute() error {
	s.showSupport()
	starters, solutions := s.where(func(f *item) bool { return f.layer == starter && !f.inSuite() }), s.code(solution)
	if mixed := slices.IndexFunc(s.items, s.mixesCodeAndTests); mixed >= 0 {
		return fmt.Errorf("%s: the tests seem to stand in the code that they test, where students could change them: move them to a file of their own", s.items[mixed].path)
	}
	isSolved := func(f *item) bool {
		return slices.ContainsFunc(s.items, func(twin *item) bool {
			return twin.name == f.name && twin != f && (twin.layer == solution || twin.inSuite())
		})
	}
	changed := slices.ContainsFunc(starters, func(f *item) bool {
		return s.isCode(f) && (f.edit != nil || !slices.ContainsFunc(solutions, func(twin *item) bool { return twin.name == f.name && s.text(twin) == s.text(f) }))
	})
	for _, f := range s.items {
		switch {
		case f.inSuite() && s.Settings.Framework == frameworks.Classroom && isStudentsOwn(f):
			s.take(f, Starter)
		case f.inSuite():
			s.takeForSuite(f)
		case f.layer == solution:
			s.take(f, Solution)
			s.takeDoctests(f)
		case !changed && len(solutions) > 0 && !s.isStub(starters):
			s.LeftOut[f.path] = "it is the same as the solution, so students do not get it"
		default:
			// A solution's folder often has only the files that differ.
			if s.take(f, Starter); len(solutions) > 0 && !isSolved(f) {
				s.take(f, Solution)
			}
		}
	}
	return nil
}

// takeDoctests has a file of the solution give the tests too, if no starter does.
func (s *sorter) takeDoctests(f *item) {
	doctest, _ := frameworks.Named(frameworks.Doctest)
	hasTwin := slices.ContainsFunc(s.items, func(twin *item) bool {
		return twin != f && twin.name == f.name && s.text(twin) != s.text(f) && doctest.HoldsTests(s.source(twin))
	})
	if s.Settings.Framework == doctest.ID && doctest.HoldsTests(s.source(f)) && !hasTwin && !hasMarkers(s.text(f)) {
		s.Files = append(s.Files, File{Role: HiddenTests, Path: f.path, Name: f.name, Edit: f.edit, Why: "only its doctests are used"})
	}
}

// mixesCodeAndTests reports whether a file with tests is named like code, and uses no other code that it could test.
func (s *sorter) mixesCodeAndTests(f *item) bool {
	isScripted := s.Settings.Framework == frameworks.Classroom
	return f.holdsTests && !isScripted && !looksLikeTest(f.name) && !slices.ContainsFunc(s.items, func(code *item) bool {
		return s.isCode(code) && !code.inSuite() && (usesModule(s.text(f), stem(code.name)) || imports(s.text(f), path.Base(path.Dir(code.name))))
	})
}

// isStudentsOwn reports whether a file of a repository that is handed out is for students to edit, in whatever language.
func isStudentsOwn(f *item) bool {
	return f.shown && !f.hidden && !f.holdsTests && !f.guarded && f.size <= problems.MaxFileBytes/4 && !isBesideTests(f.name) &&
		!supportName.MatchString(f.name) && !ownsFramework.MatchString(f.name) && !isImage(f.name)
}

// showSupport shows students the files that what they can read refers to, and those that build the project.
func (s *sorter) showSupport() {
	isOpen := func(f *item) bool { return f.layer == starter && !f.inSuite() || f.inSuite() && f.shown && !f.hidden }
	open := s.textOf(s.where(func(f *item) bool { return isOpen(f) && IsSource(f.name) && !ownsFramework.MatchString(f.name) }))
	for _, f := range s.where(func(f *item) bool { return f.isSupport && !f.holdsTests }) {
		name := path.Base(f.name)
		switch givesAway := layerOfFile(name) == solution || slices.ContainsFunc(foldersOf(f.name), func(folder string) bool { return layerOfFolder(folder) == solution }); {
		case f.layer == starter:
		case givesAway || f.layer == solution && !buildFile.MatchString(name):
			f.shown = false
		case buildFile.MatchString(name) || ownsFramework.MatchString(f.name) || mentions(open, name) || s.isCode(f) && usesModule(open, stem(name)):
			f.shown = true
		}
	}
}
