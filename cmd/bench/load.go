package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/alecthomas/kong"

	"gavel/cmd/bench/internal/load"
)

type loadCommands struct {
	Rates  load.Rates  `cmd:"" help:"Compare storing an answer and fetching a verdict with pgbench."`
	Scale  load.Scale  `cmd:"" help:"Time the same pages at 100,000 and at 1,000,000 submissions."`
	Memory load.Memory `cmd:"" help:"Follow a server's memory over sign-ins and 10,000 submissions."`
	Night  load.Night  `cmd:"" help:"Play a deadline night: 300 students, 1,000 submissions."`
}

// runLoad runs each at its full size.
func (all allCommand) runLoad(ctx context.Context) (err error) {
	var c loadCommands
	subject := load.Subject{Binary: all.Verdict.Binary}
	c.Rates.Subject, c.Scale.Subject, c.Memory.Subject, c.Night.Subject = subject, subject, subject, subject
	for _, command := range []interface{ Run(context.Context) error }{&c.Rates, &c.Scale, &c.Memory, &c.Night} {
		fmt.Println()
		if err := kong.ApplyDefaults(command); err != nil {
			return err
		}
		err = errors.Join(err, command.Run(ctx))
	}
	return err
}
