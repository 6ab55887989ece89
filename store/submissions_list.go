package store

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// SubmissionFilter selects submissions. A zero field selects all.
type SubmissionFilter struct {
	// Reader keeps it to what the SQL function visible_submissions gives them.
	Reader             uuid.UUID
	ID                 uuid.UUID
	UserID             uuid.UUID
	Course, Assignment string // slugs
	// Unmarked are problems whose answers and sheets match no Verdict, since that would give their marks away.
	Unmarked  []uuid.UUID
	ProblemID uuid.UUID
	Verdict   string
	CreatedAt time.Time
	Before    uuid.UUID
	Limit     int
}

// SubmissionSummary is a submission with the outcome of its current judging.
type SubmissionSummary struct {
	ID              uuid.UUID
	UserID          uuid.UUID
	Username        string
	ProblemID       uuid.UUID
	Slug            string
	Title           string
	Kind            string
	SheetID         *uuid.UUID
	Language        string
	CreatedAt       time.Time
	JudgingID       uuid.UUID
	ProblemVersion  int
	Status          string
	Verdict         string
	Score           float64
	Passed          int
	Total           int
	TimeMS          int
	MemoryKB        int
	AssignmentID    *uuid.UUID
	Course          string
	Assignment      string
	AssignmentTitle string
}

const selectSummaries = `
SELECT s.id, s.user_id, u.username, s.problem_id, p.slug, v.definition->>'title',
       s.kind, s.sheet_id, s.language, s.created_at,
       j.id, j.problem_version, j.status, coalesce(j.verdict, ''), j.score, j.passed, j.total, j.time_ms, j.memory_kb,
       s.assignment_id, coalesce(c.slug, ''), coalesce(a.slug, ''), coalesce(a.title, '')
FROM %s s
JOIN judgings j ON j.submission_id = s.id AND j.is_current
JOIN users u ON u.id = s.user_id
JOIN problems p ON p.id = s.problem_id
JOIN problem_versions v ON v.problem_id = j.problem_id AND v.version = j.problem_version
LEFT JOIN assignments a ON a.id = s.assignment_id
LEFT JOIN courses c ON c.id = a.course_id
WHERE `

// ListSubmissions returns the newest submissions that match. Each mix of
// filters is a statement of its own, so that each gets the plan that suits it.
func (q *Queries) ListSubmissions(ctx context.Context, filter SubmissionFilter) ([]SubmissionSummary, error) {
	if (filter.isWalled() || filter.isInCourse()) && filter.ID == uuid.Nil && filter.UserID == uuid.Nil {
		return q.listOverseen(ctx, filter)
	}
	conditions := filter.conditions()
	if filter.Before != uuid.Nil {
		conditions += " AND j.submission_id < @before" // the planner does not carry an inequality across a join
	}
	return q.listSummaries(ctx, filter.source(), conditions, filter.args())
}

func (q *Queries) listSummaries(ctx context.Context, source, conditions string, args pgx.NamedArgs) ([]SubmissionSummary, error) {
	rows, err := q.db.Query(ctx, fmt.Sprintf(selectSummaries, source)+conditions+" ORDER BY s.id DESC LIMIT @limit", args)
	if err != nil {
		return nil, err
	}
	return pgx.CollectRows(rows, pgx.RowToStructByPos[SubmissionSummary])
}

func (f SubmissionFilter) isWalled() bool { return f.Reader != uuid.Nil && f.Reader != uuid.Max }

func (f SubmissionFilter) isInCourse() bool { return f.Course != "" || f.Assignment != "" }

func (f SubmissionFilter) source() string {
	if f.isWalled() {
		return "visible_submissions(@reader)"
	}
	return "submissions"
}

// conditions are on the submission s and its current judging j.
func (f SubmissionFilter) conditions() string {
	conditions := []string{"true"}
	where := func(applies bool, condition string) {
		if applies {
			conditions = append(conditions, condition)
		}
	}
	where(f.ID != uuid.Nil, "s.id = @id")
	where(f.UserID != uuid.Nil, "s.user_id = @user")
	where(f.ProblemID != uuid.Nil, "s.problem_id = @problem")
	where(!f.CreatedAt.IsZero(), "s.created_at = @created")
	where(f.Verdict != "", "j.verdict = @verdict")
	where(f.Verdict != "" && len(f.Unmarked) > 0, "(s.kind = 'code' OR s.problem_id <> ALL (@unmarked))")
	where(f.isInCourse(), `s.assignment_id = ANY (ARRAY(
		SELECT a.id FROM assignments a JOIN courses c ON c.id = a.course_id WHERE @course IN ('', c.slug) AND @assignment IN ('', a.slug)))`)
	where(f.Before != uuid.Nil, "s.id < @before")
	where(f.Before != uuid.Nil && f.Verdict != "", "j.submission_id < @before")
	return strings.Join(conditions, " AND ")
}

func (f SubmissionFilter) args() pgx.NamedArgs {
	return pgx.NamedArgs{
		"reader": f.Reader, "id": f.ID, "user": f.UserID, "problem": f.ProblemID, "course": f.Course, "assignment": f.Assignment,
		"verdict": f.Verdict, "unmarked": f.Unmarked, "before": f.Before, "limit": f.Limit, "created": f.CreatedAt,
	}
}
