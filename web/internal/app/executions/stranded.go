package executions

import (
	"context"
	"fmt"
	"slices"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/languages"
)

// endStranded gives up those that wait for a language which is no longer taken, as when it
// proved broken after they were queued. Their clients would otherwise poll for ever.
func (s *Service) endStranded(ctx context.Context, found []*Execution) (ended bool, err error) {
	waiting := slices.DeleteFunc(slices.Clone(found), func(e *Execution) bool { return e == nil || e.Started })
	if len(waiting) == 0 {
		return false, nil
	}
	offered, err := s.languages.List(ctx, access.Operator)
	if err != nil {
		return false, err
	}
	for _, e := range waiting {
		i := slices.IndexFunc(offered.Items, func(l languages.Language) bool { return !l.Accepted() && slices.Contains(e.Request.Needs, l.ID) })
		if i < 0 {
			continue
		}
		cause := fmt.Sprintf("%s is not available: %s", offered.Items[i].Name, offered.Items[i].Problem)
		if err := s.store.InTx(ctx, func(q *store.Queries) error { return q.GiveUpWork(ctx, e.taskID, cause) }); err != nil {
			return false, err
		}
		ended = true
	}
	return ended, nil
}
