//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
)

const studentCount = 25

// enrol adds the students, and a webhook that hears of all their verdicts.
func (s *site) enrol(ctx context.Context) error {
	for i := range studentCount {
		student, err := s.admin().AddUser(ctx, fmt.Sprint("student", i), "student", "")
		if err != nil {
			return err
		}
		s.students = append(s.students, student)
	}
	owner, err := s.admin().AddUser(ctx, "overseer", "admin", "")
	if err != nil {
		return err
	}
	if s.receiver, err = startReceiver(ctx, owner); err != nil {
		return err
	}
	s.atClose(s.receiver.server.Close)
	return nil
}

// writeProblem publishes a standard-input problem. One test is large enough to be kept as a file.
func (s *site) writeProblem(ctx context.Context) error {
	const path = "/problems/doubles"
	post := func(path string, body, into any) error { return s.admin().Call(ctx, http.MethodPost, path, body, into) }
	err := post("/problems", map[string]any{
		"kind": "stdio", "slug": "doubles", "title": "Doubles", "statement": "Print twice each number.",
		"limits":    map[string]int{"time_ms": 500, "memory_mb": 64},
		"solutions": []any{program("doubles/accepted.c")}, "generator": program("doubles/generator.py"),
	}, nil)
	if err != nil {
		return err
	}
	for i, input := range []string{"1 2 3\n", strings.Repeat("123456789\n", 8000)} {
		if err := post(path+"/tests", map[string]any{"input": input, "visible": i == 0}, nil); err != nil {
			return err
		}
	}
	var check struct{ Published bool }
	if err := post(path+"/publish?wait=60", nil, &check); err != nil || check.Published {
		return err
	}
	return errors.New("the problem was not published within a minute")
}
