package worker

import (
	"sync"
	"sync/atomic"
)

// company lets a job's last attempt run alone. Jobs that are lost together come back together, so one that brings
// its worker down would otherwise use up its neighbours' attempts with its own.
type company struct {
	room     sync.RWMutex
	reserved atomic.Bool
}

// place is one attempt's in the company.
type place struct {
	company *company
	alone   bool
}

// join waits while a last attempt runs. Call it before claiming, so that the wait cannot cost an attempt.
func (c *company) join() *place {
	c.room.RLock()
	return &place{company: c}
}

// standAlone waits until the others have left. It refuses if one of them is a last attempt too.
func (p *place) standAlone() bool {
	if p.alone = p.company.reserved.CompareAndSwap(false, true); p.alone {
		p.company.room.RUnlock()
		p.company.room.Lock()
	}
	return p.alone
}

func (p *place) leave() {
	if !p.alone {
		p.company.room.RUnlock()
		return
	}
	p.company.reserved.Store(false)
	p.company.room.Unlock()
}
