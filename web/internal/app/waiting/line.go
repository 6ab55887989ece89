package waiting

import (
	"context"
	"sync"
	"time"

	"github.com/google/uuid"

	"gavel/store"
)

// Line tells places in the queue. However many ask, it reads the queue once in each recheckInterval.
type Line struct {
	store *store.Store

	mu     sync.Mutex
	readAt time.Time
	places map[uuid.UUID]int
}

// NewLine returns a line that has read nothing yet.
func NewLine(db *store.Store) *Line { return &Line{store: db} }

// Place is 1 for the judging or task that is next to be taken, and 0 for one that does not wait.
func (l *Line) Place(ctx context.Context, id uuid.UUID) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if now := time.Now(); now.Sub(l.readAt) >= recheckInterval {
		ids, err := l.store.ListWaitingWork(ctx)
		if err != nil {
			return 0, err
		}
		l.readAt, l.places = now, make(map[uuid.UUID]int, len(ids))
		for i, id := range ids {
			l.places[id] = i + 1
		}
	}
	return l.places[id], nil
}
