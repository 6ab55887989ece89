package waiting

import (
	"context"
	"sync"
	"time"

	"github.com/google/uuid"

	"gavel/store"
)

// Positions tells places in the queue. However many ask, it reads the queue once in each recheckInterval.
type Positions struct {
	store *store.Store

	mu     sync.Mutex
	readAt time.Time
	places map[uuid.UUID]int
}

// NewPositions returns a Positions that has read nothing yet.
func NewPositions(db *store.Store) *Positions { return &Positions{store: db} }

// Of is 1 for the judging or task that is next to be taken, and 0 for one that does not wait.
func (p *Positions) Of(ctx context.Context, id uuid.UUID) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if now := time.Now(); now.Sub(p.readAt) >= recheckInterval {
		ids, err := p.store.ListWaitingWork(ctx)
		if err != nil {
			return 0, err
		}
		p.readAt, p.places = now, make(map[uuid.UUID]int, len(ids))
		for i, id := range ids {
			p.places[id] = i + 1
		}
	}
	return p.places[id], nil
}
