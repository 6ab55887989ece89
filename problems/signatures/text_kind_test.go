package signatures

import (
	"math/rand/v2"
	"testing"

	"gavel/problems/filestore"
)

func TestATextIsNeverTakenApart(t *testing.T) {
	s := TextSignature()
	in, err := s.ParseFields(map[string]string{"input": "input = [1,\r\n 2"})
	if err != nil || in[0] != "input = [1,\n 2\n" {
		t.Fatalf("got %q, %v", in, err)
	}
	if got, _ := s.Shrink(in, func(Input) (bool, error) { return true, nil }); got[0] != in[0] {
		t.Errorf("shrunk to %q", got)
	}
	if _, err := s.Generate(rand.New(rand.NewPCG(1, 2)), ByHand); err == nil {
		t.Error("an input was made up without a generator")
	}
	a, b := filestore.File{Hash: "a"}, filestore.File{Hash: "b"}
	if Compare(a, a) != 0 || Compare(a, b) >= 0 || Compare("", a) >= 0 || Compare(a, "") <= 0 {
		t.Error("files are not told apart")
	}
	if len(s.Check()) > 0 || len(s.Constraints()) > 0 {
		t.Errorf("the signature has the faults %v and the constraints %v", s.Check(), s.Constraints())
	}
	if s.Returns.Kind = Int; len(s.Check()) == 0 {
		t.Error("a function may take a text")
	}
}
