package worker

import (
	"os"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/problems/language"
)

// Status is what a worker says of itself. Its JSON form is stored.
type Status struct {
	ID        uuid.UUID  `json:"id"`
	Host      string     `json:"host"`
	Slots     int        `json:"slots"`
	Sandbox   string     `json:"sandbox,omitempty"` // the mode; empty if there is none
	Weaker    []string   `json:"weaker,omitempty"`
	Reason    string     `json:"reason,omitempty"` // why there is no sandbox
	Remedy    string     `json:"remedy,omitempty"`
	Languages []Language `json:"languages,omitempty"`
}

// Language is the state of one language on a worker. If it is neither ready nor preparing, Problem says why.
type Language struct {
	ID        string `json:"id"`
	Version   string `json:"version,omitempty"`
	Ready     bool   `json:"ready,omitempty"`
	Preparing bool   `json:"preparing,omitempty"`
	Problem   string `json:"problem,omitempty"`
	// Added describes a language that is not built in, for servers that lack its file.
	Added  *language.Description `json:"added,omitempty"`
	AddOns []judge.AddOn         `json:"add_ons,omitempty"`
}

func (w *Worker) status() Status {
	status := Status{ID: w.id}
	status.Host, _ = os.Hostname() // It only labels the worker.
	if off := w.config.NoSandbox; off != nil {
		status.Reason, status.Remedy = off.Reason, off.Remedy
		return status
	}
	status.Slots = w.config.Slots
	status.Sandbox, status.Weaker = w.config.Machine.Sandbox()
	for _, t := range w.config.Machine.Toolchains() {
		status.Languages = append(status.Languages, Language{
			ID: t.Language, Version: t.Version, Ready: t.State == judge.Ready, Preparing: t.State == judge.Preparing, Problem: t.Problem,
			Added: t.Added, AddOns: t.AddOns,
		})
	}
	return status
}
