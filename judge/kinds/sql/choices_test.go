package sql_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gavel/judge"
	"gavel/problems"
	"gavel/problems/formats/sqlite"
	"gavel/problems/signatures"
)

func TestAnyOfTheRowsThatLimitLeavesTiedPass(t *testing.T) {
	t.Parallel()
	const names = "SELECT name FROM emp "
	for _, ordered := range []bool{false, true} {
		try(t, load(t, problems.SQL{Schema: company, Ordered: ordered}, names+"ORDER BY salary DESC LIMIT 2 -- the best paid"),
			attempt{names + "ORDER BY salary DESC, name LIMIT 2", judge.Accepted, ""},
			attempt{names + "ORDER BY salary DESC, name DESC LIMIT 2", judge.Accepted, ""},
			attempt{names + "e WHERE (SELECT count(*) FROM emp WHERE salary > e.salary) < 2 ORDER BY -salary", judge.Accepted, ""},
			attempt{names + "WHERE salary = 2000", judge.WrongAnswer, "lacks 1 row\nname\n-----\n'Ann'"},
			attempt{names + "WHERE salary <> 2000", judge.WrongAnswer, "1 extra row"},
			attempt{names + "ORDER BY salary DESC", judge.WrongAnswer, "extra row"},
		)
	}
}

// Two rows are right if their keys are those of their places in the sorted table.
func TestExactlyTheAnswersThatATieAllowsPass(t *testing.T) {
	t.Parallel()
	chance := rand.New(rand.NewPCG(1, 2))
	const size, letters = 6, "abc"
	for n, limit := range []string{"LIMIT 2 OFFSET 1", "LIMIT 1 + 1, 2"} {
		for _, ordered := range []bool{false, true} {
			p := load(t, problems.SQL{Schema: "CREATE TABLE t (k, v)", Ordered: ordered}, "SELECT v FROM t ORDER BY k "+limit)
			for range 25 {
				var data string
				var rows []string // a key's digit, and a letter
				for range size {
					key, letter := chance.IntN(3), letters[chance.IntN(len(letters))]
					rows, data = append(rows, fmt.Sprintf("%d%c", key, letter)), data+fmt.Sprintf("INSERT INTO t VALUES (%d, '%c');", key, letter)
				}
				slices.Sort(rows)
				isRight := func(a, b rune) bool {
					first := slices.Index(rows, fmt.Sprintf("%c%c", rows[n+1][0], a))
					return first >= 0 && slices.Contains(slices.Delete(slices.Clone(rows), first, first+1), fmt.Sprintf("%c%c", rows[n+2][0], b))
				}
				test := answered(t, p, data)[0]
				for _, a := range letters {
					for _, b := range letters {
						answer := sqlite.Format(sqlite.Table{Columns: []string{"v"}, Rows: [][]string{{fmt.Sprintf("%q", a)}, {fmt.Sprintf("%q", b)}}})
						passes, err := p.Kind.(judge.Solver).Accepts(t.Context(), test, answer)
						if want := isRight(a, b) || !ordered && isRight(b, a); passes != want || err != nil {
							t.Fatalf("%s, ordered %v, on %v: %c%c passes: %v, %v\n%s", limit, ordered, rows, a, b, passes, err, test.Expected)
						}
					}
				}
			}
		}
	}
}

func TestDataIsRefusedWhereTheRightAnswersCannotBeListed(t *testing.T) {
	t.Parallel()
	const many = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000) "
	for reference, isRefused := range map[string]bool{
		"SELECT name FROM dept WHERE id = (SELECT dept_id FROM emp ORDER BY salary DESC LIMIT 1 OFFSET 1)": true,
		"SELECT sum(salary) FROM (SELECT * FROM emp ORDER BY salary DESC LIMIT 2)":                         false,
		"UPDATE emp SET bonus = 9 WHERE id IN (SELECT id FROM emp ORDER BY salary LIMIT 2)":                true,
		"SELECT name FROM emp LIMIT 2":                  true,
		"SELECT name FROM emp LIMIT 20":                 false,
		many + "SELECT i FROM n ORDER BY i > 0 LIMIT 1": true,
		many + "SELECT 1 FROM n ORDER BY i > 0 LIMIT 1": false,
	} {
		_, err := load(t, problems.SQL{Schema: company}, reference).Solve(t.Context(), []signatures.Input{{staff}})
		fault, _ := errors.AsType[*judge.AuthorError](err)
		if (err != nil) != isRefused || isRefused && (fault == nil || !strings.Contains(fault.Reason, "several right answers")) {
			t.Errorf("%s: %v", reference, err)
		}
	}
}
