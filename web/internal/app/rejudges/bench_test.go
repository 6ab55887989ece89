package rejudges_test

import (
	"testing"
	"time"
)

// BenchmarkRejudge reports each step for 5,000 programs, leaving out the judging itself.
func BenchmarkRejudge(b *testing.B) {
	s := newFixture(b)
	exec := func(statement string) { must(s.sql.Exec(s.ctx, statement)) }
	s.judged(slow)
	exec(`INSERT INTO submissions (id, user_id, problem_id, kind, language, source, created_at)
		SELECT gen_random_uuid(), user_id, problem_id, kind, language, source, created_at FROM submissions, generate_series(2, 5000)`)
	exec(`INSERT INTO judgings (id, submission_id, problem_id, problem_version, is_current, status, verdict)
		SELECT gen_random_uuid(), id, problem_id, 1, true, 'done', 'wrong_answer' FROM submissions ON CONFLICT DO NOTHING`)
	exec("ANALYZE submissions, judgings")
	spent := map[string]time.Duration{}
	timed := func(step string, do func()) {
		begin := time.Now()
		do()
		spent[step] += time.Since(begin)
	}
	for b.Loop() {
		id := s.start()
		timed("discard", func() { must(s.Discard(s.ctx, s.teacher, id)) })
		timed("start", func() { id = s.start() })
		exec("DELETE FROM work; UPDATE judgings SET status = 'done', verdict = 'accepted', score = 100 WHERE status <> 'done'")
		timed("count", func() { must(s.Get(s.ctx, s.teacher, id)) })
		timed("apply", func() { must(s.Apply(s.ctx, s.teacher, id, false)) })
		timed("undo", func() { must(s.Undo(s.ctx, s.teacher, id)) })
	}
	for step, total := range spent {
		b.ReportMetric(total.Seconds()*1000/float64(b.N), "ms/"+step)
	}
}
