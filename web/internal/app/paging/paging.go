// Package paging cuts lists into pages by cursor, so that a page costs the
// same however deep it lies, and new rows never shift it.
package paging

import (
	"encoding/base64"
	"math"
	"strconv"

	"github.com/google/uuid"

	"gavel/web/internal/app/fault"
)

// Limits on the length of a page.
const (
	defaultLimit = 100
	MaxLimit     = 500
)

// Request asks for a page. The zero Request asks for the first.
type Request struct {
	Limit  int
	Cursor string
}

// Page is a stretch of a list. Next is empty on the last page.
type Page[T any] struct {
	Items []T
	Next  string
}

var errCursor = fault.Field("cursor", "cursor is not one that this list gave out")

// Key checks the request and returns the key of the last item already seen.
func (r Request) Key() (string, error) {
	if r.Limit < 0 || r.Limit > MaxLimit {
		return "", fault.Field("limit", "limit must be between 1 and %d", MaxLimit)
	}
	key, err := base64.RawURLEncoding.DecodeString(r.Cursor)
	if err != nil || !fault.IsPlainLine(string(key)) {
		return "", errCursor
	}
	return string(key), nil
}

// ID is Key for a list ordered by ID. It is uuid.Nil for the first page.
func (r Request) ID() (uuid.UUID, error) {
	key, err := r.Key()
	if err != nil || key == "" {
		return uuid.Nil, err
	}
	id, err := uuid.Parse(key)
	if err != nil {
		return uuid.Nil, errCursor
	}
	return id, nil
}

// Before is Key for a list in falling order of a number. It is the highest number for the first page.
func (r Request) Before() (int64, error) {
	key, err := r.Key()
	if err != nil || key == "" {
		return math.MaxInt64, err
	}
	before, err := strconv.ParseInt(key, 10, 64)
	if err != nil {
		return 0, errCursor
	}
	return before, nil
}

// Rows is how many rows to fetch: one more than the page holds shows whether another follows.
func (r Request) Rows() int {
	if r.Limit == 0 {
		return defaultLimit + 1
	}
	return r.Limit + 1
}

// Cut makes a page of the items fetched for r.
func Cut[T any](r Request, items []T, key func(T) string) Page[T] {
	if len(items) < r.Rows() {
		return Page[T]{Items: items}
	}
	items = items[:r.Rows()-1]
	return Page[T]{Items: items, Next: base64.RawURLEncoding.EncodeToString([]byte(key(items[len(items)-1])))}
}

// Map converts each row of a query into an item.
func Map[Row, T any](rows []Row, convert func(Row) T) []T {
	items := make([]T, len(rows))
	for i, row := range rows {
		items[i] = convert(row)
	}
	return items
}
