package icpc

import (
	"slices"

	"gavel/problems"
)

// kindFormats has the kinds that a package can hold. Reading takes the first that recognises gavel.yaml.
var kindFormats = []kindFormat{
	sqlFormat{},
	functionFormat{},
	unitTestsFormat{},
	stdioFormat{},
}

func formatOf(p problems.Problem) (kindFormat, error) {
	i := slices.IndexFunc(kindFormats, func(format kindFormat) bool { return format.kind() == p.Kind() })
	if i < 0 {
		return nil, refusal("a package cannot hold a problem of the kind %s", p.Kind())
	}
	return kindFormats[i], nil
}

// kindFormat is how one kind of problem stands in a package.
type kindFormat interface {
	kind() problems.Kind
	kindReader
	kindWriter
	// keepsNames reports whether a program's file or folder gives it a Name.
	keepsNames() bool
	// demandOf says what a solution's place and source demand of it. Expect is empty if they say nothing that can be checked.
	demandOf(v version, name string, program problems.Program) demand
	// describeFile says what a test's path below data means, where gavel.yaml gives it no group.
	describeFile(p problems.Problem, all groups, file string) (group string, visible bool)
}

// gavelOnly is a kindFormat that no other judge could run, so an export adds nothing for them.
type gavelOnly interface{ onlyForGavel() }

type kindReader interface {
	recognises(extras) bool
	// readExtras makes the problem one of this kind.
	readExtras(*reader)
	// readSettings finishes problem.yaml, whose type and limits have been read.
	readSettings(r *reader, top, limits *settings)
	// readJudging reads the validators and the files that are added to submissions.
	readJudging(*reader)
	readTests(r *reader, files []string)
}

type kindWriter interface {
	// describe fills in gavel.yaml and the writer's judging.
	describe(*writer)
	// helperPath places the generator, the validator or the checker.
	helperPath(role string, p problems.Program) string
	// solutionPlace gives the folder and the file's stem for a solution without a name.
	solutionPlace(expect string, number int) (folder, stem string)
	addTest(w *writer, name string, test Test)
	// addGroups writes the settings of the folders that hold these tests.
	addGroups(w *writer, listed groups, files []string)

	// The rest is for other judges.
	portJudging(*writer)
	// runsElsewhere reports whether they can run a solution at all.
	runsElsewhere(problems.Problem, problems.Program) bool
	portSolution(w *writer, p placed, folder string)
	// portable gives the limits that they need, and the format's codes of the languages, if they take fewer than Gavel.
	portable(problems.Problem) (limits problems.Limits, languages []string)
}
