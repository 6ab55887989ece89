package load

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"
)

const pageTarget = 250 * time.Millisecond

// Night is the last minutes before a deadline.
type Night struct {
	Subject `embed:""`

	Students    int `default:"300" help:"How many sign in (${default})."`
	Submissions int `default:"1000" help:"How many they send to two workers (${default})."`
	OneWorker   int `default:"300" help:"How many they send to one worker, beforehand (${default})."`
}

// Run prints the figures.
func (n Night) Run(ctx context.Context) error {
	return n.onSite(ctx, n.measure, noWorker)
}

// evening is a class that has signed in, and the verdicts that its programs get on an idle site.
type evening struct {
	*site
	class   []*browser
	teacher *browser
	mix     []*program
	alone   map[*program]submission
}

func (n Night) measure(ctx context.Context, s *site) (err error) {
	e := evening{site: s, mix: nightMix(), alone: map[*program]submission{}}
	if err := errors.Join(s.addClass(ctx, n.Students), e.addWorker(ctx, 1)); err != nil {
		return err
	}
	for _, p := range e.mix {
		if e.alone[p], err = p.judgeAlone(ctx, s.admin); err != nil {
			return err
		}
	}
	if e.teacher, err = signIn(ctx, s.server.URL, teacher); err != nil {
		return err
	}
	began := time.Now()
	if e.class, err = signInClass(ctx, s.server.URL, n.Students); err != nil {
		return err
	}
	fmt.Printf("Deadline night: %d students signed in at once, the last after %.1f s\n", n.Students, time.Since(began).Seconds())
	if err := e.play(ctx, "one worker", n.OneWorker); err != nil {
		return err
	}
	if err := e.addWorker(ctx, 2); err != nil {
		return err
	}
	return e.play(ctx, "two workers", n.Submissions)
}

// addWorker starts one that judges one program at a time. It returns once so many are ready and nothing is queued.
func (e evening) addWorker(ctx context.Context, total int) error {
	_, err := e.Work(ctx, "--workers=1")
	for ready := false; err == nil && !ready; {
		err = errors.Join(pause(ctx, 100*time.Millisecond), e.db.QueryRow(ctx, `
			SELECT count(*) = $1 AND NOT EXISTS (SELECT FROM work) FROM workers
			WHERE NOT status @? '$.languages[*] ? (@.preparing == true)'`, total).Scan(&ready))
	}
	return err
}

func (e evening) play(ctx context.Context, workers string, count int) error {
	if count == 0 {
		return nil
	}
	b := &burst{class: e.class, teacher: e.teacher}
	began := time.Now()
	used, err := e.usageDuring(func() error {
		b.run(ctx, e.mix, count)
		return ctx.Err()
	})
	took := time.Since(began)
	if err != nil {
		return err
	}
	judged, unlike, heaviest, err := e.compare(ctx, b.handIns)
	if err != nil {
		return err
	}
	fmt.Printf("\n%d submissions in %.0f s to %s, each watched live\n", count, (time.Duration(count) * sendInterval).Seconds(), workers)
	figures := newTable("", "Figure", "Target", "")
	figures.add("Failed requests, 5xx among them\t%d\t0\t%s", len(b.failures), outcome(len(b.failures) == 0))
	figures.add("Judged\t%d\t%d\t%s", judged, count, outcome(judged == count))
	figures.add("Verdicts unlike an idle site's\t%d\t0\t%s", len(unlike), outcome(len(unlike) == 0))
	for _, row := range []struct {
		name  string
		times []time.Duration
	}{{"pages", b.pages}, {"presses of Submit", b.submits}} {
		p95 := percentile(row.times, 95)
		figures.add("p95 of %d %s\t%.0f ms (median %.0f, most %.0f)\tunder %.0f ms\t%s", len(row.times), row.name,
			ms(p95), ms(median(row.times)), ms(percentile(row.times, 100)), ms(pageTarget), outcome(p95 < pageTarget))
	}
	figures.add("Throughput\t%.1f a second, %.0f s in all", float64(judged)/took.Seconds(), took.Seconds())
	figures.add("Median wait for a verdict\t%.0f s", median(b.waits).Seconds())
	for _, p := range e.mix {
		if p.limitMS > 0 {
			figures.add("Time of %s\t%d ms idle, at most %d under load, of %d", p, e.alone[p].TimeMS, heaviest[p], p.limitMS)
		}
	}
	each := time.Duration(count)
	figures.add("CPU a submission, pages and watching included\tserver %.1f ms, Postgres %.1f ms", ms(used.server/each), ms(used.postgres/each))
	figures.add("Postgres would fill one core at\t%.0f a second", float64(count)/used.postgres.Seconds())
	const maxFaults = 10
	faults := append(unlike, b.failures...) //nolint:gocritic // unlike is not used again.
	return errors.Join(figures.print(), errors.Join(faults[:min(len(faults), maxFaults)]...))
}

// compare reads the stored verdicts. It also returns each program's longest time.
func (e evening) compare(ctx context.Context, handIns []handIn) (judged int, unlike []error, heaviest map[*program]int, err error) {
	heaviest = map[*program]int{}
	for _, h := range handIns {
		var got submission
		if err := e.admin.Call(ctx, http.MethodGet, "/submissions/"+h.id, nil, &got); err != nil {
			return 0, nil, nil, err
		}
		if got.Status != "done" {
			continue
		}
		judged++
		heaviest[h.program] = max(heaviest[h.program], got.TimeMS)
		if want := e.alone[h.program]; got.Verdict != want.Verdict || got.Passed != want.Passed {
			unlike = append(unlike, fmt.Errorf("%s got %s with %d tests passed, and %s with %d on an idle site",
				h.program, got.Verdict, got.Passed, want.Verdict, want.Passed))
		}
	}
	return judged, unlike, heaviest, nil
}
