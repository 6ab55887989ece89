package problems

import (
	"encoding/json"
	"testing"
)

func TestAStoredProblemKeepsItsJSON(t *testing.T) {
	const stored = `{"title":"T","summary":"S","statement":"M","signature":{"name":"f","aliases":["F"],` +
		`"params":[{"name":"a","type":"long[][]","min":0,"max":9007199254740993,"min_length":0,"max_length":2}],` +
		`"returns":"float","relations":["a.length != 1"]},"comparison":{"tolerance":0.00001},` +
		`"limits":{"time_ms":1000,"memory_mb":256},"builtin":"b"}`
	var p Problem
	if err := json.Unmarshal([]byte(stored), &p); err != nil {
		t.Fatal(err)
	}
	if got, err := json.Marshal(p); err != nil || string(got) != stored {
		t.Errorf("got %s, %v", got, err)
	}
}
