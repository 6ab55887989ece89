package store

import (
	"encoding/binary"
	"math/rand/v2"

	"github.com/google/uuid"
)

// IDBetween makes an ID that sorts after low and before high, and leaves room for count-1 more before high.
// It differs from high only in its random end. If there is no such room, it is a NewID.
func IDBetween(low, high uuid.UUID, count int) uuid.UUID {
	const variant = 1 << 63 // the top bits of the second half are fixed
	from, to := uint64(variant), binary.BigEndian.Uint64(high[8:])
	if [8]byte(low[:8]) == [8]byte(high[:8]) {
		from = binary.BigEndian.Uint64(low[8:])
	}
	step := (to - from) / uint64(count+1)
	if to <= from || step < 1<<16 {
		return NewID()
	}
	binary.BigEndian.PutUint64(high[8:], from+step/2+rand.Uint64N(step/2))
	return high
}
