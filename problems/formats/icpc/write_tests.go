package icpc

import (
	"fmt"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"gavel/problems"
	"gavel/problems/signatures"
)

func (w *writer) addTests() {
	w.addGavelGroups()
	w.extras.UnnamedTests = len(w.Tests) > 0 && !slices.ContainsFunc(w.Tests, func(t Test) bool { return t.Name != "" })
	listed := groups{}
	for _, group := range w.judging.TestGroups {
		listed[group.Name] = group
	}
	files := w.testFiles(listed)
	w.testPaths = files
	entries := make([]testEntry, len(w.Tests))
	for i, test := range w.Tests {
		entries[i] = testEntry{File: files[i], Name: test.Name, Group: test.Group, Visible: test.Visible}
		w.format.addTest(w, "data/"+files[i], test)
	}
	// Those at the end that their paths describe and put in order need no entry.
	needed := len(entries)
	for ; needed > 0; needed-- {
		end := min(needed+1, len(entries))
		if !slices.Equal(entries[needed-1:end], w.extras.describeTests(w.format, w.Problem, listed, files[needed-1:end])) {
			break
		}
	}
	w.extras.Tests = entries[:needed]
	w.format.addGroups(w, listed, files)
}

// numbered gives names that sort as their numbers do.
func numbered(index, count int) string {
	return fmt.Sprintf("%0*d", max(len(strconv.Itoa(count)), 3), index+1)
}

func (w *writer) addGavelGroups() {
	for i, group := range w.Problem.Groups {
		e := groupEntry{Group: group}
		if group.Name == "" || problems.SlugFor(group.Name) != group.Name {
			e.Folder = strings.TrimSuffix(fmt.Sprintf("group_%d_%s", i+1, problems.SlugFor(group.Name)), "_")
		}
		w.extras.Groups = append(w.extras.Groups, e)
	}
}

// testFiles gives each test a path below data: its name if that can be one, and else a number in its group's folder.
func (w *writer) testFiles(listed groups) []string {
	files, taken := make([]string, len(w.Tests)), map[string]bool{}
	for i, test := range w.Tests {
		base := path.Base(test.Name) + ".yaml"
		usable := isJudged(test.Name) && isSafe("data/"+test.Name+".interaction") && !strings.Contains(test.Name, ".files/") &&
			base != legacyGroupFile && base != newerGroupFile
		// A sample that was hidden must not be shown by another judge either.
		exposed := strings.HasPrefix(test.Name, "sample/") && !test.Visible && !w.judging.Interactive
		if usable && !exposed && !taken[test.Name] {
			files[i], taken[test.Name] = test.Name, true
		}
	}
	for i, test := range w.Tests {
		if files[i] != "" {
			continue
		}
		file := path.Join(w.folderOf(test, listed), numbered(i, len(w.Tests)))
		for taken[file] {
			file += "a"
		}
		files[i], taken[file] = file, true
	}
	return files
}

func (w *writer) folderOf(test Test, listed groups) string {
	top := "secret"
	if test.Visible {
		top = "sample"
	}
	if _, ok := listed[test.Group]; ok && strings.HasPrefix(test.Group, top+"/") {
		return test.Group
	}
	for _, group := range w.extras.Groups {
		if group.Name == test.Group && group.Folder != "" {
			return top + "/" + group.Folder
		} else if group.Name == test.Group {
			return top + "/" + group.Name
		}
	}
	return top
}

// addTestText notes a text that reading would clean, or would remark on, so that it comes back as it is.
func (w *writer) addTestText(name string, text signatures.Value) {
	w.add(name, func() (io.ReadCloser, error) {
		file, err := signatures.OpenText(w.ctx, w.files, text)
		return surveyed{file, newSurvey(), &w.extras}, err
	})
}

type surveyed struct {
	file   io.ReadCloser
	found  *survey
	extras *extras
}

func (s surveyed) Read(p []byte) (int, error) { return io.TeeReader(s.file, s.found).Read(p) }

func (s surveyed) Close() error {
	s.found.close()
	s.extras.TestsAsIs = s.extras.TestsAsIs || !s.found.isClean() && (!s.found.control || s.found.saysUTF16())
	return s.file.Close()
}
