package rejudges

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/submissions"
)

// plan is what a rejudge will store, worked out before its transaction.
type plan struct {
	submissions []uuid.UUID
	code        []store.BackgroundJudging
	answers     []store.CreateAnswerJudgingParams
	judged      store.AddRejudgeItemsParams
	leftAlone   store.AddLeftAloneItemsParams
}

func (s *Service) plan(ctx context.Context, actor access.Actor, selected []store.SubmissionSummary, target catalog.Version) (p plan, err error) {
	accepted, err := s.acceptedLanguages(ctx, target)
	if err != nil {
		return p, err
	}
	var byHand []uuid.UUID
	for _, row := range selected {
		p.submissions = append(p.submissions, row.ID)
		needed := target.JudgingLanguages(row.Language)
		switch {
		case submissions.Kind(row.Kind) != submissions.KindCode:
			byHand = append(byHand, row.ID)
		case slices.ContainsFunc(needed, func(language string) bool { return !accepted[language] }):
			p.leave(row.ID, NoLanguage) // or it would hold up the rest for ever
		default:
			judging := store.BackgroundJudging{ID: store.NewID(), SubmissionID: row.ID, Languages: needed}
			p.code = append(p.code, judging)
			p.judge(row.ID, judging.ID)
		}
	}
	graded, err := s.submissions.Regrade(ctx, actor, target, byHand)
	for _, id := range byHand {
		if judging, fits := graded[id]; fits {
			p.answers = append(p.answers, judging)
			p.judge(id, judging.ID)
		} else {
			p.leave(id, Unfit)
		}
	}
	return p, err
}

// acceptedLanguages also has the add-ons that a version needs.
func (s *Service) acceptedLanguages(ctx context.Context, target catalog.Version) (map[string]bool, error) {
	list, err := s.languages.List(ctx, access.Operator)
	accepted := map[string]bool{}
	for _, language := range list.Accepted() {
		accepted[language.ID] = true
	}
	for _, id := range judge.LanguagesToJudge(target.Problem) {
		if _, isAddOn := judge.LanguageOfAddOn(id); isAddOn {
			refusal := s.languages.RequireID(ctx, id)
			if accepted[id] = refusal == nil; refusal != nil && fault.From(refusal).Code == fault.Internal {
				return nil, refusal
			}
		}
	}
	return accepted, err
}

func (p *plan) judge(submission, judging uuid.UUID) {
	p.judged.SubmissionIds, p.judged.JudgingIds = append(p.judged.SubmissionIds, submission), append(p.judged.JudgingIds, judging)
}

func (p *plan) leave(submission uuid.UUID, why Outcome) {
	p.leftAlone.SubmissionIds, p.leftAlone.Reasons = append(p.leftAlone.SubmissionIds, submission), append(p.leftAlone.Reasons, string(why))
}

func (p *plan) addTo(ctx context.Context, q *store.Queries, row store.CreateRejudgeParams) error {
	if err := q.EnqueueRejudge(ctx, row, p.code); err != nil {
		return err
	}
	for _, judging := range p.answers {
		if err := q.CreateAnswerJudging(ctx, judging); err != nil {
			return err
		}
	}
	p.judged.RejudgeID, p.leftAlone.RejudgeID = row.ID, row.ID
	if err := q.AddRejudgeItems(ctx, p.judged); err != nil {
		return err
	}
	return q.AddLeftAloneItems(ctx, p.leftAlone)
}
