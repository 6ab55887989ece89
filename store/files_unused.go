package store

import (
	"context"
	_ "embed"
	"encoding/base64"
	"maps"
	"regexp"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// unusedFileGrace is how long an upload has between storing a file and storing what names it.
const unusedFileGrace = time.Hour

//go:embed file_holders.sql
var fileHolders string

var (
	hexHash = regexp.MustCompile(`[0-9a-f]{64}`)
	// JSON holds an encoded value in base64. If that is a file, its hash is near the start.
	base64Start = regexp.MustCompile(`"((?:[A-Za-z0-9+/]{4}){22,50})`)
)

// ReuseFile reports whether a file is stored. If so, it stays for as long as one that has just been put.
func (q *Queries) ReuseFile(ctx context.Context, hash []byte) (stored bool, err error) {
	// This waits for a deletion under way, which the next statement then sees.
	if err := q.unmarkFile(ctx, hash); err != nil {
		return false, err
	}
	if _, err = q.GetFile(ctx, hash); IsNotFound(err) {
		return false, nil
	}
	return err == nil, err
}

// DeleteUnusedFiles notes which files nothing names, and deletes those of which that was already noted an hour ago.
func (s *Store) DeleteUnusedFiles(ctx context.Context) (deleted int64, err error) {
	unused, err := s.findUnusedFiles(ctx)
	if err == nil {
		err = s.markUnusedFiles(ctx, unused)
	}
	for i := 0; i < len(unused) && err == nil; i++ {
		var count int64
		count, err = s.deleteUnusedFile(ctx, deleteUnusedFileParams{ID: unused[i], GraceSeconds: unusedFileGrace.Seconds()})
		deleted += count
	}
	return deleted, err
}

func (s *Store) findUnusedFiles(ctx context.Context) ([]uuid.UUID, error) {
	stored, err := s.listFiles(ctx)
	if err != nil || len(stored) == 0 {
		return nil, err
	}
	unused := make(map[string]uuid.UUID, len(stored))
	for _, file := range stored {
		unused[file.Hash] = file.ID
	}
	strike := func(text []byte) {
		for _, hash := range hexHash.FindAll(text, -1) {
			delete(unused, string(hash))
		}
	}
	// One statement sees one instant, so a name that moves from one holder to another is not missed.
	rows, _ := s.pool.Query(ctx, fileHolders)
	var holder []byte
	_, err = pgx.ForEachRow(rows, []any{&holder}, func() error {
		strike(holder)
		for _, match := range base64Start.FindAllSubmatch(holder, -1) {
			decoded, _ := base64.StdEncoding.AppendDecode(nil, match[1]) // The pattern admits only whole groups.
			strike(decoded)
		}
		return nil
	})
	return slices.AppendSeq([]uuid.UUID{}, maps.Values(unused)), err
}
