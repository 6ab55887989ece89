package script

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"gavel/judge/languages/kit"
	"gavel/judge/sandbox"
	"gavel/problems"
)

const (
	resultsFile     = "autograder/results/results.json"
	maxResultsBytes = 8 << 20
	setUpTime       = time.Minute
)

// The files are copied inside the box, so that its user owns them, as root does on Gradescope.
const (
	setUp = `mkdir -p /tmp/autograder/results /tmp/autograder/submission && cd /autograder && cp -R /box/src/source . &&
		cp source/run_autograder /box/submission_metadata.json . && cd source && { [ ! -f setup.sh ] || bash ./setup.sh; }`
	autograde = `cd /autograder && cp -R /box/src/submission . && rm -f results/results.json && exec ./run_autograder`
)

// metadata names nobody, and is never late: Gavel's own rules count attempts and late days.
const metadata = `{"id": 1, "created_at": %q, "submission_method": "upload", "previous_submissions": [],
"users": [{"id": 1, "name": "Student", "email": "student@example.invalid", "sid": "1"}],
"assignment": {"id": 1, "course_id": 1, "title": "Assignment", "total_points": "%.1f", "group_submission": false, "group_size": null,
"release_date": "2000-01-01T00:00:00.000000-00:00", "due_date": %[3]q, "late_due_date": %[3]q}}`

// Autograder is a Gradescope zip in a box.
type Autograder struct {
	Tools
	Shop   *kit.Workshop
	Source problems.Code
	// Env is added to the Tools'.
	Env []string
	// Total is the points that it can give, or zero if its tests' add up to that.
	Total float64
}

// SetUp lays the zip out and runs its setup.sh. That may fail: what it would install is there already, or never will be.
func (a Autograder) SetUp(ctx context.Context) (sandbox.Result, error) {
	const stamp = "2006-01-02T15:04:05.000000-07:00"
	now := time.Now().UTC()
	err := errors.Join(a.put("source", a.Source),
		a.Shop.Put("submission_metadata.json", fmt.Appendf(nil, metadata, now.Format(stamp), a.totalOr(100), now.AddDate(1, 0, 0).Format(stamp))))
	if err != nil {
		return sandbox.Result{}, err
	}
	limits := a.Shop.Limits
	limits.CPU, limits.Wall = setUpTime, setUpTime
	return a.Shop.Box.Run(ctx, a.command(setUp), limits)
}

func (a Autograder) put(folder string, files problems.Code) (err error) {
	for _, file := range files {
		if folder == "source" && (file.Name == "run_autograder" || strings.HasSuffix(file.Name, ".sh")) && file.IsText() {
			file.Data = bytes.ReplaceAll(bytes.TrimPrefix(file.Data, []byte("\ufeff")), []byte("\r\n"), []byte("\n"))
		}
		err = errors.Join(err, a.Shop.Put("src/"+folder+"/"+file.Name, file.Data))
	}
	return err
}

func (a Autograder) command(script string) sandbox.Command {
	return sandbox.Command{Args: []string{"/bin/bash", "-c", script}, Env: kit.Environment(slices.Concat(a.Tools.Env(), a.Env)), MergeStderr: true}
}

// Lacking lists what the scripts that have run in a box asked for and this machine does not have.
func (t Tools) Lacking(ctx context.Context, shop *kit.Workshop, env []string) ([]string, error) {
	listed, err := shop.Run(ctx, slices.Concat(t.Env(), env), t.Module("lacking")...)
	return strings.FieldsFunc(string(listed), func(r rune) bool { return r == '\n' }), err
}

// Run runs run_autograder after SetUp, and returns the results.json that can be believed. That is nil if there is none.
// One test in Python gets testTime.
func (a Autograder) Run(ctx context.Context, submission problems.Code, limits sandbox.Limits, testTime time.Duration) (sandbox.Result, []byte, error) {
	if err := a.put("submission", submission); err != nil {
		return sandbox.Result{}, nil, err
	}
	heard, told, err := os.Pipe()
	if err != nil {
		return sandbox.Result{}, nil, err
	}
	defer heard.Close()
	testimony := make(chan []byte, 1)
	go func() {
		text, _ := io.ReadAll(io.LimitReader(heard, maxResultsBytes)) // what is missing counts as not said
		_, _ = io.Copy(io.Discard, heard)
		testimony <- text
	}()
	var result sandbox.Result
	pipe, err := told.Stat()
	if err == nil {
		command := a.command(autograde)
		command.ExtraFiles = []*os.File{told, told}
		command.Env = append(command.Env, fmt.Sprint("GAVEL_PIPE=", pipe.Sys().(*syscall.Stat_t).Ino), fmt.Sprint("GAVEL_TEST_SECONDS=", testTime.Seconds()))
		result, err = a.Shop.Box.Run(ctx, command, limits)
	}
	if err = errors.Join(err, told.Close()); err != nil {
		return result, nil, err
	}
	return result, a.believed(<-testimony), nil
}

var (
	began       = regexp.MustCompile(`(?m)^began (\w+)$`)
	namesResult = regexp.MustCompile(`(?m)^[^#\n]*results\.json`)
)

// believed prefers what the stand-in for gradescope-utils says that it wrote, unless the autograder itself may have
// changed the file since. If that runner never came to its end, only a file that gives no points is believed.
func (a Autograder) believed(testimony []byte) []byte {
	written := a.written()
	var last []byte
	for _, match := range began.FindAllSubmatch(testimony, -1) {
		_, rest, ended := bytes.Cut(testimony, fmt.Appendf(nil, "\nended %s ", match[1]))
		if results, err := ReadResults(written); !ended && (err != nil || results.earned() > 0) {
			return nil
		}
		last, _, _ = bytes.Cut(rest, []byte("\n"))
	}
	mentions := 0
	for _, file := range a.Source {
		if !strings.HasSuffix(file.Name, ".md") {
			mentions += len(namesResult.FindAll(file.Data, -1))
		}
	}
	if len(last) > 0 && mentions <= 1 {
		return last
	}
	return written
}

func (a Autograder) written() []byte {
	if info, err := fs.Stat(a.Shop.Box.Output(), resultsFile); err != nil || !info.Mode().IsRegular() || info.Size() > maxResultsBytes {
		return nil
	}
	text, _ := a.Shop.Read(resultsFile) // one that cannot be read is none
	return text
}
