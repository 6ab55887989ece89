package signatures

import (
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
)

var (
	allKinds = []Kind{Int, Long, Float, Bool, String, ListNode, TreeNode}
	// Pieces of text that mean something to the readers.
	awkward = strings.Split(`a|b|a = |b:|Input:|[|]|(|{|}|"|'|“|”|\|,|;| |1|000|.|-|e9|%|/|null|true|é|😀|`+"\n|\u00a0", "|")
)

func randomText(r *rand.Rand) (text string) {
	for range r.IntN(9) {
		text += awkward[r.IntN(len(awkward))]
	}
	return text
}

func randomType(r *rand.Rand) Type {
	return Type{allKinds[r.IntN(len(allKinds))], r.IntN(3)}
}

func randomValue(r *rand.Rand, t Type) Value {
	switch {
	case t.isList():
		items := []Value{}
		for range r.IntN(4) {
			if t == (Type{Kind: TreeNode}) && len(items) > 0 && r.IntN(2) == 0 {
				items = append(items, nil)
			}
			items = append(items, randomValue(r, t.item()))
		}
		return items
	case t.Kind == Int:
		return int64(int32(r.Uint32()) >> r.IntN(32))
	case t.Kind == Long:
		return int64(r.Uint64())
	case t.Kind == Float:
		return r.NormFloat64() * math.Pow10(r.IntN(60)-30)
	case t.Kind == Bool:
		return r.IntN(2) == 0
	}
	return randomText(r)
}

func TestWhatIsWrittenIsReadBack(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		s := Signature{Params: []Param{{Name: "a", Type: randomType(r)}, {Name: "b", Type: randomType(r)}}}
		in := Input{randomValue(r, s.Params[0].Type), randomValue(r, s.Params[1].Type)}
		check := func(got Input, err error) {
			if err != nil || !reflect.DeepEqual(got, in) {
				t.Fatalf("%v: %s came back as %v, %v", s.Params, s.FormatInput(in), got, err)
			}
		}
		first, second := string(Encode(in[0])), string(Encode(in[1]))
		check(s.DecodeInput(s.EncodeInput(in)))
		check(s.ParseInput(s.FormatInput(in)))
		check(s.ParseInput(first + "\n" + second))
		check(s.ParseFields(map[string]string{"a": first, "b": second}))
		decoded, err := s.Params[0].Type.Decode([]byte(first))
		check(Input{decoded, in[1]}, err)
	}
}

func TestAnyTextIsRefusedOrReadAsAValidValue(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 100_000 {
		typ, text := randomType(r), randomText(r)
		s := Signature{Params: []Param{{Name: "a", Type: typ}, {Name: "b", Type: typ}}[:1+r.IntN(2)]}
		if v, err := typ.ParseAnswer(text); err == nil && s.Params[0].check(v) != nil {
			t.Fatalf("%s %q is read as the invalid %#v", typ, text, v)
		}
		if in, err := s.ParseInput(text); err == nil {
			if again, err := s.DecodeInput(s.EncodeInput(in)); err != nil || !reflect.DeepEqual(again, in) {
				t.Fatalf("%s %q is read as %#v, which cannot be stored: %v", typ, text, in, err)
			}
		}
	}
}
