package judge0_test

import (
	"testing"
	"time"

	"github.com/google/uuid"

	"gavel/judge/worker"
	"gavel/web/internal/app/access"
)

func TestASubmissionEndsIfItsLanguageProvesBroken(t *testing.T) {
	t.Parallel()
	c := startIdle(t)
	c.token = c.site.AddUser(t, "root", access.Admin).Token
	id := uuid.New()
	announce := func(rust worker.Language) {
		status := worker.Status{ID: id, Slots: 1, Sandbox: "any", Languages: []worker.Language{rust}}
		must(c.site.Queue().Heartbeat(t.Context(), status, nil, time.Hour))
	}
	announce(worker.Language{ID: "rust", Version: "rustc 1.90.0", Preparing: true})
	stranded := "/submissions/" + c.send("POST /submissions", object{"language_id": 73, "source_code": "fn main() {}"}).token()
	other := "/submissions/" + c.send("POST /submissions", python("print(1)")).token()
	c.get(stranded).has(200, `{"status": {"id": 1}}`)

	announce(worker.Language{ID: "rust", Problem: "it cannot link"})
	c.get(stranded).has(200, `{"status": {"id": 13}, "message": "Rust is not available: it cannot link"}`)
	c.get(other).has(200, `{"status": {"id": 1}}`)
}
