package solver

import (
	"slices"
	"testing"
	"testing/synctest"

	"golang.org/x/sync/semaphore"

	"gavel/problems/builtin"
	"gavel/problems/signatures"
)

func TestAnAnswerWaitsForOneRowOfAnImport(t *testing.T) {
	defer func(slots *semaphore.Weighted) { cpuSlots = slots }(cpuSlots)
	synctest.Test(t, func(t *testing.T) {
		cpuSlots = semaphore.NewWeighted(1)
		started := make(chan signatures.Value)
		nim, _ := builtin.Find("nim-game")
		solve := func(in signatures.Input) bool { started <- in[0]; return true }
		for _, piles := range [][]int64{{1, 2, 3}, {99}} {
			go func() {
				for _, n := range piles {
					_, _ = Run(t.Context(), nim, solve, signatures.Input{n})
				}
			}()
			synctest.Wait()
		}
		if cpuSlots.TryAcquire(1) {
			t.Error("the solver runs without a slot")
		}
		var order []signatures.Value
		for range 4 {
			order = append(order, <-started)
		}
		if !slices.Equal(order, []signatures.Value{int64(1), int64(99), int64(2), int64(3)}) {
			t.Errorf("solved in the order %v", order)
		}
	})
}
