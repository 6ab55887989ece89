package languages

import (
	"slices"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/store"
)

// State says whether a language can be judged.
type State string

// The states. Code is accepted in all but the last, and waits in the queue if it must.
const (
	Offered     State = "offered"   // proven on a live worker
	Preparing   State = "preparing" // a live worker is about to prove it
	Away        State = "away"      // offered within the last hour by a worker that is gone
	Unavailable State = "unavailable"
)

var bestFirst = []State{Offered, Preparing, Away, Unavailable}

// Language is a language with its availability. Problem says why it is Unavailable.
type Language struct {
	judge.Language
	State   State
	Version string
	Problem string
}

// Accepted reports whether code in the language may be submitted.
func (l Language) Accepted() bool { return l.State != Unavailable }

// List is every language. If none is accepted, Off says why and Remedy what the operator can do.
type List struct {
	Items       []Language
	Off, Remedy string
}

// Offered returns the languages that are proven on a live worker.
func (l List) Offered() []Language {
	return slices.DeleteFunc(slices.Clone(l.Items), func(l Language) bool { return l.State != Offered })
}

// Accepted returns the languages in which code may be submitted.
func (l List) Accepted() []Language {
	return slices.DeleteFunc(slices.Clone(l.Items), func(l Language) bool { return !l.Accepted() })
}

func survey(workers []store.Worker) List {
	var list List
	for _, language := range judge.Languages() {
		list.Items = append(list.Items, availability(language, workers))
	}
	if !slices.ContainsFunc(list.Items, Language.Accepted) {
		list.Off, list.Remedy = whyOff(workers)
	}
	return list
}

func availability(language judge.Language, workers []store.Worker) Language {
	best := Language{Language: language, State: Unavailable, Problem: "no worker has it"}
	for _, w := range workers {
		for _, own := range w.Languages {
			switch state := stateOn(w, own); {
			case own.ID != language.ID:
			case slices.Index(bestFirst, state) < slices.Index(bestFirst, best.State):
				best = Language{Language: language, State: state, Version: own.Version}
			case best.State == Unavailable && w.Live && own.Problem != "":
				best.Problem = own.Problem
			}
		}
	}
	return best
}

func stateOn(w store.Worker, language worker.Language) State {
	switch {
	case w.Live && language.Ready:
		return Offered
	case w.Live && language.Preparing:
		return Preparing
	case language.Ready:
		return Away
	}
	return Unavailable
}

func whyOff(workers []store.Worker) (reason, remedy string) {
	reason, remedy = "no worker is running", "start gavel worker, or gavel serve with --workers above 0"
	for _, w := range workers {
		switch {
		case w.Live && w.Sandbox != "":
			return "no language works on any worker", "run gavel doctor on " + w.Host + " to see what to install"
		case w.Live:
			reason, remedy = w.Reason, w.Remedy
		}
	}
	return reason, remedy
}
