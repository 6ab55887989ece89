package rejudges

import (
	"time"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/web/internal/app/submissions"
)

// State says how far a rejudge has come.
type State string

// The states. The first two are both stored as stateOpen.
const (
	Running   State = "running"
	Ready     State = "ready"
	Applied   State = "applied"
	Discarded State = "discarded"
	Undone    State = "undone"

	stateOpen = "open"
)

// Outcome says how a submission's new judging compares with its old one, or why there is none to compare.
type Outcome string

// The outcomes, as the view rejudge_outcomes decides them.
const (
	Raised     Outcome = "raised"
	Lowered    Outcome = "lowered"
	Changed    Outcome = "changed" // another verdict with the same score
	Unchanged  Outcome = "unchanged"
	Pending    Outcome = "pending"     // the new judging or the current one has not ended
	Failed     Outcome = "failed"      // the new judging is a judge_error
	Unfit      Outcome = "unfit"       // an answer or sheet that the version does not allow
	NoLanguage Outcome = "no_language" // no worker could have judged it
	Dropped    Outcome = "dropped"     // discarded before it was judged
)

// The outcomes by what they mean for a submission.
var (
	Differing = []Outcome{Raised, Lowered, Changed}
	LeftAlone = []Outcome{Failed, Unfit, NoLanguage, Dropped}
	Outcomes  = []Outcome{Raised, Lowered, Changed, Unchanged, Pending, Failed, Unfit, NoLanguage, Dropped}
)

// Rejudge is a set of submissions judged again by one version.
type Rejudge struct {
	ID             uuid.UUID
	Problem        string // its slug
	ProblemVersion int
	Submission     *uuid.UUID    // if it is of this one alone
	Verdict        judge.Verdict // that its submissions were selected by
	Reason         string
	Author         string
	State          State
	NeverLower     bool
	CreatedAt      time.Time
	ChangedAt      time.Time // when it was applied, discarded or undone
	ProblemID      uuid.UUID

	For submissions.Target // the assignment whose submissions it holds; none for practice
	// Missed counts the assignment's submissions that arrived after it started, and that it leaves off the pinned version.
	Missed                 int
	courseID, assignmentID uuid.UUID
	previousPin            int  // the version that applying it moved the assignment from
	followUp               bool // it holds only what arrived while an undone rejudge was in force

	Counts   map[Outcome]int
	Applied  int // how many new judgings were made current
	Restored int // and how many of those were taken back
}

// Count returns how many submissions have one of the outcomes.
func (r Rejudge) Count(outcomes ...Outcome) (n int) {
	for _, outcome := range outcomes {
		n += r.Counts[outcome]
	}
	return n
}

// Total returns how many submissions were selected.
func (r Rejudge) Total() int { return r.Count(Outcomes...) }

// Done returns how many submissions wait for nothing.
func (r Rejudge) Done() int { return r.Total() - r.Counts[Pending] }

// Item is one submission in a rejudge. A verdict is empty where there is none yet.
type Item struct {
	Submission        uuid.UUID
	Username          string
	Kind              submissions.Kind
	Language          string
	SubmittedAt       time.Time
	Outcome           Outcome
	Old, New          submissions.Result
	Fault             string // the cause of Failed
	Applied, Restored bool
}
