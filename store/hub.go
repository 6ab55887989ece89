package store

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

const (
	reconnectDelay = 500 * time.Millisecond
	quietLimit     = 20 * time.Second // after which a connection must prove that it is alive
)

// Topics to subscribe to, beside the IDs of rows. The triggers that notify name them too.
var (
	WorkersTopic = uuid.Nil         // a worker is new, or its status has changed
	QueueTopic   = uuid.UUID{15: 1} // work waits
	SecretsTopic = uuid.UUID{15: 2} // a server's key or a webhook's secret is new

	reconnectionTopic = uuid.Max // which nothing notifies
)

// Hub wakes those who wait for a change, made by any process, over one connection.
type Hub struct {
	start func()
	ctx   context.Context
	stop  context.CancelFunc

	mu      sync.Mutex
	waiters map[uuid.UUID]map[chan struct{}]bool
}

// NewHub returns a hub, which connects when first used and ends with the store at the latest.
func (s *Store) NewHub(logger *slog.Logger) *Hub {
	h := &Hub{waiters: map[uuid.UUID]map[chan struct{}]bool{}}
	h.ctx, h.stop = context.WithCancel(s.open)
	h.start = sync.OnceFunc(func() { go h.run(s.pool.Config().ConnConfig, logger) })
	return h
}

// Close ends all waits, now and later.
func (h *Hub) Close() { h.stop() }

// Closed is closed once waits should end.
func (h *Hub) Closed() <-chan struct{} { return h.ctx.Done() }

// Subscribe signals whenever a topic, or the submission, task, publication, hunt or rejudge with this ID,
// may have changed. Read the state after subscribing, and no change is missed.
func (h *Hub) Subscribe(id uuid.UUID) (changed <-chan struct{}, cancel func()) {
	h.start()
	signal := make(chan struct{}, 1)
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.waiters[id] == nil {
		h.waiters[id] = map[chan struct{}]bool{}
	}
	h.waiters[id][signal] = true
	return signal, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if delete(h.waiters[id], signal); len(h.waiters[id]) == 0 {
			delete(h.waiters, id)
		}
	}
}

func (h *Hub) run(config *pgx.ConnConfig, logger *slog.Logger) {
	for {
		connected, err := h.listen(config)
		select {
		case <-h.ctx.Done():
			return
		case <-time.After(reconnectDelay):
		}
		if connected {
			logger.Warn("lost the connection for notifications; reconnecting", "error", err)
		}
	}
}

func (h *Hub) listen(config *pgx.ConnConfig) (connected bool, err error) {
	conn, err := pgx.ConnectConfig(h.ctx, config)
	if err != nil {
		return false, err
	}
	defer conn.Close(h.ctx)
	if _, err := conn.Exec(h.ctx, "LISTEN gavel_change"); err != nil {
		return false, err
	}
	h.wakeAll() // for whatever changed while nobody listened
	for err == nil {
		err = h.receive(conn)
	}
	return true, err
}

func (h *Hub) receive(conn *pgx.Conn) error {
	quiet, cancel := context.WithTimeout(h.ctx, quietLimit)
	defer cancel()
	notification, err := conn.WaitForNotification(quiet)
	if errors.Is(err, context.DeadlineExceeded) {
		pinging, cancel := context.WithTimeout(h.ctx, quietLimit)
		defer cancel()
		return conn.Ping(pinging)
	}
	if err != nil {
		return err
	}
	id, err := uuid.Parse(notification.Payload)
	h.mu.Lock()
	defer h.mu.Unlock()
	wake(h.waiters[id])
	return err
}

func (h *Hub) wakeAll() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, signals := range h.waiters {
		wake(signals)
	}
}

func wake(signals map[chan struct{}]bool) {
	for signal := range signals {
		select {
		case signal <- struct{}{}:
		default: // It has a wake-up waiting.
		}
	}
}
