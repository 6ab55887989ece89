package sql

import (
	"context"
	"slices"

	"gavel/judge"
	driver "gavel/judge/languages/sql"
	"gavel/judge/verify"
	"gavel/problems/formats/sqlite"
)

type verifier struct {
	verify.Verifier
	*kind
}

func (k *kind) Verify(ctx context.Context, tests []judge.Test, progress func(done, total int)) (judge.Report, error) {
	v := &verifier{verify.Verifier{Problem: k.problem, Tests: slices.Clone(tests)}, k}
	k.problem.WithSamples(tests)
	plan := verify.Plan{
		Foundations: []verify.Step{{Name: "Definition", Run: v.checkDefinition}, {Name: "Reference", Run: v.checkReference}},
		Rest:        []verify.Step{{Name: "Constant answer", Run: v.checkConstant}, {Name: "Fresh inputs", Run: v.CheckFreshInputs}},
		Conclude:    v.SuggestTimeLimit,
	}
	plan.Rest = append(plan.Rest, v.SolutionSteps()...)
	return v.Run(ctx, plan, progress)
}

func (v *verifier) checkDefinition(context.Context) error {
	const name = "Definition"
	switch exercise, ordered := v.exercise(), v.Problem.SQL.Ordered; {
	case v.ReferenceID() == "":
		v.Add(name, judge.Failed, "", "There is no accepted solution to serve as the reference.")
	case ordered && !exercise.Queries:
		v.Add(name, judge.Warning, "", "The order of rows is set to count, but the reference has no query, and tables have no order.")
	case ordered && !exercise.Sorts:
		v.Add(name, judge.Failed, "", "The order of rows counts, but the reference has no ORDER BY, so its order is chance. Add one, or let any order pass.")
	case exercise.ReadsClock:
		v.Add(name, judge.Failed, "", "The reference reads the present time, but its answers are stored once. Right queries may fail later: name a fixed date.")
	}
	if len(v.Tests) == 0 {
		v.Add(name, judge.Failed, "", "There are no tests. Generate or add some.")
	}
	v.WarnWithoutSamples()
	return nil
}

func (v *verifier) checkReference(ctx context.Context) error {
	const name = "Reference"
	reference, err := v.reference(ctx)
	if err != nil {
		return err
	}
	var undetermined, lenient []judge.Test
	for i, test := range v.Tests {
		if test.Expected == nil {
			if test.Expected, err = v.Solve(ctx, test); err != nil {
				return err
			}
			v.Tests[i] = test
		}
		reply, outcome, err := reference.run(ctx, driver.Doubt, test)
		if err != nil {
			return err
		}
		if outcome.Verdict != judge.Accepted {
			return judge.AuthorFailure(judge.ReferenceRole, v.Problem.NameTest(test), outcome)
		}
		expected, err := v.read(ctx, test.Expected)
		if err != nil {
			return err
		}
		if differences := v.compare(sqlite.Parse(expected), reply.Tables); differences != nil {
			v.Add(name, judge.Failed, v.Problem.NameTest(test), "The reference does not give this test's stored answer. It must not depend on chance or the time.\n%s",
				judge.Excerpt(excerpt(differences)))
			return nil
		}
		if _, choices := splitChoices(reply.Tables); choices != nil {
			lenient = append(lenient, test)
		}
		if reply.Undetermined {
			undetermined = append(undetermined, test)
		}
	}
	v.Add(name, judge.Passed, "", "The schema takes the data of every test, and the reference answers each (%d in all).", len(v.Tests))
	if lenient != nil {
		v.Add("Ties", judge.Warning, v.Problem.NameTest(lenient[0]),
			"On %s, the reference's LIMIT cuts through a tie. Any of the tied rows pass there, and so do all of them together.", count(len(lenient), "test"))
	}
	if undetermined != nil {
		v.Add("Determined answer", judge.Failed, v.Problem.NameTest(undetermined[0]),
			"On %s, the reference's answer depends on the order in which rows are stored, as with group_concat or a column that is not grouped. "+
				"A right query may fail there. Fix the order in the statement and the reference, or change the data.", count(len(undetermined), "test"))
	}
	return nil
}

// checkConstant only warns, since courses often ask about one fixed database.
func (v *verifier) checkConstant(ctx context.Context) error {
	passes, err := v.PassesEveryTest(ctx, v.kind, v.Tests[0].Expected)
	if passes {
		v.Add("Constant answer", judge.Warning, "", "Every test has the same answer, so a query that only lists those rows passes. Generate more tests.")
	}
	return err
}
