package languages

import (
	"context"
	"slices"
	"strings"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/store"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/waiting"
)

// RequireID is Require for one of the IDs that a problem needs: a language's, or an add-on's.
func (s *Service) RequireID(ctx context.Context, id string) error {
	languageID, isAddOn := judge.LanguageOfAddOn(id)
	language, err := Find(languageID)
	if err == nil {
		err = s.Require(ctx, language)
	}
	if err != nil || !isAddOn {
		return err
	}
	// A worker names a language's add-ons once that is prepared.
	var workers []store.Worker
	err = waiting.Until(ctx, s.hub, store.WorkersTopic, preparingLimit, func() (done bool, err error) {
		workers, err = s.workers(ctx)
		return availability(language, workers).State != Preparing, err
	})
	if err != nil || availability(language, workers).State == Preparing {
		return err
	}
	return requireAddOn(id, workers)
}

func requireAddOn(id string, workers []store.Worker) error {
	var named []judge.AddOn
	for _, w := range workers {
		named = append(named, addOnsOf(w.Languages, id)...)
	}
	switch _, environment, _ := strings.Cut(id, "@"); {
	case slices.ContainsFunc(named, func(addOn judge.AddOn) bool { return addOn.Problem == "" }):
		return nil
	case len(named) > 0:
		return fault.Field("framework", "no worker has %s: %s", named[0].Name, named[0].Problem)
	case environment != "":
		return fault.Field("environment", "no worker has the environment %q for this language: gavel doctor lists those that a worker has", environment)
	}
	return fault.Field("framework", "no worker runs unit tests: upgrade the workers")
}

func addOnsOf(languages []worker.Language, id string) (found []judge.AddOn) {
	for _, language := range languages {
		found = append(found, slices.DeleteFunc(slices.Clone(language.AddOns), func(addOn judge.AddOn) bool { return addOn.ID != id })...)
	}
	return found
}
