//go:build linux

package main

import (
	"context"
	_ "embed"
	"errors"
	"net/http"
	"slices"

	"github.com/jackc/pgx/v5"
)

var (
	//go:embed stored.sql
	storedQuery string
	//go:embed unfinished.sql
	unfinishedQuery string
)

// stored is a row of storedQuery.
type stored struct {
	ID            string
	Judgings      []string // the verdict of each, or its status
	Current       int      // judgings
	VerdictEvents int
	Queued        int // how often
	Fault         string
}

// gather lets the site come to rest, reads what it holds, stops it, and looks for what is left.
func (s *site) gather(ctx context.Context) (findings, error) {
	f := findings{sent: s.sent, struck: s.struck, spared: s.spared, stored: map[string]stored{}, shown: map[string]string{}}
	if err := s.await(ctx, "SELECT NOT EXISTS ("+unfinishedQuery+")"); err != nil && !errors.Is(err, context.DeadlineExceeded) {
		return f, err
	}
	rows, _ := s.db.Query(ctx, unfinishedQuery) // CollectRows returns the error.
	unfinished, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return f, err
	}
	rows, _ = s.db.Query(ctx, storedQuery)
	all, err := pgx.CollectRows(rows, pgx.RowToStructByPos[stored])
	if err != nil {
		return f, err
	}
	for _, row := range all {
		f.stored[row.ID] = row
	}
	for _, sub := range s.sent {
		if sub.refusal == nil {
			f.shown[sub.id] = s.shownTo(ctx, sub)
		}
	}
	f.deliveries = s.receiver.received()
	left, err := s.stopAndSearch()
	f.left, f.cgroups = slices.Concat(unfinished, left), len(s.cgroups)
	return f, err
}

// shownTo returns the verdict that a submission's student now gets, or why there is none.
func (s *site) shownTo(ctx context.Context, sub *submission) string {
	student := s.students[sub.number%len(s.students)]
	student.URL = s.servers[sub.number%len(s.servers)].URL
	var shown struct{ Verdict string }
	if err := student.Call(ctx, http.MethodGet, "/submissions/"+sub.id, nil, &shown); err != nil {
		return err.Error()
	}
	return shown.Verdict
}
