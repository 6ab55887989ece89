package store

import (
	"cmp"
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// recentSubmissions is how far back a list reads in order of time before it turns to the reader's own students.
const recentSubmissions = 3000

// listOverseen is ListSubmissions for one course, or one reader's part of the site. A course in session fills a page
// from the newest rows. A new or a past one would read the whole table that way, so its rows are found by author.
func (q *Queries) listOverseen(ctx context.Context, filter SubmissionFilter) ([]SubmissionSummary, error) {
	args := filter.args()
	floor, err := q.getSubmissionFloor(ctx, getSubmissionFloorParams{Before: cmp.Or(filter.Before, uuid.Max), Depth: recentSubmissions})
	if err != nil && !IsNotFound(err) {
		return nil, err
	}
	args["floor"] = floor
	ids, err := q.findSubmissionIDs(ctx, filter, "s.id >= @floor", args)
	if err == nil && len(ids) < filter.Limit && floor != uuid.Nil {
		ids, err = q.findOlderSubmissionIDs(ctx, filter, args)
	}
	if err != nil {
		return nil, err
	}
	args["ids"] = ids
	return q.listSummaries(ctx, "submissions", "s.id = ANY (@ids) AND j.submission_id = ANY (@ids)", args)
}

func (q *Queries) findOlderSubmissionIDs(ctx context.Context, filter SubmissionFilter, args pgx.NamedArgs) ([]uuid.UUID, error) {
	if filter.isInCourse() { // its assignments pick the index
		return q.findSubmissionIDs(ctx, filter, "true", args)
	}
	reach, err := q.getReach(ctx, filter.Reader)
	if err != nil {
		return nil, err
	}
	args["authors"], args["assignments"] = reach.Authors, reach.Assignments
	// The subquery hides how many authors there are, or the planner would take them all for busy and read the table.
	const reached = "(s.user_id = ANY (ARRAY(SELECT unnest(@authors::uuid[]))) OR s.assignment_id = ANY (@assignments))"
	return q.findSubmissionIDs(ctx, filter, reached, args)
}

// findSubmissionIDs is planned afresh for its values, and OFFSET 0 keeps the order from deciding how rows are found.
func (q *Queries) findSubmissionIDs(ctx context.Context, filter SubmissionFilter, among string, args pgx.NamedArgs) ([]uuid.UUID, error) {
	from := filter.source() + " s"
	if filter.Verdict != "" {
		from += " JOIN judgings j ON j.submission_id = s.id AND j.is_current"
	}
	rows, err := q.db.Query(ctx,
		"SELECT id FROM (SELECT s.id FROM "+from+" WHERE "+among+" AND "+filter.conditions()+" OFFSET 0) found ORDER BY id DESC LIMIT @limit",
		pgx.QueryExecModeCacheDescribe, args)
	if err != nil {
		return nil, err
	}
	return pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
}
