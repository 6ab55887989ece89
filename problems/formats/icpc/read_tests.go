package icpc

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"gavel/problems"
)

func (r *reader) readTests() {
	files := r.testFiles()
	if len(files) > maxTests {
		r.stop(tooLarge("data: there are more than %d tests", maxTests))
		return
	}
	if len(files) == 0 && !r.tree.has(gavelFile) {
		r.fault("data", "there is no test: add NAME.in and NAME.ans in data/secret")
	}
	r.format.readTests(r, files)
}

// eachTest adds the tests in the order of judging. Read gets each with its path, and fills in the data if that is wanted.
func (r *reader) eachTest(files []string, all groups, read func(test *Test, name string, wanted bool)) {
	// A package that is refused already is not worth storing, nor are a faulty signature's tests worth parsing.
	wanted := len(r.causes) == 0
	for _, e := range r.orderTests(files, all) {
		if r.isStopped() {
			return
		}
		test := Test{Name: e.Name, Group: e.Group, Visible: e.Visible}
		if !wanted {
			test.Expected = ""
		}
		read(&test, "data/"+e.File, wanted)
		r.Tests = append(r.Tests, test)
	}
}

// orderTests puts first those that gavel.yaml lists.
func (r *reader) orderTests(files []string, all groups) []testEntry {
	left := map[string]bool{}
	for _, file := range files {
		left[file] = true
	}
	var entries []testEntry
	for _, e := range r.extras.Tests {
		if !left[e.File] {
			r.fault(gavelFile, "tests lists %s, which is listed twice or has no .in in data", e.File)
			continue
		}
		delete(left, e.File)
		entries = append(entries, e)
	}
	files = slices.DeleteFunc(files, func(file string) bool { return !left[file] })
	return append(entries, r.extras.describeTests(r.format, r.Problem, all, files)...)
}

// describeTests says what tests' files mean by their paths alone, in the order of judging.
func (x extras) describeTests(format kindFormat, p problems.Problem, all groups, files []string) (entries []testEntry) {
	for _, file := range files {
		folder, visible := format.describeFile(p, all, file)
		e := testEntry{File: file, Visible: visible}
		group, grouped := x.groupOf(file)
		if e.Group = group; !x.UnnamedTests {
			if e.Name = file; !grouped {
				e.Group = folder
			}
		}
		entries = append(entries, e)
	}
	slices.SortFunc(entries, func(a, b testEntry) int {
		byFile := 0
		if x.UnnamedTests {
			byFile = strings.Compare(path.Base(a.File), path.Base(b.File))
		}
		// NUL sorts first, so names are compared folder by folder.
		return cmp.Or(byFile, strings.Compare(strings.ReplaceAll(a.File, "/", "\x00"), strings.ReplaceAll(b.File, "/", "\x00")))
	})
	return entries
}

func (r *reader) readTestSettings(test, name string, inherited problems.Arguments) {
	own := r.ownSettings(test, name)
	own.Hint, own.Files = strings.TrimSpace(r.text(name+".hint")), r.testAssets(name+".files")
	if file := name + ".yaml"; r.tree.has(file) && path.Base(file) != legacyGroupFile && path.Base(file) != newerGroupFile {
		s := r.parseSettings(file, string(r.fillConstants([]byte(r.text(file)))))
		flags := r.validation.flags
		inherited.OutputValidatorArgs = inherited.OutputValidatorArgs[len(flags):]
		if arguments, isSet := r.readArguments(s, inherited); isSet {
			arguments.OutputValidatorArgs = slices.Concat(flags, arguments.OutputValidatorArgs)
			own.Arguments = &arguments
		}
		own.Hint = cmp.Or(s.take("hint").text(), own.Hint)
		skipPresentation(s)
		s.refuseRest()
	}
	if own.IsZero() {
		return
	}
	if test == "" {
		r.fault(name, "a test needs a name to have settings, files or a hint: remove unnamed_tests from %s", gavelFile)
	}
	stdio := r.judging
	if stdio.TestSettings == nil {
		stdio.TestSettings = map[string]problems.TestSettings{}
	}
	stdio.TestSettings[test] = own
}

func (r *reader) readDialogues() {
	stdio := r.judging
	for _, name := range r.tree.under("data/sample") {
		if path.Ext(name) == ".interaction" && stdio.Interactive {
			stdio.Dialogues = append(stdio.Dialogues, r.text(name))
		}
	}
}
