package load

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	memoryTargetMB = 100
	growthTarget   = 1.1
	memorySamples  = 10
	codeEvery      = 20 // submissions; the others are answers
	settleTime     = 2 * time.Second
)

// Memory follows the resident size of a server that also judges.
type Memory struct {
	Subject `embed:""`

	Students    int `default:"300" help:"How many sign in (${default})."`
	Submissions int `default:"10000" help:"How many are sent (${default})."`
}

// Run prints the figures.
func (m Memory) Run(ctx context.Context) error {
	return m.onSite(ctx, m.measure)
}

func (m Memory) measure(ctx context.Context, s *site) error {
	fmt.Println("Resident memory of gavel serve, judging every language, without Postgres and the sandbox's processes")
	figures := newTable("When", "Figure", "Target", "")
	idle := func(when string, err error) error {
		if err := errors.Join(err, pause(ctx, settleTime)); err != nil {
			return err
		}
		size, err := residentMB(s.server.PID())
		figures.add("%s\t%.0f MB\tunder %d MB\t%s", when, size, memoryTargetMB, outcome(size < memoryTargetMB))
		return err
	}
	if err := idle("Idle after the start", s.admin.AwaitLanguages(ctx, languagesOf(nightMix())...)); err != nil {
		return err
	}
	if err := s.addClass(ctx, m.Students); err != nil {
		return err
	}
	_, err := signInClass(ctx, s.server.URL, m.Students)
	if err := idle(fmt.Sprintf("Idle after %d sign-ins", m.Students), err); err != nil {
		return err
	}
	sizes, err := m.sizesUnderLoad(ctx, s)
	if err := idle(fmt.Sprintf("Idle after %d submissions", m.Submissions), err); err != nil {
		return err
	}
	// The first tenth fills the caches.
	growth := median(sizes[memorySamples-3:]) / median(sizes[1:4])
	figures.add("Last three tenths over the second to fourth\t%.2f\t%.2f at most\t%s", growth, growthTarget, outcome(growth <= growthTarget))
	defer fmt.Printf("MB after each tenth: %.0f\n", sizes)
	return figures.print()
}

func (m Memory) sizesUnderLoad(ctx context.Context, s *site) (sizes []float64, err error) {
	student, err := s.admin.AddUser(ctx, "busy", "student", "")
	if err != nil {
		return nil, err
	}
	for sample := range memorySamples {
		senders, ctx := errgroup.WithContext(ctx)
		senders.SetLimit(connections)
		for n := sample * m.Submissions / memorySamples; n < (sample+1)*m.Submissions/memorySamples; n++ {
			body := answerTo(n + 1)
			if n%codeEvery == 0 {
				body = rightPython.practice()
			}
			senders.Go(func() error {
				_, err := accepted(ctx, student, body)
				return err
			})
		}
		if err := senders.Wait(); err != nil {
			return nil, err
		}
		size, err := residentMB(s.server.PID())
		if err != nil {
			return nil, err
		}
		sizes = append(sizes, size)
	}
	return sizes, nil
}
