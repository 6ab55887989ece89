package stdio

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"gavel/judge"
	"gavel/judge/kinds/stdio/internal/tokens"
	"gavel/judge/languages"
	"gavel/problems"
)

const outputValidatorRole = "output validator"

// How a package's validator ends.
const exitAccepted, exitRejected = 42, 43

const (
	feedbackFolder    = "feedback"
	keptFeedbackBytes = 4 << 10
)

// ruling is an output validator's word on a test.
type ruling struct {
	accepted              bool
	forStudent, forJudges []byte
	score, multiplier     *float64
	failure               *judge.Failure // of a file that the program wrote
}

func (r ruling) applyTo(outcome judge.TestOutcome) judge.TestOutcome {
	if outcome.Verdict = judge.WrongAnswer; r.accepted {
		outcome.Verdict = judge.Accepted
	}
	outcome.OwnStderr = slices.Clone(outcome.Stderr)
	if len(r.forStudent) > 0 {
		account := languages.Call{Stderr: outcome.Stderr}
		account.Explain(string(r.forStudent))
		outcome.Stderr = account.Stderr
	}
	outcome.JudgeMessage, outcome.Score, outcome.Multiplier = r.forJudges, r.score, r.multiplier
	outcome.Failure = r.failure
	return outcome
}

// validateOutput asks each output validator in turn, or else the default one. Output is called once for each.
func (k *kind) validateOutput(ctx context.Context, test judge.Test, output func(*openTexts) io.Reader) (ruling, error) {
	texts := &openTexts{files: k.problem.Files}
	defer texts.close()
	validators := k.problem.Stdio.OutputValidators
	if len(validators) == 0 {
		return k.compareTokens(ctx, test, output(texts), texts)
	}
	var last ruling
	for i, source := range validators {
		validator, err := k.helper(ctx, outputValidatorRole, i, source)
		if err != nil {
			return ruling{}, err
		}
		run := k.validatorRun(ctx, validator, test, texts)
		if run.Stdin = output(texts); texts.err != nil {
			return ruling{}, texts.err
		}
		ran, err := validator.Run(ctx, run)
		if err != nil {
			return ruling{}, err
		}
		next, err := k.rulingOf(validator, ran, test)
		if err != nil || !next.accepted {
			return next, err
		}
		next.score, next.multiplier = cmp.Or(next.score, last.score), cmp.Or(next.multiplier, last.multiplier)
		last = next
	}
	return last, nil
}

func (k *kind) rulesFor(test judge.Test) (tokens.Rules, error) {
	rules, err := tokens.ParseFlags(k.argumentsOf(test).OutputValidatorArgs)
	return rules.By(cmp.Or(k.problem.Stdio.TestSettings[test.Name].Compare, k.problem.Stdio.Compare)), err
}

func (k *kind) compareTokens(ctx context.Context, test judge.Test, output io.Reader, texts *openTexts) (ruling, error) {
	rules, err := k.rulesFor(test)
	if err != nil && len(k.problem.Stdio.OutputValidators) == 0 { // else the flags are theirs, and this is a written file
		return ruling{}, &judge.AuthorError{Program: outputValidatorRole, Output: err.Error()}
	}
	answer := texts.open(ctx, test.Expected)
	if texts.err != nil {
		return ruling{}, texts.err
	}
	difference, err := rules.Compare(answer, output)
	if errors.As(err, &tokens.PatternError{}) {
		err = &judge.AuthorError{Program: outputValidatorRole, Input: k.problem.NameTest(test), Output: err.Error()}
	}
	return ruling{accepted: difference == "", forStudent: []byte(difference)}, err
}

func (k *kind) validatorRun(ctx context.Context, validator *executable, test judge.Test, texts *openTexts) languages.Run {
	const input, answer = "test.in", "test.ans"
	paths := []string{languages.DataDir + "/" + input, languages.DataDir + "/" + answer, languages.WorkDir + "/" + feedbackFolder + "/"}
	run := languages.Run{
		Args: slices.Concat(paths, k.argumentsOf(test).OutputValidatorArgs), Folders: []string{feedbackFolder}, Limits: validator.limits,
		Data: []languages.File{{Name: input, Content: texts.open(ctx, test.Input[0])}, {Name: answer, Content: texts.open(ctx, test.Expected)}},
	}
	run.Limits.OutputBytes = int64(cmp.Or(k.problem.Stdio.Bounds.ValidationOutputMB, defaultOutputMB)) << 20
	return run
}

// rulingOf reads what a validator left. Any end but 42 or 43 is the author's fault, and no verdict.
func (k *kind) rulingOf(validator *executable, ran languages.Outcome, test judge.Test) (ruling, error) {
	var failures []error
	read := func(name string) []byte {
		data, err := readFeedback(validator.Output(), name)
		failures = append(failures, err)
		return data
	}
	number := func(name string) *float64 {
		text := read(name)
		if len(text) == 0 || k.problem.Stdio.Scoring == "" {
			return nil
		}
		value, err := strconv.ParseFloat(string(text), 64)
		if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
			failures = append(failures, fmt.Errorf("%s holds %.40q, which is not a number", name, text))
		}
		return &value
	}
	r := ruling{
		accepted: ran.ExitCode == exitAccepted, forStudent: read("teammessage.txt"), forJudges: read("judgemessage.txt"),
		score: number("score.txt"), multiplier: number("score_multiplier.txt"),
	}
	if len(r.forJudges) == 0 {
		r.forJudges = bytes.TrimSpace(ran.Stderr[:min(len(ran.Stderr), keptFeedbackBytes)])
	}
	fault := &judge.AuthorError{Program: outputValidatorRole, Input: k.problem.NameTest(test)}
	switch err := errors.Join(failures...); {
	case !exited(ran):
		fault.Verdict, fault.Output = judge.VerdictOf(ran.Ending), judge.Excerpt(ran.Explained())
	case ran.ExitCode != exitAccepted && ran.ExitCode != exitRejected:
		fault.Output = judge.Shortened(fmt.Sprintf("it must exit with 42 or 43, not %d. %s", ran.ExitCode, judge.Printable(r.forJudges)))
	case err != nil:
		fault.Output = err.Error()
	default:
		return r, nil
	}
	return ruling{}, fault
}

// exited reports whether a program ended by itself and within its limits, with whatever code.
func exited(ran languages.Outcome) bool {
	return ran.Ending == languages.Returned || ran.Ending == languages.Crashed && ran.Signal == 0
}

// readFeedback returns the start of a feedback file, or nothing if there is none.
func readFeedback(folder fs.FS, name string) ([]byte, error) {
	file, err := folder.Open(feedbackFolder + "/" + name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	data, err := io.ReadAll(io.LimitReader(file, keptFeedbackBytes))
	return bytes.TrimSpace(data), err
}

// Validate asks each input validator in turn.
func (k *kind) Validate(ctx context.Context, test judge.Test) error {
	texts := &openTexts{files: k.problem.Files}
	defer texts.close()
	arguments := k.argumentsOf(test).InputValidatorArgs
	for i, source := range k.problem.Stdio.InputValidators {
		validator, err := k.helper(ctx, judge.ValidatorRole, i, source)
		if err != nil {
			return err
		}
		run := languages.Run{Args: inputValidatorArgs(arguments, source), Limits: validator.limits}
		if run.Stdin = texts.open(ctx, test.Input[0]); texts.err != nil {
			return texts.err
		}
		ran, err := validator.Run(ctx, run)
		if err != nil {
			return err
		}
		fault := &judge.AuthorError{Program: judge.ValidatorRole, Input: k.problem.NameTest(test), Output: judge.Excerpt(bytes.TrimSpace(ran.Stderr))}
		// An assertion that fails is how many validators refuse.
		if ran.Ending != languages.Returned && ran.Ending != languages.Crashed {
			fault.Verdict = judge.VerdictOf(ran.Ending)
			return fault
		}
		if ran.ExitCode != exitAccepted {
			return fault
		}
	}
	return nil
}

// inputValidatorArgs finds a validator's own arguments by its name, with or without the ending.
func inputValidatorArgs(byName map[string][]string, validator problems.Program) []string {
	for _, name := range []string{validator.Name, strings.TrimSuffix(validator.Name, path.Ext(validator.Name))} {
		if own, ok := byName[name]; ok {
			return own
		}
	}
	return byName[""]
}
