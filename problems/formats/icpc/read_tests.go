package icpc

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"gavel/problems"
	"gavel/problems/signatures"
)

func (r *reader) readTests() {
	files := r.testFiles()
	if len(files) > maxTests {
		r.stop(tooLarge("data: there are more than %d tests", maxTests))
		return
	}
	stdio := r.Problem.Stdio
	var all groups
	if stdio != nil {
		all = r.readGroups(files)
		r.readDialogues()
	}
	// A package that is refused already is not worth storing, nor are a faulty signature's tests worth parsing.
	refused := len(r.causes) > 0
	for _, e := range r.orderTests(files, all) {
		test, name := Test{Name: e.Name, Group: e.Group, Visible: e.Visible}, "data/"+e.File
		switch {
		case r.isStopped():
			return
		case refused:
			test.Expected = ""
		case stdio == nil:
			r.readFunctionTest(&test, name)
		default:
			r.readStdioTest(&test, name)
		}
		if stdio != nil {
			r.readTestSettings(test.Name, name, all[parent(e.File)].Arguments)
		}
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
	return append(entries, r.extras.describeTests(r.Problem.Stdio, all, files)...)
}

// describeTests says what tests' files mean by their paths alone, in the order of judging.
func (x extras) describeTests(stdio *problems.Stdio, all groups, files []string) (entries []testEntry) {
	for _, file := range files {
		e := testEntry{File: file, Visible: strings.HasPrefix(file, "sample/") && (stdio == nil || !stdio.Interactive)}
		group, grouped := x.groupOf(file)
		if e.Group = group; !x.UnnamedTests {
			if e.Name = file; !grouped && stdio != nil {
				e.Group = groupOf(stdio, all, file)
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

func (r *reader) readStdioTest(test *Test, name string) {
	test.Input = signatures.Input{r.testText(name + ".in")}
	if answer := r.answerOf(name); answer != "" {
		test.Expected = r.testText(answer)
	} else if r.Problem.Stdio.Interactive {
		test.Expected = "" // no solution's output could be the answer
	}
}

func (r *reader) readFunctionTest(test *Test, name string) {
	signature := r.Problem.Signature
	var err error
	if test.Input, err = signature.ParseInput(r.parsable(name + ".in")); err != nil {
		r.fault(name+".in", "%v", err)
	}
	answer := r.answerOf(name)
	if answer == "" {
		return
	}
	text := r.parsable(answer)
	if test.Expected, err = signature.Returns.DecodeAnswer([]byte(text)); err != nil {
		if test.Expected, err = signature.Returns.ParseAnswer(text); err != nil {
			r.fault(answer, "%v", err)
		}
	}
}

// parsable reads a function's input or answer, which cannot be streamed.
func (r *reader) parsable(name string) string {
	if r.parsed += r.tree.files[name].size; r.parsed > maxParsedBytes {
		r.stop(tooLarge("data: the tests of a function problem may have at most %d MiB in all", maxParsedBytes>>20))
	}
	return r.decode(name, r.bytes(name))
}

func (r *reader) readTestSettings(test, name string, inherited problems.Arguments) {
	own := problems.TestSettings{Hint: strings.TrimSpace(r.text(name + ".hint")), Files: r.testAssets(name + ".files")}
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
	if own.Hint == "" && own.Files == nil && own.Arguments == nil {
		return
	}
	if test == "" {
		r.fault(name, "a test needs a name to have settings, files or a hint: remove unnamed_tests from %s", gavelFile)
	}
	stdio := r.Problem.Stdio
	if stdio.TestSettings == nil {
		stdio.TestSettings = map[string]problems.TestSettings{}
	}
	stdio.TestSettings[test] = own
}

func (r *reader) readDialogues() {
	stdio := r.Problem.Stdio
	for _, name := range r.tree.under("data/sample") {
		if path.Ext(name) == ".interaction" && stdio.Interactive {
			stdio.Dialogues = append(stdio.Dialogues, r.text(name))
		}
	}
}
