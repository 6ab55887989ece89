//go:build linux

// Command chaos breaks a throwaway site under load, and checks that no verdict is wrong or lost.
package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
)

type options struct {
	Submissions int           `default:"2000" help:"How many to send. Every kind of fault strikes once for each 250."`
	Seed        uint64        `help:"Decides the submissions, and the faults with their order and timing (random if 0)."`
	Only        string        `placeholder:"TEXT" help:"Strike only with the faults whose name holds this, such as kill or disk."`
	Lease       time.Duration `default:"2s" help:"The workers' lease."`
	Patience    time.Duration `default:"3m" help:"How long the site may take to recover, and to finish after the last fault."`
	Binary      string        `type:"existingfile" help:"The gavel command to try (built from this folder if empty)."`
	Logs        string        `type:"existingdir" help:"Keep the logs of servers and workers in this folder."`
}

func main() {
	var o options
	command := kong.Parse(&o, kong.Name("chaos"), kong.Description("Break a throwaway site under load, and check every verdict."))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := inOwnMounts(ctx, o.run)
	stop()
	command.FatalIfErrorf(err)
}

func (o options) run(ctx context.Context) (err error) {
	if o.Submissions < 1 {
		return errors.New("--submissions must be at least 1")
	}
	if len(o.chosenFaults()) == 0 {
		return fmt.Errorf("--only: no fault has %q in its name", o.Only)
	}
	if o.Seed == 0 {
		o.Seed = rand.Uint64N(1_000_000) + 1
	}
	s := &site{options: o, began: time.Now()}
	defer func() { err = errors.Join(err, s.close()) }()
	if err := s.open(ctx); err != nil {
		return fmt.Errorf("set up: %w", err)
	}
	s.say("seed %d: %d submissions to 2 servers and 2 workers", o.Seed, o.Submissions)
	if err := s.storm(ctx); err != nil {
		return err
	}
	s.say("the faults are over")
	found, err := s.gather(ctx)
	if err != nil {
		return err
	}
	fmt.Print(found.summary())
	if breaches := found.breaches(); len(breaches) > 0 {
		const shown = 30
		for _, breach := range breaches[:min(len(breaches), shown)] {
			fmt.Println("BREACH:", breach)
		}
		return fmt.Errorf("%d breaches with --seed=%d --submissions=%d", len(breaches), o.Seed, o.Submissions)
	}
	s.say("every submission has one right verdict and its webhook, and nothing is left behind")
	return nil
}
