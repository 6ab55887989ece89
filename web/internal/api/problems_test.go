package api_test

import (
	"slices"
	"testing"
)

func TestProblems(t *testing.T) {
	ada := start(t).user("ada", "student")
	want := []string{"can-i-win", "can-i-win-classic", "new-21-game", "nim-game", "predict-the-winner"}
	if got := ada.all("/problems", "slug"); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	// Parameters keep the signature's order, which is not the alphabet's.
	ada.get("/problems/new-21-game").want(200, `"name":"new21Game"`, `"returns":"float"`, `"input":{"n":6,"k":1,"maxPts":10}`)
	ada.get("/problems/chess").want(404, "chess")
}

func TestStatistics(t *testing.T) {
	admin := start(t)
	ada, bob, teacher := admin.user("ada", "student"), admin.user("bob", "student"), admin.user("teacher", "instructor")
	const path = "/problems/nim-game/statistics"
	teacher.get(path).want(200, `"pass_rate":null`, `"submissions":0`)
	ada.post("/submissions", nimAnswer).want(201)
	for range 3 {
		bob.post("/submissions", nimMistake).want(201)
	}
	teacher.get(path).want(200, `"pass_rate":0.25`, `"submissions":4`, `"accepted":1`, `"students":2`, `"solvers":1`)
	ada.get(path).want(403)
	teacher.get("/problems/chess/statistics").want(404)
}
