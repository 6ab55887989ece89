//go:build linux

package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"
)

// submissionsPerRound keeps the workers of a two-core machine busy through one fault of each kind.
const submissionsPerRound = 250

func (o options) chosenFaults() []fault {
	return slices.DeleteFunc(slices.Clone(faults), func(f fault) bool { return !strings.Contains(f.name, o.Only) })
}

// plan returns rounds of the chosen faults, each round in another order.
func (o options) plan(random *rand.Rand) (plan []fault) {
	round := o.chosenFaults()
	for range max(1, o.Submissions/submissionsPerRound) {
		for _, i := range random.Perm(len(round)) {
			plan = append(plan, round[i])
		}
	}
	return plan
}

// storm strikes with each fault in turn while its share of the submissions comes in, and waits for the clients.
func (s *site) storm(ctx context.Context) error {
	var clients sync.WaitGroup
	defer clients.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	random := rand.New(rand.NewPCG(s.Seed, 0))
	between := func(least, most int) time.Duration {
		return time.Duration(least+random.IntN(most-least)) * time.Millisecond
	}
	plan := s.plan(random)
	s.struck = map[string]int{}
	for i, f := range plan {
		held, release := context.WithCancel(ctx)
		for len(s.sent) < s.Submissions*(i+1)/len(plan) {
			next, delay := drawSubmission(random, len(s.sent)), between(0, 400)
			s.sent = append(s.sent, next)
			clients.Go(func() {
				if next.number%2 == 1 { // Half are under way when the fault lands, and half come during it.
					<-held.Done()
				}
				s.send(ctx, next, delay)
			})
		}
		err := pause(ctx, between(150, 450))
		if err == nil {
			s.say("%s", f.name)
			err = f.strike(s, ctx, blow{victim: random.IntN(2), length: between(400, 900), landed: release})
		}
		if release(); err != nil {
			return fmt.Errorf("%s: %w", f.name, err)
		}
		s.struck[f.name]++
	}
	clients.Wait()
	return ctx.Err()
}
