package web_test

import (
	"encoding/json"

	"gavel/store"
	"gavel/web/internal/app/access"
)

func init() { areas = append(areas, insightsArea) }

// The hunt is stored as one that has ended, on a problem without accepted code, so the walk starts no search.
func insightsArea(s *fixture) []step {
	const problem, proposed = "new-21-game", "7351"
	ctx, id := s.Context(), store.NewID()
	version := must(s.App.Catalog.GetProblem(ctx, access.Operator, problem))
	findings := must(json.Marshal(map[string]any{"proposals": []map[string][]byte{
		{"input": []byte(`{"n":` + proposed + `,"k":1,"maxPts":1}`), "expected": []byte("1")},
	}}))
	must(0, s.Store.CreateHunt(ctx, store.CreateHuntParams{
		ID: id, OwnerID: s.users[instructor].ID, ProblemID: version.ProblemID, ProblemVersion: version.Number, Findings: findings,
	}))
	must(0, s.Store.SetHuntStage(ctx, store.SetHuntStageParams{ID: id, Stage: "done", Findings: findings}))
	s.secrets["n = "+proposed] = []visitor{instructor, admin}
	s.secrets[`"n":`+proposed] = []visitor{instructor, admin}
	s.thing("hunted", problem)
	s.thing("hunt", id)
	s.thing("proposal", 1)

	return []step{
		{"GET /problems/{hunted}/insights", "", staff(200)},
		{"POST /problems/{hunted}/hunts", "", staff(409)},
		{"GET /hunts/{hunt}", "", staff(200)},
		{"GET /hunts/{hunt}/live", "", staff(200)},
		{"POST /hunts/{hunt}/stop", "", staff(303)},
		{"POST /hunts/{hunt}/proposals/{proposal}/add", "", staff(303)},
		{"GET /api/v1/problems/{hunted}/insights", "", staff(200)},
		{"POST /api/v1/problems/{hunted}/hunts", "", staff(409)},
		{"GET /api/v1/hunts/{hunt}", "", staff(200)},
		{"POST /api/v1/hunts/{hunt}/stop", "", staff(200)},
		{"POST /api/v1/hunts/{hunt}/proposals/{proposal}/add", "", staff(200)},
	}
}
