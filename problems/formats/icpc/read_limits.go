package icpc

import (
	"cmp"
	"math"
	"strings"

	"gavel/problems"
)

var (
	legacyTiming = problems.Timing{Multiplier: 5, ResolutionMS: 1000, Margin: 2}
	newerTiming  = problems.Timing{Multiplier: 2, ResolutionMS: 1000, Margin: 1.5}
)

func (r *reader) readLimits(s *settings) {
	r.Problem.Limits = problems.Limits{
		TimeMS:   s.take("time_limit").milliseconds(minTimeMS, maxTimeMS),
		MemoryMB: s.take("memory").integer(minMemoryMB, maxMemoryMB, "MiB"),
	}
	r.judging.Timing = r.readTiming(s)
	r.judging.Bounds = problems.Bounds{
		OutputMB:           s.take("output").integer(1, maxOutputMB, "MiB"),
		CodeKB:             s.take("code").integer(1, maxCodeKB, "KiB"),
		CompileTimeMS:      s.take("compilation_time").milliseconds(1, maxHelperMS),
		CompileMemoryMB:    s.take("compilation_memory").integer(1, maxMemoryMB, "MiB"),
		ValidationTimeMS:   s.take("validation_time").milliseconds(1, maxHelperMS),
		ValidationMemoryMB: s.take("validation_memory").integer(1, maxMemoryMB, "MiB"),
		ValidationOutputMB: s.take("validation_output").integer(1, maxOutputMB, "MiB"),
	}
	s.take("validation_passes") // counts only for multi-pass, which is refused by name
	s.refuseRest()
}

func (r *reader) readTiming(s *settings) problems.Timing {
	timing := newerTiming
	if r.version == legacy {
		timing = legacyTiming
	}
	multipliers := s.take("time_multipliers").mapping()
	timing.Multiplier = multipliers.take("ac_to_time_limit").factor(s.take("time_multiplier").factor(timing.Multiplier))
	timing.Margin = multipliers.take("time_limit_to_tle").factor(s.take("time_safety_margin").factor(timing.Margin))
	timing.ResolutionMS = cmp.Or(s.take("time_resolution").milliseconds(1, maxTimeMS), timing.ResolutionMS)
	multipliers.refuseRest()
	exact := r.extras.Timing
	if exact == nil {
		return timing
	}
	if min(exact.Multiplier, exact.Margin) < 0 || max(exact.Multiplier, exact.Margin) > maxFactor || exact.ResolutionMS < 0 || exact.ResolutionMS > maxTimeMS {
		r.fault(gavelFile, "timing may have factors of 0 to %d and a resolution of 0 to %d ms", maxFactor, maxTimeMS)
	}
	return *exact
}

func (s setting) factor(fallback float64) float64 {
	n := s.number(fallback)
	if n < 1 || n > maxFactor {
		s.fault("is %g, but must be 1 to %d", n, maxFactor)
	}
	return n
}

// integer reads a limit, or gives 0 if there is none.
func (s setting) integer(least, most float64, unit string) int {
	n := s.number(least)
	if n < least || n > most || n != math.Trunc(n) {
		s.fault("is %g, but Gavel can give %g to %g whole %s", n, least, most, unit)
		return int(least)
	}
	if !s.isSet() {
		return 0
	}
	return int(n)
}

// milliseconds reads a limit in seconds, or gives 0 if there is none.
func (s setting) milliseconds(least, most float64) int {
	if !s.isSet() {
		return 0
	}
	seconds := s.number(least / 1000)
	ms := math.Round(seconds * 1000)
	if ms < least || ms > most {
		s.fault("is %g, but Gavel can give %g to %g seconds", seconds, least/1000, most/1000)
		return int(least)
	}
	return int(ms)
}

// timeLimit reads seconds from a file that is not YAML.
func (r *reader) timeLimit(file, text string) int {
	return textSetting(r, file, "the time limit", strings.Replace(strings.TrimSpace(text), ",", ".", 1)).milliseconds(minTimeMS, maxTimeMS)
}
