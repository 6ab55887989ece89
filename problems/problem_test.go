package problems

import (
	"encoding/json"
	"testing"
)

// These are as the first release stored them. Their bytes are hashed, so even the order of fields counts.
func TestAStoredProblemKeepsItsJSON(t *testing.T) {
	for kind, stored := range map[Kind]string{
		FunctionKind: `{"title":"T","summary":"S","statement":"M","signature":{"name":"f","aliases":["F"],` +
			`"params":[{"name":"a","type":"long[][]","min":0,"max":9007199254740993,"min_length":0,"max_length":2}],` +
			`"returns":"float","relations":["a.length != 1"]},"comparison":{"tolerance":0.00001},` +
			`"limits":{"time_ms":1000,"memory_mb":256},"checker":{"language":"python","source":"x"},"builtin":"b"}`,
		StdioKind: `{"title":"T","summary":"","statement":"","signature":{"name":"main","params":[{"name":"input","type":"text"}],"returns":"text"},` +
			`"comparison":{},"limits":{"time_ms":0,"memory_mb":1024},"solutions":[{"language":"c","source":"x","expect":"accepted"},` +
			`{"language":"java","source":"","name":"wrong_answer/two","files":[{"name":"A.java","data":"eA=="},{"name":"b/B.java","data":""}],` +
			`"entry":"A","expect":"wrong_answer","hint":"H","rules":[{"partial":true}]}],` +
			`"stdio":{"output_validators":[{"language":"script","source":"","name":"v","files":[{"name":"run","data":"eA=="}]}],"interactive":true}}`,
	} {
		var p Problem
		if err := json.Unmarshal([]byte(stored), &p); err != nil {
			t.Fatal(err)
		}
		if got, err := json.Marshal(p); err != nil || string(got) != stored || p.Kind() != kind {
			t.Errorf("got the kind %s and %s, %v; want %s and %s", p.Kind(), got, err, kind, stored)
		}
	}
}
