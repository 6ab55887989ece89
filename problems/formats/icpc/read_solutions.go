package icpc

import (
	"cmp"
	"slices"
	"strings"

	"gavel/problems"
)

// filed is a solution with its path below submissions, and its rank in the order.
type filed struct {
	problems.Solution
	file string
	rank int
}

func (r *reader) readSolutions() {
	var names []string
	for _, folder := range r.tree.children("submissions") {
		for _, name := range r.tree.children(folder) {
			names = append(names, strings.TrimPrefix(name, "submissions/"))
		}
	}
	if len(names) > maxSolutions {
		r.stop(tooLarge("submissions: there are more than %d solutions", maxSolutions))
		return
	}
	for _, e := range r.extras.Solutions {
		if !slices.Contains(names, e.File) {
			r.fault(gavelFile, "solutions lists %s, which is not in submissions", e.File)
		}
	}
	patterns, domjudge := r.readPatterns(), r.domjudgeEntries()
	var all []filed
	for _, name := range names {
		if solution, ok := r.solution(name, patterns, domjudge[name]); ok {
			all = append(all, solution)
		}
	}
	slices.SortFunc(all, compareSolutions)
	for _, solution := range all {
		r.Problem.Solutions = append(r.Problem.Solutions, solution.Solution)
	}
}

// compareSolutions puts first those that gavel.yaml lists, then the model solution, then the accepted ones.
func compareSolutions(a, b filed) int {
	return cmp.Or(cmp.Compare(a.rank, b.rank), strings.Compare(a.file, b.file))
}

func defaultRank(expect string, isModel bool) int {
	switch {
	case expect != accepted:
		return 2
	case isModel:
		return 0
	}
	return 1
}

func (r *reader) solution(name string, patterns []pattern, domjudge solutionEntry) (filed, bool) {
	path := "submissions/" + name
	var own solutionEntry
	position := slices.IndexFunc(r.extras.Solutions, func(e solutionEntry) bool { return e.File == name })
	if position >= 0 {
		own = r.extras.Solutions[position]
	}
	matched := merge(patterns, name)
	program, err := r.program(path, cmp.Or(own.Language, matched.language, domjudge.Language), false)
	if err != nil {
		r.skip(path, "this solution is not run: %v", err)
		return filed{}, false
	}
	if program.Entry = cmp.Or(own.Entry, program.Entry, matched.entry, domjudge.Entry); program.Name != "" {
		program.Name = name
	}
	d := matched.refine(r.format.demandOf(r.version, name, program))
	if own.Expect != "" {
		if d = (demand{own.Expect, own.Rules}); !slices.Contains(allVerdicts, d.expect) {
			r.fault(gavelFile, "expect of %s must be one of %s", name, strings.Join(allVerdicts, ", "))
		}
	} else if own.Rules != nil {
		r.fault(gavelFile, "rules of %s need expect beside them", name)
	}
	if d.expect == "" {
		r.skip(path, "this solution is not run: neither its folder nor its source names a verdict to check")
		return filed{}, false
	}
	if allowed := r.judging.Languages; allowed != nil && !slices.Contains(allowed, program.Language) && position < 0 {
		r.skip(path, "this solution is not run: the problem does not allow its language")
		return filed{}, false
	}
	solution := filed{problems.Solution{Program: program, Expect: d.expect, Rules: d.rules, Hint: own.Hint}, name, defaultRank(d.expect, matched.isModel)}
	if position >= 0 {
		solution.rank = position - len(r.extras.Solutions)
	}
	return solution, true
}
