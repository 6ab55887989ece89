package web_test

import (
	"encoding/json"
	"time"

	"github.com/google/uuid"

	"gavel/judge/execute"
	"gavel/judge/worker"
	"gavel/store"
	"gavel/web/internal/app/executions"
)

func init() { areas = append(areas, judge0Area) }

func judge0Area(s *fixture) []step {
	const option = "-DAN_OPTION_OF_THE_OWNER"
	s.secrets[option] = []visitor{owner}
	// It has no work, so it stays in the queue.
	task := store.CreateTaskParams{
		ID: store.NewID(), Kind: worker.ExecuteKind, OwnerID: s.users[owner].ID, Language: "c", ExpiresAt: new(time.Now().Add(time.Hour)),
		Request: must(json.Marshal(executions.Request{Execution: execute.Execution{CompilerOptions: option}})),
	}
	must(0, s.Store.CreateTask(s.Context(), task))
	token := uuid.New()
	must(0, s.Store.CreateExecution(s.Context(), store.CreateExecutionParams{
		TaskID: task.ID, Token: token, Client: store.Hash([]byte(s.users[owner].Token)),
	}))
	s.thing("execution", token)
	s.thing("python-number", 71)

	return []step{
		{"POST /judge0/submissions", `{"language_id": 71}`, signedIn(422)},
		{"POST /judge0/submissions/batch", `{"submissions": [{"language_id": 71}]}`, signedIn(422)},
		{"GET /judge0/submissions?fields=*", "", signedIn(200)},
		{"GET /judge0/submissions/{execution}?fields=*", "", ownerOnly(200)},
		{"GET /judge0/submissions/batch?fields=*&tokens={execution}", "", signedIn(200)},
		{"DELETE /judge0/submissions/{execution}", "", ownerOnly(400)},
		{"GET /judge0/languages", "", signedIn(200)},
		{"GET /judge0/languages/all", "", signedIn(200)},
		{"GET /judge0/languages/{python-number}", "", signedIn(200)},
		{"GET /judge0/statuses", "", signedIn(200)},
		{"GET /judge0/about", "", signedIn(200)},
		{"GET /judge0/version", "", signedIn(200)},
		{"GET /judge0/config_info", "", signedIn(200)},
		{"GET /judge0/workers", "", signedIn(200)},
		{"POST /judge0/authenticate", "", signedIn(200)},
		{"POST /judge0/authorize", "", signedIn(200)},
	}
}
