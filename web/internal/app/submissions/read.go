package submissions

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

// Get returns a submission that is Readable to the actor.
func (s *Service) Get(ctx context.Context, actor access.Actor, id uuid.UUID) (Submission, error) {
	if err := actor.Require(access.Student, access.Read); err != nil {
		return Submission{}, err
	}
	return s.load(ctx, actor, id)
}

// Find is Get without the tests, for a use case that has checked the actor's scope itself.
func (s *Service) Find(ctx context.Context, actor access.Actor, id uuid.UUID) (Summary, error) {
	row, err := s.find(ctx, actor, id)
	if err != nil {
		return Summary{}, err
	}
	exam, err := s.catalog.Exam(ctx, actor, row.ProblemID)
	return summaryIn(exam, row), err
}

// Copies returns the Readable submissions that were made of the same code for further assignments, oldest first.
func (s *Service) Copies(ctx context.Context, actor access.Actor, submission Submission) ([]Summary, error) {
	if submission.Assignment == "" {
		return nil, nil
	}
	filter := Readable(actor)
	filter.UserID, filter.ProblemID, filter.CreatedAt = submission.userID, submission.Version.ProblemID, submission.CreatedAt
	filter.Limit = paging.MaxLimit
	rows, err := s.store.ListSubmissions(ctx, filter)
	rows = slices.DeleteFunc(rows, func(row store.SubmissionSummary) bool { return row.ID == submission.ID || row.AssignmentID == nil })
	slices.Reverse(rows)
	return paging.Map(rows, summaryFrom), err
}

// Readable selects the submissions that the actor may see. The rule is the SQL function visible_submissions:
// their own, those for an assignment of a course that they staff, and the practice of its students.
// A site instructor also sees the practice of those who are in no course, and an administrator sees all.
func Readable(actor access.Actor) store.SubmissionFilter {
	if actor.MayOversee() || slices.Contains(actor.Scopes, access.Teach) {
		return store.SubmissionFilter{Reader: actor.Reader()}
	}
	return store.SubmissionFilter{Reader: actor.ID, UserID: actor.ID}
}

// Unmarked reports whether the verdict and the score are withheld: with the answer given, they would tell the right one.
func (s Summary) Unmarked() bool { return s.Withheld && s.Kind != KindCode }

func summaryIn(exam *catalog.Exam, row store.SubmissionSummary) Summary {
	summary := summaryFrom(row)
	if summary.Withheld = exam != nil; summary.Unmarked() {
		summary.Verdict, summary.Score, summary.Passed = "", 0, 0
	}
	return summary
}

func (s *Service) find(ctx context.Context, actor access.Actor, id uuid.UUID) (store.SubmissionSummary, error) {
	filter := Readable(actor)
	filter.ID, filter.Limit = id, 1
	rows, err := s.store.ListSubmissions(ctx, filter)
	if err != nil {
		return store.SubmissionSummary{}, err
	}
	if len(rows) == 0 || rows[0].ID != id {
		return store.SubmissionSummary{}, fault.New(fault.NotFound, "there is no submission %s", id)
	}
	return rows[0], nil
}

func (s *Service) load(ctx context.Context, actor access.Actor, id uuid.UUID) (Submission, error) {
	row, err := s.find(ctx, actor, id)
	if err != nil {
		return Submission{}, err
	}
	return s.complete(ctx, actor, row)
}

func (s *Service) complete(ctx context.Context, actor access.Actor, row store.SubmissionSummary) (submission Submission, err error) {
	version, err := s.catalog.VersionFor(ctx, actor, row.ProblemID, row.Slug, row.ProblemVersion)
	if err != nil {
		return Submission{}, err
	}
	submission = Submission{Summary: summaryIn(version.Exam, row), Version: version, judgingID: row.JudgingID, userID: row.UserID}
	if submission.Notice = JustPractice; row.Assignment != "" {
		submission.Notice = "This counts for " + row.Course + "/" + row.Assignment + "."
	}
	if submission.Status == Done && !submission.Unmarked() {
		if submission.Changes, err = s.changes(ctx, row.ID); err != nil {
			return Submission{}, err
		}
	}
	if submission.Kind == KindCode {
		err = s.addCodeResults(ctx, actor, &submission)
		return submission, err
	}
	content, err := s.store.GetSubmissionContent(ctx, row.ID)
	if err != nil {
		return Submission{}, err
	}
	results, err := s.store.ListTestResults(ctx, row.JudgingID)
	if err != nil {
		return Submission{}, err
	}
	return submission, s.addAnswerResults(ctx, &submission, content, results)
}

func (s *Service) addAnswerResults(ctx context.Context, submission *Submission, content store.GetSubmissionContentRow, results []store.TestResult) error {
	version := submission.Version
	inputs, inputErr := version.DecodeInputs(content.Inputs)
	answers, answerErr := version.DecodeValues(content.Answers)
	expected, expectedErr := version.DecodeValues(paging.Map(results, func(r store.TestResult) []byte { return r.Expected }))
	if err := cmp.Or(inputErr, answerErr, expectedErr); err != nil {
		return err
	}
	for i, result := range results {
		if submission.Withheld {
			submission.Tests = append(submission.Tests, TestResult{Input: inputs[i], Actual: answers[i], Shown: true})
			continue
		}
		explanation, err := s.catalog.Explain(ctx, version, inputs[i])
		if err != nil {
			return err
		}
		submission.Tests = append(submission.Tests, TestResult{
			Verdict: judge.Verdict(result.Verdict), Input: inputs[i], Expected: expected[i], Actual: answers[i],
			Explanation: explanation, Shown: true,
		})
	}
	return nil
}
