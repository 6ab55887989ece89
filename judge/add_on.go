package judge

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"gavel/judge/languages"
	"gavel/judge/languages/kit"
	"gavel/judge/sandbox"
)

// AddOn is the standing of a kit.AddOn on a machine. Its JSON form is stored.
type AddOn struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Version string `json:"version,omitempty"`
	// Problem says why it is missing, and what to do.
	Problem string `json:"problem,omitempty"`

	tools kit.Tools
}

var listAddOns = func() []kit.AddOn { return nil }

// RegisterAddOns names what machines look for beside languages. Package kinds calls it.
func RegisterAddOns(list func() []kit.AddOn) { listAddOns = list }

// LanguageOfAddOn reports whether an ID is an add-on's, which starts with that of its language and a slash.
func LanguageOfAddOn(id string) (language string, isAddOn bool) {
	language, _, isAddOn = strings.Cut(id, "/")
	return language, isAddOn
}

// NameOfAddOn names one for people, even if only the workers know its environment. It is the ID if that is no add-on's.
func NameOfAddOn(id string) string {
	plain, environment, _ := strings.Cut(id, "@")
	for _, addOn := range listAddOns() {
		if addOn.ID == plain && environment != "" {
			return addOn.Name + " in the environment " + environment
		}
		if addOn.ID == plain {
			return addOn.Name
		}
	}
	return id
}

func findAddOns(ctx context.Context, language string, toolchain kit.Toolchain) []AddOn {
	wanted := slices.DeleteFunc(listAddOns(), func(a kit.AddOn) bool { of, _ := LanguageOfAddOn(a.ID); return of != language })
	found := make([]AddOn, len(wanted))
	var searches sync.WaitGroup
	for i, addOn := range wanted {
		searches.Go(func() {
			found[i] = AddOn{ID: addOn.ID, Name: addOn.Name}
			if tools, err := addOn.Find(ctx, toolchain); err != nil {
				found[i].Problem = Printable([]byte(err.Error()))
			} else {
				found[i].Version, found[i].tools = tools.Version(), tools
			}
		})
	}
	searches.Wait()
	return found
}

// AddOn returns one together with its language, once that is prepared.
func (m *Machine) AddOn(ctx context.Context, id string) (*languages.AddOn, error) {
	language, _ := LanguageOfAddOn(id)
	installation, err := m.Installation(ctx, language)
	if err != nil {
		return nil, err
	}
	for _, t := range m.Toolchains() {
		for _, addOn := range t.AddOns {
			if addOn.ID == id && addOn.Problem == "" {
				return installation.With(id, addOn.tools), nil
			}
			if addOn.ID == id {
				return nil, &AuthorError{Program: SuiteRole, Output: fmt.Sprintf("this machine lacks %s: %s", addOn.Name, addOn.Problem)}
			}
		}
	}
	return nil, &AuthorError{Program: SuiteRole, Output: fmt.Sprintf("this machine does not have %s: name its environment's folder with --environment-dir", id)}
}

// Mounts shows a box the toolchain of every language that works here, once all are prepared.
func (m *Machine) Mounts(ctx context.Context) (mounts []sandbox.Mount, err error) {
	err = m.WaitPrepared(ctx)
	for _, t := range m.Toolchains() {
		if t.State == Ready {
			mounts = append(mounts, t.installation.Mounts()...)
		}
	}
	return mounts, err
}
