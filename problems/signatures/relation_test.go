package signatures

import (
	"math/rand/v2"
	"testing"
)

func TestShrinkingCutsEquallyLongParametersTogether(t *testing.T) {
	for _, c := range []struct {
		relations []string
		want      string
	}{
		{[]string{"a.length == b.length"}, `n = 0, a = [1], b = "c"`},
		{[]string{"a.length == n", "b.length == n"}, `n = 1, a = [1], b = "c"`},
	} {
		s := signatureOf(t, `{"name":"n","type":"int"},{"name":"a","type":"int[]"},{"name":"b","type":"string"}`)
		s.Relations = c.relations
		in, err := s.ParseInput(`n = 5, a = [0,4,7,2,0], b = "abcde"`)
		if err != nil {
			t.Fatal(err)
		}
		least, _ := s.Shrink(in, func(in Input) (bool, error) {
			for i, v := range in[1].([]Value) {
				if v != int64(0) && in[2].(string)[i] == 'c' {
					return true, nil
				}
			}
			return false, nil
		})
		if got := s.FormatInput(least); got != c.want {
			t.Errorf("with %v it shrank to %s, want %s", c.relations, got, c.want)
		}
	}
}

func TestGeneratingReachesTheBoundsThatRelationsImply(t *testing.T) {
	s := signatureOf(t, `{"name":"n","type":"int","min":1,"max":30000},{"name":"next","type":"int[]","min":0}`)
	s.Relations = []string{"next.length == n", "next[i] < n"}
	shortest, greatest := int64(30000), int64(0)
	for seed := range uint64(10) {
		in, err := s.Generate(rand.New(rand.NewPCG(seed, 1)), Largest)
		if err != nil {
			t.Fatal(err)
		}
		shortest = min(shortest, in[0].(int64))
		for _, v := range in[1].([]Value) {
			greatest = max(greatest, v.(int64))
		}
	}
	if shortest < 27000 || greatest < 27000 {
		t.Errorf("the shortest list has %d items and the greatest is %d, though n may be 30000", shortest, greatest)
	}
}
