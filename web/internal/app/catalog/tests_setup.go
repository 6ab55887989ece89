package catalog

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"gavel/judge"
	"gavel/problems"
	"gavel/problems/formats/testfile"
	"gavel/problems/formats/transcript"
	"gavel/problems/kinds"
	"gavel/problems/signatures"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
)

// NewSetup is what a new test has beside its input and its answer.
type NewSetup struct {
	// Transcript is a session at a terminal, which stands for the input and the answer.
	Transcript string
	Arguments  []string
	Files      problems.Code
	// ExpectedFiles are those that a program must write. One whose Data is nil is as the reference writes it.
	ExpectedFiles problems.Code
	Compare       problems.OutputRule
}

const (
	maxArgumentBytes = 8 << 10
	shownFileBytes   = 1 << 10
)

// field names a part that is given, and is empty if none is.
func (n NewSetup) field() string {
	given := []bool{n.Transcript != "", len(n.ExpectedFiles) > 0, n.Compare != "", len(n.Arguments) > 0, len(n.Files) > 0, true}
	return []string{"transcript", "expected_files", "compare", "arguments", "files", ""}[slices.Index(given, true)]
}

func (n NewSetup) check(version Version) error {
	field, arguments := n.field(), strings.Join(n.Arguments, " ")
	if _, ok := judge.KindOf(version.Problem).(judge.SetupProvider); !ok {
		return fault.Field(field, "%s cannot be given: %s is %s", field, version.Slug, kinds.Of(version.Problem).Noun())
	}
	switch err := n.Compare.Check(); {
	case version.Interactive() && field != "arguments" && field != "files":
		return fault.Field(field, "%s cannot be given: the validator of an interactive problem decides alone", field)
	case err != nil:
		return fault.Field("compare", "compare %v", err)
	case len(arguments) > maxArgumentBytes || strings.Contains(arguments, "\x00"):
		return fault.Field("arguments", "arguments may have %d KiB together, and no zero byte", maxArgumentBytes>>10)
	}
	return cmp.Or(checkTestFiles("files", n.Files), checkTestFiles("expected_files", n.ExpectedFiles))
}

func checkTestFiles(field string, files problems.Code) error {
	if len(files) == 0 {
		return nil
	}
	if !files.Named() {
		return fault.Field(field, "the file has no name: give it one, such as data.txt")
	}
	if err := cmp.Or(problems.CheckFileCount(len(files)), files.CheckNames()); err != nil {
		return fault.Field(field, "%v", err)
	}
	if i := slices.IndexFunc(files.Names(), func(name string) bool { return strings.Contains("/"+name, "/.") }); i >= 0 {
		return fault.Field(field, "the name %s starts with a dot, so a package could not hold the file", problems.QuoteName(files[i].Name))
	}
	return nil
}

// withTranscriptRead fills in the input and the answer. A test that has a setup needs no input.
func (t NewTest) withTranscriptRead(version Version) (NewTest, error) {
	if t.Setup.Transcript == "" {
		if t.Input.IsZero() {
			t.Input = givenText("")
		}
		return t, nil
	}
	if !t.Input.IsZero() || !t.Expected.IsZero() {
		return t, fault.Field("transcript", "a transcript holds both the input and the answer, so give neither beside it")
	}
	session, err := transcript.Parse(t.Setup.Transcript)
	if err != nil {
		return t, fault.Field("transcript", "transcript, %v", err)
	}
	t.Input, t.Expected = givenText(session.Input()), givenText(session.Output(version.Traits().IgnoresPrompts))
	return t, nil
}

func givenText(text string) Given { return Given{JSON: signatures.Encode(text)} }

// withSetup returns the version in which a test without a name has the setup.
func (v Version) withSetup(setup judge.Setup) Version {
	if provider, ok := judge.KindOf(v.Problem).(judge.SetupProvider); ok {
		v.Problem = provider.WithSetup(judge.Test{}, setup)
	}
	return v
}

// prepareSetup stores a new test's files, and has the reference write or confirm those that are expected.
func (s *Service) prepareSetup(ctx context.Context, actor access.Actor, version Version, test NewTest, input signatures.Input) (*judge.Setup, error) {
	given := test.Setup
	setup := judge.Setup{Args: given.Arguments, Compare: given.Compare}
	if len(setup.Args) == 0 {
		setup.Args = version.SetupOf(Test{Group: test.Group}).Args
	}
	if text := problems.CleanText(given.Transcript); len(text) <= transcript.KeptBytes && (problems.SourceFile{Data: []byte(text)}).IsText() {
		setup.Transcript = text
	}
	for _, file := range given.Files {
		asset, err := s.keepTestFile(ctx, file.Name, problems.CleanText(string(file.Data)))
		if err != nil {
			return nil, err
		}
		setup.Files = append(setup.Files, asset)
	}
	for _, file := range given.ExpectedFiles {
		row, asking := testfile.Row{Input: input, HasExpected: file.Data != nil}, setup
		if asking.AnswerFile = file.Name; row.HasExpected {
			row.Expected = problems.CleanText(string(file.Data))
		}
		tests, _, err := s.settleRows(ctx, actor, version.withSetup(asking), []testfile.Row{row}, false)
		if wrong, ok := errors.AsType[testfile.Errors](err); ok {
			return nil, fault.Field("expected_files", "the file %s: %s", problems.QuoteName(file.Name), wrong[0].Message)
		}
		if err != nil {
			return nil, err
		}
		asset, err := s.keepTestFile(ctx, file.Name, tests[0].Expected)
		if err != nil {
			return nil, err
		}
		setup.ExpectedFiles = append(setup.ExpectedFiles, asset)
	}
	return &setup, nil
}

func (s *Service) keepTestFile(ctx context.Context, name string, text signatures.Value) (problems.Asset, error) {
	asset := problems.Asset{Name: name}
	content, err := signatures.OpenText(ctx, s.store.Files(), text)
	if err != nil {
		return asset, err
	}
	defer content.Close()
	head, err := io.ReadAll(io.LimitReader(content, shownFileBytes))
	if err != nil {
		return asset, err
	}
	if asset.File, err = s.store.Files().Put(ctx, io.MultiReader(bytes.NewReader(head), content)); !bytes.ContainsFunc(head, problems.MarksBinary) {
		asset.Head = strings.ToValidUTF8(string(head), "")
	}
	return asset, err
}

// runsAlike reports whether two tests with one input are the same test.
func runsAlike(a, b judge.Setup) bool {
	same := func(a, b problems.Asset) bool { return a.Name == b.Name && a.Hash == b.Hash }
	return slices.Equal(a.Args, b.Args) && slices.EqualFunc(a.Files, b.Files, same) &&
		slices.EqualFunc(a.ExpectedFiles, b.ExpectedFiles, same) && a.Compare == b.Compare
}

// nameTest gives a test the name under which the next version's definition keeps its setup.
// Students may read the name, so it says nothing of the test.
func (r *revision) nameTest(test *testRow, setup judge.Setup) error {
	return r.changeSetups(func(provider judge.SetupProvider) problems.Problem {
		for number := 1; test.Name == "" || slices.Contains(provider.NamesWithSetups(), test.Name); number++ {
			test.Name = fmt.Sprint("test-", number)
		}
		return provider.WithSetup(judge.Test{Name: test.Name, Group: test.GroupName}, setup)
	})
}

func (r *revision) forgetSetup(name string) error {
	return r.changeSetups(func(provider judge.SetupProvider) problems.Problem { return provider.WithoutSetups(name) })
}

func (r *revision) changeSetups(change func(judge.SetupProvider) problems.Problem) error {
	definition, err := definitionIn(r.head)
	if provider, ok := judge.KindOf(definition).(judge.SetupProvider); ok && err == nil {
		r.head.Definition, err = json.Marshal(change(provider))
	}
	return err
}

// withoutSetups leaves out of a definition what belongs to single tests.
func withoutSetups(problem problems.Problem) problems.Problem {
	if provider, ok := judge.KindOf(problem).(judge.SetupProvider); ok {
		return provider.WithoutSetups(provider.NamesWithSetups()...)
	}
	return problem
}
