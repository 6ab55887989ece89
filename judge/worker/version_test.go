package worker

import (
	"context"
	"slices"
	"testing"
)

// sizedVersions has versions whose size is their number.
type sizedVersions struct {
	Queue
	loaded []int
}

func (q *sizedVersions) Version(_ context.Context, id VersionID) (*Version, error) {
	q.loaded = append(q.loaded, id.Number)
	return &Version{Bytes: id.Number}, nil
}

func TestTheCacheKeepsTheLatestVersionsWithinItsSize(t *testing.T) {
	queue := &sizedVersions{}
	cache := newVersionCache(queue, 10)
	for _, number := range []int{4, 5, 4, 3, 4, 5, 50, 50, 4} {
		if version, err := cache.get(t.Context(), VersionID{Number: number}); err != nil || version.Bytes != number {
			t.Fatalf("got %v, %v", version, err)
		}
	}
	if want := []int{4, 5, 3, 5, 50, 4}; !slices.Equal(queue.loaded, want) || cache.bytes != 4 {
		t.Errorf("loaded %v, want %v; holds %d bytes", queue.loaded, want, cache.bytes)
	}
}
