package problems

import "testing"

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
