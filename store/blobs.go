package store

import (
	"context"
	"crypto/sha256"
)

// Hash returns the key under which data is stored as a blob.
func Hash(data []byte) []byte {
	sum := sha256.Sum256(data)
	return sum[:]
}

// Hashes returns the Hash of each item.
func Hashes(items [][]byte) [][]byte {
	hashes := make([][]byte, len(items))
	for i, item := range items {
		hashes[i] = Hash(item)
	}
	return hashes
}

// KeepExpected stores what a reference answered to each input.
func (s *Store) KeepExpected(ctx context.Context, reference string, inputs, outputs [][]byte) error {
	return s.InTx(ctx, func(q *Queries) error {
		if err := q.PutBlobs(ctx, append(append([][]byte{}, inputs...), outputs...)); err != nil {
			return err
		}
		return q.putExpectedOutputs(ctx, putExpectedOutputsParams{
			Reference: reference, InputHashes: Hashes(inputs), OutputHashes: Hashes(outputs),
		})
	})
}
