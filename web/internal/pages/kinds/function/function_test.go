package function

import (
	"fmt"
	"slices"
	"testing"

	"gavel/problems/signatures"
)

func TestEveryExampleIsAnAnswerOfItsType(t *testing.T) {
	for _, kind := range []signatures.Kind{signatures.Int, signatures.Long, signatures.Float, signatures.Bool, signatures.String, signatures.ListNode, signatures.TreeNode} {
		for depth := 1; depth <= 3; depth++ {
			typ := signatures.Type{Kind: kind, Depth: depth}
			if value, err := typ.ParseAnswer(example(typ)); err != nil || signatures.Format(value) != example(typ) {
				t.Errorf("%s: %s reads as %v, %v", typ, example(typ), value, err)
			}
		}
	}
}

func TestTreeLayout(t *testing.T) {
	var got []string
	for _, node := range layOutTree([]signatures.Value{int64(1), nil, int64(2), int64(3), int64(4)}) {
		got = append(got, fmt.Sprintf("%s in column %d of level %d", node.label, node.x/nodeSpacing, node.y/levelSpacing))
	}
	want := []string{"1 in column 0 of level 0", "2 in column 2 of level 1", "3 in column 1 of level 2", "4 in column 3 of level 2"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
