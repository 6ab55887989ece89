package catalog

import (
	"slices"
	"testing"

	"golang.org/x/sync/errgroup"

	"gavel/problems/builtin"
	"gavel/problems/signatures"
	"gavel/store"
	"gavel/store/storetest"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/paging"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// nimWithTests is a release of Nim that ships the given piles.
func nimWithTests(piles ...int64) []*builtin.Definition {
	nim, _ := builtin.Find("nim-game")
	release := *nim
	release.Tests = paging.Map(piles, func(n int64) builtin.Test { return builtin.Test{Input: signatures.Input{n}, Visible: true} })
	return []*builtin.Definition{&release}
}

func piles(tests []Test) []int64 {
	return paging.Map(tests, func(t Test) int64 { return t.Input[0].(int64) })
}

func TestServersStartingTogetherLoadAProblemOnce(t *testing.T) {
	t.Parallel()
	db := storetest.New(t)
	var servers errgroup.Group
	for range 4 {
		servers.Go(func() error { return New(db, nil, nil).LoadBuiltins(t.Context(), nimWithTests(1, 4)) })
	}
	if err := servers.Wait(); err != nil {
		t.Fatal(err)
	}
	list := must(New(db, nil, nil).ListTests(t.Context(), access.Operator, "nim-game", paging.Request{}))
	if list.Version.Number != 1 || !slices.Equal(piles(list.Items), []int64{1, 4}) {
		t.Errorf("version %d has %v", list.Version.Number, list.Items)
	}
}

func TestANewReleaseKeepsWhatInstructorsChanged(t *testing.T) {
	t.Parallel()
	ctx, db := t.Context(), storetest.New(t)
	s := New(db, nil, nil)
	must(0, s.LoadBuiltins(ctx, nimWithTests(1, 2, 3)))
	first := must(s.ListTests(ctx, access.Operator, "nim-game", paging.Request{}))
	must(0, s.RemoveTest(ctx, access.Operator, "nim-game", first.Items[0].ID))
	must(s.SetTestVisible(ctx, access.Operator, "nim-game", first.Items[1].ID, false))
	groups := must(s.SetGroups(ctx, access.Operator, "nim-game", []NewGroup{{Name: "all", Points: 1}}))
	must(s.AddTest(ctx, access.Operator, "nim-game", NewTest{Input: Given{Text: "n = 40"}}))

	must(0, s.LoadBuiltins(ctx, nimWithTests(1, 2, 3, 8)))

	now := must(s.ListTests(ctx, access.Operator, "nim-game", paging.Request{}))
	if now.Version.Number != 6 || now.Items[0].Group != groups[0].Name || !slices.Equal(piles(now.Items), []int64{2, 3, 40, 8}) || now.Items[0].Visible {
		t.Errorf("version %d has %v", now.Version.Number, now.Items)
	}
	if old := must(s.VisibleTests(ctx, first.Version, 10)); !slices.Equal(piles(old), []int64{1, 2, 3}) {
		t.Errorf("the first version now has %v", old)
	}
}

func TestANewReleaseKeepsSupplementsAndShipsATestThatOneHas(t *testing.T) {
	t.Parallel()
	ctx, db := t.Context(), storetest.New(t)
	s := New(db, nil, nil)
	must(0, s.LoadBuiltins(ctx, nimWithTests(1, 2)))
	instructor := func(name string) access.Actor {
		user := must(db.CreateUser(ctx, store.CreateUserParams{ID: store.NewID(), Username: name, Role: string(access.Instructor)}))
		return access.Actor{ID: user.ID, Role: access.Instructor, Scopes: access.Scopes}
	}
	grace, otto := instructor("grace"), instructor("otto")
	must(s.ImportTests(ctx, grace, "nim-game", Import{Data: []byte("n = 8\nn = 40")}))

	must(0, s.LoadBuiltins(ctx, nimWithTests(1, 2, 8)))

	if got := piles(must(s.ListTests(ctx, grace, "nim-game", paging.Request{})).Items); !slices.Equal(got, []int64{1, 2, 40, 8}) {
		t.Errorf("the instructor who added tests has %v", got)
	}
	if got := piles(must(s.ListTests(ctx, otto, "nim-game", paging.Request{})).Items); !slices.Equal(got, []int64{1, 2, 8}) {
		t.Errorf("another has %v", got)
	}
}

func TestExpectedOutputsAreKeptAndNotComputedAgain(t *testing.T) {
	t.Parallel()
	ctx, db := t.Context(), storetest.New(t)
	s := New(db, nil, nil)
	must(0, s.LoadBuiltins(ctx, nimWithTests(1)))
	version := must(s.Current(ctx, access.Operator, "nim-game"))
	// The solver would say false: only the kept output can say true.
	must(0, db.KeepExpected(ctx, version.reference, [][]byte{[]byte(`{"n":4}`)}, [][]byte{[]byte("true")}))
	got := must(s.Expected(ctx, access.Operator, version, []signatures.Input{{int64(4)}, {int64(8)}, {int64(8)}}))
	if !slices.Equal(got, []signatures.Value{true, false, false}) {
		t.Errorf("got %v", got)
	}
	kept := must(db.GetExpectedOutputs(ctx, store.GetExpectedOutputsParams{
		Reference: version.reference, InputHashes: [][]byte{store.Hash([]byte(`{"n":8}`))},
	}))
	if len(kept) != 1 || string(kept[0].Data) != "false" {
		t.Errorf("kept %v", kept)
	}
}
