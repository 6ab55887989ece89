package judge

// Completion is what a package left for the judge to work out.
type Completion struct {
	// TimeMS is the time limit, stated or derived.
	TimeMS int
	// Tests all have an answer.
	Tests []Test
}
