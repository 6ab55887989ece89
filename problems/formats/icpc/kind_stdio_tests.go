package icpc

import (
	"maps"
	"slices"
	"strings"

	"gavel/problems"
	"gavel/problems/formats/transcript"
	"gavel/problems/signatures"
)

// What Gavel adds to the format's files of a test. A transcript may also stand alone.
const (
	transcriptEnding = ".transcript"
	expectedEnding   = ".expected" // a folder of the files that a program must write
)

func (r *reader) readTextTest(test *Test, name string) {
	if !r.tree.has(name + ".in") {
		r.readTranscript(test, name)
	} else {
		test.Input = signatures.Input{r.testText(name + ".in")}
	}
	if answer := r.answerOf(name); answer != "" {
		test.Expected = r.testText(answer)
	} else if r.judging.Interactive {
		test.Expected = "" // no solution's output could be the answer
	}
}

func (r *reader) readTranscript(test *Test, name string) {
	session, err := transcript.Parse(r.text(name + transcriptEnding))
	if err != nil {
		r.fault(name+transcriptEnding, "%v", err)
	}
	texts := make([]signatures.Value, 2)
	for i, text := range []string{session.Input(), session.Output(r.judging.IgnorePrompts)} {
		if texts[i], err = signatures.ReadText(r.ctx, r.files, strings.NewReader(text)); err != nil {
			r.stop(err)
		}
	}
	test.Input, test.Expected = signatures.Input{texts[0]}, texts[1]
}

// ownSettings reads those of a test's settings that only Gavel knows.
func (r *reader) ownSettings(test, name string) problems.TestSettings {
	own := problems.TestSettings{ExpectedFiles: r.testAssets(name + expectedEnding), Compare: r.extras.CompareTests[test]}
	if text := r.text(name + transcriptEnding); len(text) <= transcript.KeptBytes && test != "" {
		own.Transcript = text
	}
	return own
}

// checkRules refuses a rule for a test that is not there, and a pattern that is none.
func (r *reader) checkRules() {
	for _, name := range slices.Sorted(maps.Keys(r.extras.CompareTests)) {
		if err := r.extras.CompareTests[name].Check(); err != nil {
			r.fault(gavelFile, "compare_tests for %s %v", name, err)
		} else if !slices.ContainsFunc(r.Tests, func(t Test) bool { return t.Name == name }) {
			r.fault(gavelFile, "compare_tests names %s, which is no test", name)
		}
	}
	for _, test := range r.Tests {
		if err := r.judging.RuleOf(test.Name).CheckAnswer(test.Expected); err != nil {
			r.fault("data/"+test.Name, "the answer %v", err)
		}
	}
}

func (w *writer) addOwnSettings(name, test string) {
	own := w.judging.TestSettings[test]
	for _, file := range own.ExpectedFiles {
		w.addTestText(name+expectedEnding+"/"+file.Name, file.File)
	}
	if own.Transcript != "" {
		w.addText(name+transcriptEnding, own.Transcript)
	}
	if own.Compare != "" {
		w.extras.CompareTests[test] = own.Compare
	}
}

// hideOwnFiles moves what other judges would take for groups of tests, or would not know.
func (w *writer) hideOwnFiles() {
	for _, name := range w.paths("data") {
		if strings.HasSuffix(name, transcriptEnding) || strings.Contains(name, expectedEnding+"/") {
			w.move(name, ownFolder+"/"+name)
		}
	}
}
