package pages_test

import (
	"testing"

	"gavel/judge"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/webtest"
)

func TestHuntInBrowser(t *testing.T) {
	t.Parallel()
	const page = "/problems/" + webtest.Winner + "/insights"
	site := webtest.Start(t)
	worker := site.StartWorker(t, "python")
	site.MakeHole(t)
	ida := site.AddUser(t, "ida", access.Instructor)
	b := openAs(t, site, "ida", page)
	b.See("No student has submitted code yet")
	b.Click("Hunt for holes")
	b.Await("has no accepted code yet")

	ada, bob := site.AddUser(t, "ada", access.Student), site.AddUser(t, "bob", access.Student)
	site.SubmitWinner(t, ada, "greedy", judge.WrongAnswer)
	site.SubmitWinner(t, bob, "greedy", judge.WrongAnswer)
	site.SubmitWinner(t, bob, "crash", judge.RuntimeError)
	site.SubmitWinner(t, ada, "tie_loses", judge.Accepted)
	worker.Stop()
	site.AddAssignment(t, store.CreateAssignmentParams{CourseID: site.AddCourse(t, "cs", ida, ada, bob), Slug: "hw1", Title: "Homework 1"}, webtest.Winner)
	b.Click("Hunt for holes")
	b.Await("0 of 1 program done")
	b.Audit("hunt-running")
	site.StartWorker(t, "python")
	b.Await("New tests would catch 1 of 1 accepted submission")
	b.Click("Add as a hidden test")
	b.Await("Homework 1 in cs does not use the added tests yet")
	b.See("Is a test", "You treat a tie as a loss")
	b.Audit("hunt-done")
	b.Click("Rejudge Homework 1")
	b.Await("The assignment is graded by version")

	b.Visit(page)
	b.See("You always take the larger end", "Not a known mistake", "Tests that fail most", "1 test proposed")
	b.Audit("insights")
}
