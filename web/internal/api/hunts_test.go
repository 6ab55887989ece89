package api_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"gavel/judge"
	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/access"
	"gavel/web/internal/webtest"
)

const winnerHunts = "/problems/" + webtest.Winner + "/hunts"

func TestHuntFindsAHole(t *testing.T) {
	admin := start(t)
	site := admin.site
	worker := site.StartWorker(t, "python")
	site.MakeHole(t)
	admin.post(winnerHunts, "").want(409, "no accepted code yet")
	ada, bob, cy := site.AddUser(t, "ada", access.Student), site.AddUser(t, "bob", access.Student), site.AddUser(t, "cy", access.Student)

	site.SubmitWinner(t, ada, "right", judge.Accepted)
	clean := decode[oapi.Hunt](admin.post(winnerHunts+"?wait=60", "").want(201, `"status":"done"`, `"proposals":[]`, `"gaps":[]`))
	if clean.Tried < 100 || clean.Finished != 1 {
		t.Errorf("a hunt that found nothing: %+v", clean)
	}

	site.SubmitWinner(t, ada, "tie_loses", judge.Accepted)
	site.SubmitWinner(t, bob, "tie_loses", judge.Accepted)
	site.SubmitWinner(t, cy, "tie_loses_unless_zeros", judge.Accepted)
	worker.Stop()
	stopped := admin.post(winnerHunts, "").want(202, `"status":"searching"`, `"programs":3`, `"submissions":4`, `"finished":0`).text("id")
	admin.post(winnerHunts, "").want(202, stopped)
	admin.post("/hunts/"+stopped+"/stop", "").want(200, `"status":"stopped"`, `{"reason":"the hunt was stopped","submissions":4}`)
	if left := admin.sql("SELECT FROM work"); left != 0 {
		t.Errorf("a stopped hunt left %d jobs", left)
	}

	// This one outlives the server that starts it, and ends on a new worker with nobody reading it.
	var id string
	t.Run("on a server that then stops", func(t *testing.T) {
		brief := admin
		brief.url = webtest.StartOn(t, site.Store).URL
		id = brief.post(winnerHunts, "").want(202).text("id")
	})
	site.StartWorker(t, "python")
	for deadline := time.Now().Add(2 * time.Minute); admin.sql("SELECT FROM hunts WHERE id = $1 AND stage = 'done'", id) == 0; {
		if <-time.After(200 * time.Millisecond); time.Now().After(deadline) {
			t.Fatal("the hunt did not end")
		}
	}
	hunt := decode[oapi.Hunt](admin.get("/hunts/"+id).want(200, `"measured":4`, `"caught":3`, `"gaps":[]`, "tie as a loss"))
	for _, p := range hunt.Proposals {
		// Ada's and Bob's program fails on Cy's input too, which only running it can tell.
		want := []string{"ada", "bob", "cy"}
		if !strings.ContainsAny(string(p.Input), "123456789") {
			want = want[:2]
		}
		var caught []string
		for _, link := range p.Caught {
			caught = append(caught, link.User)
		}
		if slices.Sort(caught); !slices.Equal(caught, want) || p.Catches != len(want) || p.IsTest {
			t.Errorf("%s catches %v, want %v", p.Input, caught, want)
		}
	}

	add := fmt.Sprintf("/hunts/%s/proposals/%d/add", id, hunt.Proposals[0].Number)
	admin.post(add, "").want(201, `"expected":true`, `"visible":false`)
	admin.post(add, "").want(200)
	admin.post("/hunts/"+id+"/proposals/99/add", "").want(404, "no proposal 99")
	admin.post("/hunts/"+id+"/stop", "").want(200, `"status":"done"`, `"is_test":true`, `"to_rejudge":[]`, `"unpublished":false`)
	site.SubmitWinner(t, cy, "tie_loses_unless_zeros", judge.WrongAnswer)
}
