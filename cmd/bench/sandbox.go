package main

import (
	"context"
	"fmt"
	"os/exec"
	"regexp"
	"strconv"
)

// What a trivial run may cost.
const (
	mostTimesBare    = 4
	mostExtraIdleMS  = 4
	sandboxBenchRuns = "100x"
)

var sandboxFigures = regexp.MustCompile(`(?m)^BenchmarkRun/idle=(\w+).*\s([\d.]+) bare-µs\s+([\d.]+) boxed-µs`)

// sandboxCommand runs the sandbox's own benchmark, since the package is internal to the judge.
type sandboxCommand struct{}

func (sandboxCommand) Run(ctx context.Context) error {
	output, err := exec.CommandContext(ctx, "go", "test", "gavel/judge/sandbox",
		"-run", "^$", "-bench", "^BenchmarkRun$", "-benchtime", sandboxBenchRuns).CombinedOutput()
	rows := sandboxFigures.FindAllStringSubmatch(string(output), -1)
	if err != nil || rows == nil {
		return fmt.Errorf("the sandbox's benchmark gave no figures:\n%s", output)
	}
	fmt.Print("\n| A trivial run | Bare | In a box | Cost | Target | |\n|---|---|---|---|---|---|\n")
	result := map[bool]string{true: "met", false: "missed"}
	for _, row := range rows {
		bare, boxed := milliseconds(row[2]), milliseconds(row[3])
		if row[1] == "0s" {
			fmt.Printf("| Back to back | %.2f ms | %.2f ms | %.1f× | at most %d× | %s |\n",
				bare, boxed, boxed/bare, mostTimesBare, result[boxed <= mostTimesBare*bare])
		} else {
			fmt.Printf("| After %s idle | %.2f ms | %.2f ms | %+.1f ms | at most +%d ms | %s |\n",
				row[1], bare, boxed, boxed-bare, mostExtraIdleMS, result[boxed-bare <= mostExtraIdleMS])
		}
	}
	return nil
}

func milliseconds(microseconds string) float64 {
	value, _ := strconv.ParseFloat(microseconds, 64) // the pattern matched a number
	return value / 1000
}
