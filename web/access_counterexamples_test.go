package web_test

func init() { areas = append(areas, counterexamplesArea) }

func counterexamplesArea(s *scene) []step {
	s.thing("refuted-problem", "nim-game")
	return []step{
		{"POST /problems/{refuted-problem}/counterexamples", "state=on", staff(303)},
	}
}
