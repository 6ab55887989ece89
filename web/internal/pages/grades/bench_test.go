//go:build linux

package grades_test

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

// BenchmarkGradebook times whole requests over loopback. On a busy machine, CPU time says more than the clock.
func BenchmarkGradebook(b *testing.B) {
	for _, scale := range []int{1, 10} {
		b.Run(fmt.Sprintf("students=%d", 300*scale), func(b *testing.B) {
			s := newFixture(b)
			s.seedTerm(300*scale, 50_000*scale)
			for _, request := range [][2]string{{"page", page}, {"csv", api + "?format=csv"}, {"canvas", api + "?format=canvas"}, {"json", api}} {
				b.Run(request[0], func(b *testing.B) {
					gavel, postgres := s.cpuTime()
					for b.Loop() {
						s.call(s.grace, "GET", request[1], "", 200)
					}
					gavelAfter, postgresAfter := s.cpuTime()
					b.ReportMetric(float64((gavelAfter-gavel).Milliseconds())/float64(b.N), "gavel-cpu-ms/op")
					b.ReportMetric(float64((postgresAfter-postgres).Milliseconds())/float64(b.N), "postgres-cpu-ms/op")
				})
			}
		})
	}
}

// cpuTime is what this process has used, and what its database's backends have, with their parallel workers.
func (s *fixture) cpuTime() (gavel, postgres time.Duration) {
	rows := must(s.db.Query(s.Context(), "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND backend_type = 'client backend'"))
	pids := must(pgx.CollectRows(rows, pgx.RowTo[int]))
	var postmaster int
	for _, pid := range pids {
		parent, own, _ := readStat(pid)
		postmaster, postgres = max(postmaster, parent), postgres+own
	}
	_, _, workers := readStat(postmaster)
	_, gavel, _ = readStat(os.Getpid())
	return gavel, postgres + workers
}

// readStat returns a process's parent, its CPU time, and that of its ended children: zeros if it is not on this machine.
func readStat(pid int) (parent int, own, children time.Duration) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return 0, 0, 0
	}
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
	field := func(i int) int { return must(strconv.Atoi(fields[i])) }
	const tick = 10 * time.Millisecond
	return field(1), time.Duration(field(11)+field(12)) * tick, time.Duration(field(13)+field(14)) * tick
}
