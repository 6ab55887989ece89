package submissions

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"gavel/judge"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/paging"
)

// stall says why queued work in these languages is not being taken. It is empty if a worker will come to it.
func (s *Service) stall(ctx context.Context, languages []string) (string, error) {
	workers, err := s.store.RecentWorkers(ctx)
	if err != nil || anyJudges(workers, languages...) {
		return "", err
	}
	return fmt.Sprintf("This waits because no running worker has %s. It is kept, with the time at which it arrived, and is judged "+
		"as soon as one does. If that takes long, tell an instructor.", namesOf(languages...)), nil
}

// Stalls tells staff of the submissions on the site that wait for a language. Others get none.
func (s *Service) Stalls(ctx context.Context, actor access.Actor) ([]string, error) {
	if isStaff, err := s.catalog.IsStaff(ctx, actor); !isStaff {
		return nil, err
	}
	queued, err := s.store.CountQueuedByLanguage(ctx)
	if err != nil || len(queued) == 0 {
		return nil, err
	}
	workers, err := s.store.RecentWorkers(ctx)
	var stalls []string
	for _, row := range queued {
		if !anyJudges(workers, row.Language) {
			stalls = append(stalls, fmt.Sprintf("No running worker has %s, which holds up %s. Whoever runs this site should start "+
				"one that has it; gavel doctor says what a machine lacks.", namesOf(row.Language), count(row.Queued, "submission")))
		}
	}
	return stalls, err
}

// anyJudges reports whether one live worker has all the languages, or is about to.
func anyJudges(workers []store.Worker, languages ...string) bool {
	return slices.ContainsFunc(workers, func(w store.Worker) bool { return w.Live && w.Has(languages, true) })
}

func namesOf(languages ...string) string {
	return strings.Join(paging.Map(languages, func(id string) string {
		if language, ok := judge.FindLanguage(id); ok {
			return language.Name
		}
		return judge.NameOfAddOn(id)
	}), " together with ")
}
