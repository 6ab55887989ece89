package verdict

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"
)

// testsAtOnce is how many tests a rival runs in parallel.
const testsAtOnce = 2

// rival is what Gavel is compared with.
type rival interface {
	compile(ctx context.Context, r recipe, source string) (compiled, error)
}

// compiled is a rival's program.
type compiled struct {
	run    func(input string) (output string, err error)
	remove func()
}

// judgeWith times a rival from the source to the last test.
func judgeWith(ctx context.Context, other rival, r recipe, source string, tests []test) (time.Duration, error) {
	began := time.Now()
	c, err := other.compile(ctx, r, source)
	if err != nil {
		return 0, err
	}
	defer c.remove()
	err = c.passes(tests)
	return time.Since(began), err
}

// passes runs every test and checks its output.
func (c compiled) passes(tests []test) error {
	var running errgroup.Group
	running.SetLimit(testsAtOnce)
	for i, t := range tests {
		running.Go(func() error {
			output, err := c.run(t.input(stdio))
			if err == nil && output != t.answer() {
				err = fmt.Errorf("test %d printed %q, not %q", i, output, t.answer())
			}
			return err
		})
	}
	return running.Wait()
}

// floor compiles and runs with no sandbox, queue or database.
type floor struct{}

func (floor) compile(ctx context.Context, r recipe, source string) (compiled, error) {
	dir, err := os.MkdirTemp("", "gavel-bench-")
	if err != nil {
		return compiled{}, err
	}
	c := compiled{
		run:    func(input string) (string, error) { return r.runBare(ctx, dir, r.run, input) },
		remove: func() { _ = os.RemoveAll(dir) },
	}
	if err = os.WriteFile(filepath.Join(dir, r.source), []byte(source), 0o600); err == nil {
		_, err = r.runBare(ctx, dir, r.compile, "")
	}
	if err != nil {
		c.remove()
	}
	return c, err
}
