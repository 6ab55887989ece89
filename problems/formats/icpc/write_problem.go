package icpc

import (
	"cmp"

	"github.com/google/uuid"
)

type problemYAML struct {
	Version     version     `json:"problem_format_version"`
	Name        string      `json:"name"`
	UUID        string      `json:"uuid"`
	Type        any         `json:"type,omitempty"`
	Credits     creditsYAML `json:"credits,omitzero"`
	Source      sourceYAML  `json:"source,omitzero"`
	License     string      `json:"license,omitempty"`
	RightsOwner string      `json:"rights_owner,omitempty"`
	Languages   []string    `json:"languages,omitempty"`
	Limits      limitsYAML  `json:"limits,omitzero"`
}

type creditsYAML struct {
	Authors []string `json:"authors"`
}

type sourceYAML struct {
	Name string `json:"name"`
	URL  string `json:"url,omitempty"`
}

type limitsYAML struct {
	Time        float64 `json:"time_limit,omitempty"`
	Resolution  float64 `json:"time_resolution,omitempty"`
	Multipliers struct {
		Accepted float64 `json:"ac_to_time_limit,omitempty"`
		TooSlow  float64 `json:"time_limit_to_tle,omitempty"`
	} `json:"time_multipliers,omitzero"`
	Memory           int     `json:"memory,omitempty"`
	Output           int     `json:"output,omitempty"`
	Code             int     `json:"code,omitempty"`
	CompileTime      float64 `json:"compilation_time,omitempty"`
	CompileMemory    int     `json:"compilation_memory,omitempty"`
	ValidationTime   float64 `json:"validation_time,omitempty"`
	ValidationMemory int     `json:"validation_memory,omitempty"`
	ValidationOutput int     `json:"validation_output,omitempty"`
}

// madeUpUUID stands in where the format demands an identity and the problem has none. Reading drops it again.
func madeUpUUID(slug, title string) string {
	return uuid.NewSHA1(uuid.NameSpaceURL, []byte("gavel:"+slug+":"+title)).String()
}

func (w *writer) problemYAML() problemYAML {
	p, credits := w.Problem, w.Problem.Credits
	file := problemYAML{
		Version: w.version, Name: p.Title, UUID: cmp.Or(credits.UUID, madeUpUUID(w.Slug, p.Title)),
		Credits: creditsYAML{credits.Authors}, Source: sourceYAML{credits.Source, credits.SourceURL},
		License: credits.License, RightsOwner: credits.RightsOwner, Limits: w.limits(),
		Type: typeOf(w.judging.Scoring != "", w.judging.Interactive),
	}
	for _, id := range w.judging.Languages {
		file.Languages = append(file.Languages, codeOf(id))
	}
	return file
}

// typeOf gives a lone type as a string, since DOMjudge reads no list.
func typeOf(scored, interactive bool) any {
	switch {
	case scored && interactive:
		return []string{"scoring", "interactive"}
	case scored:
		return "scoring"
	case interactive:
		return "interactive"
	}
	return "pass-fail"
}

func codeOf(id string) string {
	l, _ := findLanguage(id)
	return cmp.Or(l.code, id)
}

func (w *writer) limits() limitsYAML {
	p, stdio := w.Problem, w.judging
	b := stdio.Bounds
	limits := limitsYAML{
		Time: seconds(p.Limits.TimeMS), Memory: p.Limits.MemoryMB, Output: b.OutputMB, Code: b.CodeKB,
		CompileTime: seconds(b.CompileTimeMS), CompileMemory: b.CompileMemoryMB,
		ValidationTime: seconds(b.ValidationTimeMS), ValidationMemory: b.ValidationMemoryMB, ValidationOutput: b.ValidationOutputMB,
	}
	timing := newerTiming
	if stdio.Timing.Multiplier >= 1 {
		timing.Multiplier, limits.Multipliers.Accepted = stdio.Timing.Multiplier, stdio.Timing.Multiplier
	}
	if stdio.Timing.Margin >= 1 {
		timing.Margin, limits.Multipliers.TooSlow = stdio.Timing.Margin, stdio.Timing.Margin
	}
	// The format wants the limit to be a multiple of the resolution.
	if timing.ResolutionMS = cmp.Or(stdio.Timing.ResolutionMS, timing.ResolutionMS); p.Limits.TimeMS%timing.ResolutionMS != 0 {
		timing.ResolutionMS = p.Limits.TimeMS
	}
	if timing.ResolutionMS != newerTiming.ResolutionMS {
		limits.Resolution = seconds(timing.ResolutionMS)
	}
	if timing == stdio.Timing {
		w.extras.Timing = nil // problem.yaml says it all
	}
	return limits
}
