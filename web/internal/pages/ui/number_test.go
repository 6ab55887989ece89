package ui

import "testing"

func TestANumberTakesEitherDecimalMark(t *testing.T) {
	for typed, want := range map[string]float64{"7.5": 7.5, "7,5": 7.5, "0,25": 0.25, "1000": 1000} {
		if got, err := ParseNumber(" " + typed + " "); got != want || err != nil {
			t.Errorf("%q gives %v, %v", typed, got, err)
		}
	}
	for _, unclear := range []string{"1,000", "1,2,3", "1.000,5", ""} {
		if got, err := ParseNumber(unclear); err == nil {
			t.Errorf("%q gives %v, want a refusal", unclear, got)
		}
	}
}
