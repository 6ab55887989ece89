package catalog

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"github.com/google/uuid"

	"gavel/problems"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/paging"
)

// A built-in problem is shared by every course, so an instructor does not change it. Their tests and groups are a
// supplement. The version that judges a course is the published one with the supplements of its instructors. That is
// stored as a version like any other, when it is first needed, so nothing that judges or grades knows of supplements.

// selection is the supplements that apply to a reader or a course.
type selection struct {
	supplements []store.ListSupplementsForRow
	scorer      uuid.UUID // whose groups count; nil for the published version's
}

// selector reads a selection, inside a transaction or not.
type selector func(context.Context, *store.Queries) (selection, error)

func readerOf(actor access.Actor, problemID uuid.UUID) selector {
	return func(ctx context.Context, q *store.Queries) (selection, error) {
		rows, err := q.ListSupplementsFor(ctx, store.ListSupplementsForParams{ProblemID: problemID, Reader: actor.Reader()})
		if actor.Is(access.Admin) { // who sets the whole site's groups, and must see those
			return selection{supplements: rows}, err
		}
		return lastScored(rows), err
	}
}

func courseOf(courseID, problemID uuid.UUID) selector {
	return func(ctx context.Context, q *store.Queries) (selection, error) {
		rows, err := q.ListCourseSupplements(ctx, store.ListCourseSupplementsParams{ProblemID: problemID, CourseID: courseID})
		return lastScored(paging.Map(rows, func(r store.ListCourseSupplementsRow) store.ListSupplementsForRow {
			return store.ListSupplementsForRow(r)
		})), err
	}
}

// lastScored takes the groups of whoever set theirs last.
func lastScored(rows []store.ListSupplementsForRow) selection {
	var last store.ListSupplementsForRow
	for _, row := range rows {
		if row.ScoredAt != nil && (last.ScoredAt == nil || row.ScoredAt.After(*last.ScoredAt)) {
			last = row
		}
	}
	return selection{supplements: rows, scorer: last.InstructorID}
}

func (s selection) instructors() []uuid.UUID {
	return paging.Map(s.supplements, func(r store.ListSupplementsForRow) uuid.UUID { return r.InstructorID })
}

func (s selection) fingerprint(problem store.Problem) []byte {
	text := fmt.Appendf(nil, "%s %d %s", problem.ID, *problem.PublishedVersion, s.scorer)
	for _, row := range s.supplements {
		text = fmt.Appendf(text, " %s %d", row.InstructorID, row.Revision)
	}
	return store.Hash(text)
}

// scoring is how a supplement scores the problem. A test that it does not name stays in its own group.
type scoring struct {
	Groups []problems.Group     `json:"groups"`
	Tests  map[uuid.UUID]string `json:"tests"`
}

// supplemented returns the number of the version that has a selection of supplements. Call it outside a transaction.
func (s *Service) supplemented(ctx context.Context, problem store.Problem, pick selector) (number int, chosen selection, err error) {
	if chosen, err = pick(ctx, s.store.Queries); err != nil || len(chosen.supplements) == 0 {
		return *problem.PublishedVersion, chosen, err
	}
	fingerprint := chosen.fingerprint(problem)
	if number, known := s.supplementedVersions.Get(string(fingerprint)); known {
		return number, chosen, nil
	}
	number, err = s.store.FindSupplementedVersion(ctx, store.FindSupplementedVersionParams{ProblemID: problem.ID, Fingerprint: fingerprint})
	if err == nil {
		s.supplementedVersions.Add(string(fingerprint), number)
	} else if store.IsNotFound(err) {
		err = s.store.InTx(ctx, func(q *store.Queries) (err error) {
			number, chosen, err = supplement(ctx, q, problem.ID, pick, uuid.Nil, "")
			return err
		})
	}
	return number, chosen, err
}

// supplement is supplemented inside a transaction. It adds the version if there is none, with the author and note if given.
func supplement(ctx context.Context, q *store.Queries, problemID uuid.UUID, pick selector, author uuid.UUID, note string) (int, selection, error) {
	problem, err := q.LockProblem(ctx, problemID)
	if err != nil {
		return 0, selection{}, err
	}
	chosen, err := pick(ctx, q)
	if err != nil || len(chosen.supplements) == 0 {
		return *problem.PublishedVersion, chosen, err
	}
	row := store.AddSupplementedVersionParams{
		ProblemID: problemID, Version: problem.LatestVersion + 1, Fingerprint: chosen.fingerprint(problem), InstructorIds: chosen.instructors(),
	}
	number, err := q.FindSupplementedVersion(ctx, store.FindSupplementedVersionParams{ProblemID: problemID, Fingerprint: row.Fingerprint})
	if !store.IsNotFound(err) {
		return number, chosen, err
	}
	r := revision{q: q, problem: problem, author: author}
	version, tests, err := r.combine(ctx, chosen)
	if err == nil {
		err = r.addVersionOf(ctx, version, cmp.Or(note, "Put together the tests that instructors added"), tests)
	}
	if err != nil {
		return 0, chosen, err
	}
	return row.Version, chosen, q.AddSupplementedVersion(ctx, row)
}

// combine returns the published version with the supplements' tests and groups.
func (r revision) combine(ctx context.Context, chosen selection) (store.ProblemVersion, []testState, error) {
	version, versionErr := r.publishedVersion(ctx)
	tests, testsErr := r.testsOf(ctx, version.Version)
	added, err := r.q.ListSupplementTests(ctx, store.ListSupplementTestsParams{ProblemID: r.problem.ID})
	if err := cmp.Or(versionErr, testsErr, err); err != nil {
		return version, nil, err
	}
	applies, inputs := setOf(chosen.instructors()), map[string]bool{}
	for _, test := range tests {
		inputs[string(test.InputHash)] = true
	}
	for _, test := range added { // hidden ones first, so that an input which anybody hides stays hidden
		if applies[test.InstructorID] && !inputs[string(test.InputHash)] {
			inputs[string(test.InputHash)] = true
			tests = append(tests, testState{ID: test.ID, InputHash: test.InputHash, ExpectedHash: test.ExpectedHash, Visible: test.Visible, GroupName: test.GroupName})
		}
	}
	if chosen.scorer == uuid.Nil {
		return version, tests, nil
	}
	stored, err := r.q.GetSupplementScoring(ctx, store.GetSupplementScoringParams{ProblemID: r.problem.ID, InstructorID: chosen.scorer})
	if err != nil {
		return version, nil, err
	}
	var scored scoring
	if err := json.Unmarshal(stored, &scored); err != nil {
		return version, nil, err
	}
	for i, test := range tests {
		if group, placed := scored.Tests[test.ID]; placed {
			tests[i].GroupName = group
		}
	}
	version, err = withGroups(version, scored.Groups)
	return version, tests, err
}

func (r revision) publishedVersion(ctx context.Context) (store.ProblemVersion, error) {
	return r.q.GetProblemVersion(ctx, store.GetProblemVersionParams{ProblemID: r.problem.ID, Version: *r.problem.PublishedVersion})
}

func withGroups(version store.ProblemVersion, groups []problems.Group) (store.ProblemVersion, error) {
	problem, err := definitionIn(version)
	if problem.Groups = groups; err == nil {
		version.Definition, err = json.Marshal(problem)
	}
	return version, err
}

// addedTest is a test of a supplement, as one reader stands to it.
type addedTest = store.ListSupplementTestsRow

// addedTests returns the tests of all of a problem's supplements, by ID.
func addedTests(ctx context.Context, q *store.Queries, actor access.Actor, version Version) (map[uuid.UUID]addedTest, error) {
	tests := map[uuid.UUID]addedTest{}
	if version.Standing.Authored {
		return tests, nil
	}
	rows, err := q.ListSupplementTests(ctx, store.ListSupplementTestsParams{ProblemID: version.ProblemID, Reader: actor.Reader()})
	for _, row := range rows {
		tests[row.ID] = row
	}
	return tests, err
}
