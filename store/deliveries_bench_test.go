package store_test

import (
	"fmt"
	"testing"

	"gavel/store/storetest"
)

// BenchmarkVerdictEvent reports what writing a verdict's event costs inside Postgres, by the number of instructors' webhooks.
func BenchmarkVerdictEvent(b *testing.B) {
	const hooks = `INSERT INTO users (id, username, role) VALUES (gen_random_uuid(), 'teacher', 'instructor');
		INSERT INTO webhooks (id, owner_id, url, secret)
		SELECT gen_random_uuid(), id, '', '' FROM users, generate_series(1, %d) WHERE username = 'teacher'`
	for _, site := range []struct{ name, setUp string }{
		{"no trigger", "DROP TRIGGER enqueue ON events"}, {"0", ""}, {"1", fmt.Sprintf(hooks, 1)}, {"10", fmt.Sprintf(hooks, 10)},
	} {
		b.Run(site.name, func(b *testing.B) {
			conn := connect(b, storetest.URL(b))
			if _, err := conn.Exec(b.Context(), scene+"UPDATE judgings SET status = 'done', verdict = 'accepted';"+site.setUp); err != nil {
				b.Fatal(err)
			}
			b.ResetTimer()
			const insert = "INSERT INTO events (submission_id, judging_id, kind) SELECT submission_id, id, 'verdict' FROM judgings, generate_series(1, $1)"
			if _, err := conn.Exec(b.Context(), insert, b.N); err != nil {
				b.Fatal(err)
			}
		})
	}
}
