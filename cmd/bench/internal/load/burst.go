package load

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"time"
)

const (
	sendInterval  = 10 * time.Millisecond
	pageInterval  = 50 * time.Millisecond
	burstPatience = 15 * time.Minute
)

// handIn is one submission of a burst.
type handIn struct {
	program *program
	id      string
}

// burst is a class that submits, watches and browses, with what it saw.
type burst struct {
	class   []*browser
	teacher *browser

	mu                    sync.Mutex
	handIns               []handIn
	submits, pages, waits []time.Duration
	failures              []error
}

// run returns when every submission's stream has ended.
func (b *burst) run(ctx context.Context, mix []*program, count int) {
	ctx, cancel := context.WithTimeout(ctx, burstPatience)
	var students, background sync.WaitGroup
	background.Go(func() { b.browse(ctx, &background) })
	next := time.Tick(sendInterval)
	for i, p := range deal(mix, count) {
		<-next
		students.Go(func() { b.handIn(ctx, b.class[i%len(b.class)], p, &background) })
	}
	students.Wait()
	cancel()
	background.Wait()
}

// deal returns the same order each time, with each program's share in every hundred.
func deal(mix []*program, count int) (dealt []*program) {
	var hundred []*program
	for _, p := range mix {
		for range p.share {
			hundred = append(hundred, p)
		}
	}
	for random := rand.New(rand.NewPCG(1, 1)); len(dealt) < count; dealt = append(dealt, hundred...) {
		random.Shuffle(len(hundred), func(i, j int) { hundred[i], hundred[j] = hundred[j], hundred[i] })
	}
	return dealt[:count]
}

func (b *burst) handIn(ctx context.Context, student *browser, p *program, background *sync.WaitGroup) {
	began := time.Now()
	id, err := student.submit(ctx, p)
	if b.note(&b.submits, began, err); err != nil {
		return
	}
	b.mu.Lock()
	b.handIns = append(b.handIns, handIn{p, id})
	b.mu.Unlock()

	events, err := student.get(ctx, "/submissions/"+id+"/live")
	if err == nil && !strings.Contains(events, "event: verdict") {
		err = fmt.Errorf("the stream of %s ended without a verdict", id)
	}
	b.note(&b.waits, began, err)
	if search := "/submissions/" + id + "/counterexample/live"; strings.Contains(events, search) {
		background.Go(func() { b.followSearch(ctx, student, search) })
	}
}

// followSearch waits for a counterexample, as the page of a wrong answer does.
func (b *burst) followSearch(ctx context.Context, student *browser, path string) {
	for {
		event, err := student.get(ctx, path)
		if err != nil && ctx.Err() == nil {
			b.note(nil, time.Time{}, err)
		}
		if !strings.Contains(event, "id: searching") {
			return
		}
	}
}

// browse asks for pages by the clock, whether or not earlier ones have come, so that a stall counts in full.
func (b *burst) browse(ctx context.Context, background *sync.WaitGroup) {
	const teacherEvery = 25
	students := []string{"/", "/courses/" + course, assignmentPath, assignmentPath + "/problems/" + problem, "/submissions", "/problems"}
	teachers := []string{"/courses/" + course + "/gradebook", "/submissions"}
	next := time.Tick(pageInterval)
	for n := 0; ctx.Err() == nil; n++ {
		reader, path := b.class[rand.N(len(b.class))], students[n%len(students)]
		if n%teacherEvery == 0 {
			reader, path = b.teacher, teachers[n%len(teachers)]
		}
		background.Go(func() {
			ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Minute)
			defer cancel()
			began := time.Now()
			_, err := reader.get(ctx, path)
			b.note(&b.pages, began, err)
		})
		<-next
	}
}

func (b *burst) note(times *[]time.Duration, began time.Time, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if err != nil {
		b.failures = append(b.failures, err)
	} else {
		*times = append(*times, time.Since(began))
	}
}
