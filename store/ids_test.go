package store_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/uuid"

	"gavel/store"
)

func TestIDsThatArePutBetweenOthersKeepTheOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	ids := []uuid.UUID{uuid.MustParse("01900000-0000-7000-a000-000000000000"), uuid.MustParse("01900000-0001-7000-9000-000000000000")}
	for range 8 {
		at := random.IntN(len(ids))
		for count := 1 + random.IntN(10); count > 0; count, at = count-1, at+1 {
			low := uuid.Nil
			if at > 0 {
				low = ids[at-1]
			}
			id := store.IDBetween(low, ids[at], count)
			if bytes.Compare(low[:], id[:]) >= 0 || bytes.Compare(id[:], ids[at][:]) >= 0 || id.Version() != 7 || id.Variant() != uuid.RFC4122 {
				t.Fatalf("%s is no ID between %s and %s", id, low, ids[at])
			}
			ids = slices.Insert(ids, at, id)
		}
	}
}
