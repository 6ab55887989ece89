package submissions

import (
	"context"
	"fmt"
	"strings"
	"time"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/grading"
)

// Form is what a piece of work is, as far as that decides whether an assignment takes it.
type Form struct {
	Kind     Kind
	Language string // of code; empty for whichever an assignment allows
}

// The forms in which work on a problem comes. No assignment takes PracticeOnly: answers to questions that a student
// chose, or could choose among.
var (
	AnyCode      = Form{Kind: KindCode}
	RandomSheet  = Form{Kind: KindSheet}
	PracticeOnly = Form{Kind: KindAnswer}
)

// Placement says what work on a problem counts for. Work that names no assignment counts for every open one of the
// student's that takes it, and is refused where that could cost them. Work that names one counts for that one first.
type Placement struct {
	Counts []Entry // empty for practice
	Others []Entry // the student's other assignments with the problem: open ones, and those that closed lately

	form  Form
	named bool
	at    time.Time
}

// JustPractice is the Notice of work on a problem that is in none of its author's assignments.
const JustPractice = "This is practice, and counts for no assignment."

// Placement says what the actor's work would count for if it came now.
func (s *Service) Placement(ctx context.Context, actor access.Actor, target Target, slug string, form Form) (Placement, error) {
	return s.place(ctx, actor, access.Read, target, slug, form, time.Now())
}

func (s *Service) place(ctx context.Context, actor access.Actor, scope access.Scope, target Target, slug string, form Form, at time.Time) (Placement, error) {
	p := Placement{form: form, named: !target.IsPractice(), at: at}
	if err := actor.Require(access.Student, scope); err != nil {
		return p, err
	}
	if p.named {
		e, err := s.entry(ctx, actor, scope, target, slug)
		if err != nil {
			return p, err
		}
		p.Counts, target = []Entry{e}, e.Target()
	}
	if !fault.IsPlainLine(slug) {
		return p, nil
	}
	rows, err := s.store.ListStudiedAssignments(ctx, store.ListStudiedAssignmentsParams{UserID: actor.ID, Slug: slug, At: at})
	if err != nil {
		return p, err
	}
	for _, row := range rows {
		if Target(row) == target {
			continue
		}
		switch e, err := s.entry(ctx, actor, scope, Target(row), slug); {
		case err != nil:
			return p, err
		case e.Policy.IsOpen(at) && e.checkForm(form) == nil && (!p.named || p.carriesOver(e)):
			p.Counts = append(p.Counts, e)
		default:
			p.Others = append(p.Others, e)
		}
	}
	return p, nil
}

// carriesOver reports whether code for the named assignment counts for another too: where it can cost nothing, and
// within the course, since no course sees the work for another.
func (p Placement) carriesOver(e Entry) bool {
	named := p.Counts[0]
	return p.form.Kind == KindCode && named.checkForm(p.form) == nil && named.Refusal(p.at) == nil &&
		e.Course.ID == named.Course.ID && e.Policy.MaxAttempts == 0 && e.Policy.Keep == grading.Best
}

// first is the assignment under which the work is shown, or nil for practice.
func (p Placement) first() *Entry {
	if len(p.Counts) == 0 {
		return nil
	}
	return &p.Counts[0]
}

// versionFor returns the version that judges work for an assignment, or practice if e is nil.
func (s *Service) versionFor(ctx context.Context, actor access.Actor, e *Entry, slug string) (catalog.Version, error) {
	if e == nil {
		return s.catalog.Current(ctx, actor, slug)
	}
	return s.catalog.Version(ctx, e.Problem.ProblemID, slug, e.Problem.Version)
}

// Open returns the assignments with the problem that take work now, whether or not this work counts for them.
func (p Placement) Open() []Entry {
	open := append([]Entry{}, p.Counts...)
	for _, e := range p.Others {
		if e.Policy.IsOpen(p.at) {
			open = append(open, e)
		}
	}
	return open
}

// Obstacle says why work that names no assignment is not taken. It is empty if it is.
func (p Placement) Obstacle() string {
	if p.named {
		return ""
	}
	for _, e := range p.Open() {
		mismatch := e.checkForm(p.form)
		switch limit := e.Policy.MaxAttempts; {
		case limit > 0:
			return fmt.Sprintf("%s limits attempts at this problem (you have used %d of %d), so there is no practice on it, "+
				"and an attempt is used only when you name the assignment.", e.Name(), e.Used, limit)
		case mismatch == nil && e.hasPointsToLose:
			return fmt.Sprintf("%s counts your last attempt, so this work could lower your grade. "+
				"It is taken only when you name the assignment.", e.Name())
		case mismatch != nil && len(p.Counts) == 0 && e.Assignment.Exam:
			return fmt.Sprintf("%s is an exam that takes this problem %s, so there is no practice on it until it closes for you on %s.",
				e.Name(), e.wants(), e.clock(e.Policy.ClosesAt()))
		case mismatch != nil && len(p.Counts) == 0 && p.form.Kind == KindCode && e.Problem.SheetQuestions == 0:
			return fmt.Sprintf("%s takes this problem only %s.", e.Name(), e.wants())
		}
	}
	if p.form.Kind == KindSheet && len(p.Counts) > 1 {
		return "Several of your assignments have this problem, and each has a sheet of its own."
	}
	return ""
}

// refusal says why the work is not taken. It is nil if it is.
func (p Placement) refusal() error {
	if obstacle := p.Obstacle(); obstacle != "" {
		sentences := []string{"Nothing was handed in or used up."}
		for _, e := range p.Open() {
			sentences = append(sentences, fmt.Sprintf("To hand in for %s, name it with --course %s --assignment %s.",
				e.Assignment.Title, e.Course.Slug, e.Assignment.Slug))
		}
		sentences = append(sentences, "In the API, give course and assignment. In a browser, open the problem from the assignment's page.", obstacle)
		return fault.New(fault.Forbidden, "%s", strings.Join(sentences, " "))
	}
	for _, e := range p.Counts {
		if err := e.checkForm(p.form); err != nil {
			return err
		}
		if err := e.Refusal(p.at); err != nil {
			return err
		}
	}
	return nil
}

// Notice says in sentences what the work counts for, and what it might have been thought to count for.
func (p Placement) Notice() string {
	var sentences []string
	for _, e := range p.Counts {
		if e.IsTrial() {
			sentences = append(sentences, "You are trying "+e.Name()+" as staff, and get no grade.")
			continue
		}
		sentences = append(sentences, "This counts for "+e.Name()+".")
		if days := e.Policy.DaysLate(p.at); days > 0 {
			sentences = append(sentences, fmt.Sprintf("It is late, and loses %.4g%% of the points it earns there.", e.Policy.PenaltyPercent(days)))
		}
	}
	if len(p.Counts) == 0 {
		sentences = append(sentences, JustPractice)
	}
	for _, e := range p.Others {
		sentences = append(sentences, p.WhyNot(e))
	}
	return strings.Join(sentences, " ")
}

// WhyNot says why the work does not count for one of Others.
func (p Placement) WhyNot(e Entry) string {
	switch {
	case e.Policy.IsClosed(p.at):
		return fmt.Sprintf("It does not count for %s, which closed for you on %s.", e.Name(), e.clock(e.Policy.ClosesAt()))
	case e.checkForm(p.form) != nil:
		return fmt.Sprintf("It does not count for %s, which takes this problem %s.", e.Name(), e.wants())
	}
	return fmt.Sprintf("It does not count for %s, which has this problem too: hand it in there as well.", e.Name())
}

// wants says in what form the assignment takes the problem.
func (e Entry) wants() string {
	switch {
	case e.Problem.SheetQuestions > 0:
		return "on a random sheet that is drawn for it"
	case len(e.Assignment.Languages) > 0:
		return "as code in " + strings.Join(e.Assignment.Languages, " or ")
	}
	return "as code"
}

// admit refuses work that its assignments do not take, and practice during an exam on the problem.
func (s *Service) admit(ctx context.Context, actor access.Actor, p Placement, version catalog.Version) error {
	if err := p.refusal(); err != nil {
		return err
	}
	switch e := p.first(); {
	case e == nil:
		return s.catalog.RefuseInExam(ctx, actor, version.ProblemID, "practice submissions and sheets")
	case e.IsTrial(): // which is practice to a course in which the actor studies
		if err := (Placement{Others: p.Others, form: PracticeOnly, at: p.at}).refusal(); err != nil {
			return err
		}
		return s.catalog.RefuseInExam(ctx, actor, version.ProblemID, "trial submissions and sheets")
	}
	return nil
}

// hold checks the pins and the attempts again, and keeps both as they are until the transaction ends.
func (p Placement) hold(ctx context.Context, q *store.Queries) error {
	for i := range p.Counts {
		if err := p.Counts[i].hold(ctx, q); err != nil {
			return err
		}
	}
	return p.refusal()
}

// readAttempts reads what the member has handed in so far.
func (e *Entry) readAttempts(ctx context.Context, q *store.Queries) (err error) {
	own := store.CountAttemptsParams{AssignmentID: e.Assignment.ID, UserID: e.user, ProblemID: e.Problem.ProblemID}
	if e.Used, err = q.CountAttempts(ctx, own); err == nil && e.Policy.Keep == grading.Last {
		e.hasPointsToLose, err = q.HasPointsToLose(ctx, store.HasPointsToLoseParams(own))
	}
	return err
}
