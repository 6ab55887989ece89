package signatures

import (
	"encoding/json"
	"math/rand/v2"
	"testing"
)

func FuzzSignature(f *testing.F) {
	for _, seed := range []string{
		`{"name":"f","returns":"int","params":[{"name":"a","type":"int[][]","min":-3,"max":9,"max_length":4,"max_item_length":3,"rectangular":true},{"name":"k","type":"long"}],"relations":["k <= a.length","a[i][j] != k"]}`,
		`{"name":"f","returns":"bool","params":[{"name":"s","type":"string","alphabet":"a-c","min_length":1,"distinct":true},{"name":"t","type":"tree_node","sorted":true}]}`,
		`{"name":"f","returns":"float","params":[{"name":"x","type":"float[]","min":0.5,"max":1e9,"sorted":true}]}`,
		`{"name":"main","returns":"text","params":[{"name":"input","type":"text"}]}`,
		`{"name":"main","returns":"text","params":[{"name":"a","type":"int"},{"name":"b","type":"text"}]}`,
	} {
		f.Add(seed, "a = [[1]], k = 0")
	}
	f.Fuzz(func(t *testing.T, definition, typed string) {
		var s Signature
		if json.Unmarshal([]byte(definition), &s) != nil || len(s.Check()) > 0 {
			return
		}
		s.Constraints()
		parsed, _ := s.ParseInput(typed)
		drawn, _ := s.Generate(rand.New(rand.NewPCG(1, 2)), ByHand)
		for _, in := range []Input{parsed, drawn} {
			if in == nil {
				continue
			}
			if back, err := s.DecodeInput(s.EncodeInput(in)); err != nil || Compare([]Value(in), []Value(back)) != 0 {
				t.Fatalf("%v is read back as %v: %v", in, back, err)
			}
		}
	})
}
