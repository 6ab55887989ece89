package icpc

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// isJudged reports whether a path below data is in a folder of tests.
func isJudged(name string) bool {
	return strings.HasPrefix(name, "sample/") || strings.HasPrefix(name, "secret/")
}

var (
	// unjudgedFolder matches those in data that test the validators, in any version or tool.
	unjudgedFolder = regexp.MustCompile(`^data/((in)?valid_\w+|bad|fuzz|testing_tool_test)/`)
	misnamedTest   = regexp.MustCompile(`(?i)\.(in|ans|out|input|output|answer)(\.(txt|gz))?$`)
	misnamedGroup  = regexp.MustCompile(`(?i)/test[_-]?(data|group)\.ya?ml(\.txt)?$`)
	// testEndings are those of the files that the format knows beside a test.
	testEndings = []string{".in", ".ans", ".out", ".hint", ".desc", ".yaml", ".interaction", ".statement", ".download", transcriptEnding}
)

// testFiles gives the paths below data of all tests, without an ending. It refuses what was meant as part of a test and would be lost.
func (r *reader) testFiles() (files []string) {
	var unknown []string
	for _, name := range r.tree.under("data") {
		ending, base := path.Ext(name), path.Base(name)
		test := strings.TrimSuffix(name, ending)
		file := test[len("data/"):]
		switch {
		case unjudgedFolder.MatchString(name) || r.isTestAsset(name) || base == legacyGroupFile || base == newerGroupFile:
		case misnamedGroup.MatchString(name):
			r.fault(name, "is not read under this name: call it %s or %s", legacyGroupFile, newerGroupFile)
		case !isJudged(file):
			if misnamedTest.MatchString(name) {
				r.fault(name, "would not be judged: move it to data/sample or data/secret")
			}
		case ending == ".in" || ending == transcriptEnding && !r.tree.has(test+".in"):
			files = append(files, file)
		case ending == ".ans" || ending == ".out":
			if !r.tree.has(test+".in") && (ending == ".ans" || !r.tree.has(test+".in.statement")) {
				r.fault(name, "has no %s.in beside it", path.Base(file))
			}
		case misnamedTest.MatchString(name):
			r.fault(name, "is not read under this name: a test is NAME.in and NAME.ans, in lower case")
		case !slices.Contains(testEndings, ending) && !isImage(name):
			unknown = append(unknown, name)
		}
	}
	// The reference gives only the answers that nothing else in the package could be.
	unanswered := slices.IndexFunc(files, func(file string) bool { return r.answerOf("data/"+file) == "" && r.tree.has("data/"+file+".in") })
	if unanswered >= 0 && len(unknown) > 0 && !r.judging.Interactive {
		r.fault(unknown[0], "may be an answer, since data/%s.in has none: call an answer NAME.ans, or remove this file", files[unanswered])
	}
	return files
}

// answerOf gives the path of a test's answer, or "".
func (r *reader) answerOf(test string) string {
	for _, ending := range []string{".ans", ".out"} {
		if r.tree.has(test + ending) {
			return test + ending
		}
	}
	return ""
}

// isTestAsset reports whether a file is in some test's NAME.files or NAME.expected.
func (r *reader) isTestAsset(name string) bool {
	return slices.ContainsFunc([]string{".files/", expectedEnding + "/"}, func(ending string) bool {
		test, _, ok := strings.Cut(name, ending)
		return ok && (r.tree.has(test+".in") || r.tree.has(test+transcriptEnding))
	})
}
