// Package verdict times submissions from the HTTP request to the stored verdict, against go-judge or the floor.
package verdict

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gavel/cmd/internal/rig"
)

// Command holds the benchmark's options.
type Command struct {
	Languages  []string      `default:"python,java,javascript,go,cpp,c,rust" enum:"python,java,javascript,go,cpp,c,rust" help:"The languages to time."`
	Kinds      []string      `default:"function,stdio" enum:"function,stdio" help:"The kinds of problem."`
	Rounds     int           `default:"5" help:"Timed submissions on each side, after one that warms up."`
	Gap        time.Duration `default:"3s" help:"The longest wait for an idle machine before each."`
	Peer       string        `placeholder:"URL" and:"peer" help:"A running go-judge, with a parallelism of 2 and this machine's toolchains at their own paths."`
	PeerFolder string        `placeholder:"DIR" and:"peer" type:"existingdir" help:"A folder that the peer mounts, for the precompiled header and the caches."`
	PeerMount  string        `default:"/shared" help:"Where the peer's programs see that folder."`
	Binary     string        `placeholder:"FILE" type:"existingfile" help:"The gavel command to time. By default it is built."`
}

// speedups holds how many times faster than go-judge a function problem should be. For stdio it is 1.
var speedups = map[string]float64{"python": 5, "java": 5, "javascript": 4, "go": 2.5, "cpp": 2, "c": 1.5, "rust": 1.5}

// plainSpeedup is the same target for C++, against a compiler that nobody tuned.
const plainSpeedup = 4

// Run prints a row of a table for each kind and language.
func (c Command) Run(ctx context.Context) (err error) {
	if c.Rounds < 1 {
		return errors.New("--rounds must be at least 1")
	}
	r, err := rig.Start(ctx, rig.Config{Binary: c.Binary})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, r.Close()) }()
	gavel, err := openSite(ctx, r, c.Languages)
	if err != nil {
		return err
	}
	if c.Peer == "" {
		c.PeerFolder = filepath.Join(r.Dir, "shared")
		c.PeerMount = c.PeerFolder
		fmt.Print("\n| Problem | Language | Gavel | Floor | Floor ÷ Gavel |\n|---|---|---|---|---|\n")
	} else {
		fmt.Print("\n| Problem | Language | Gavel | go-judge | Faster by | Target | |\n|---|---|---|---|---|---|---|\n")
	}
	for _, language := range c.Languages {
		if err := c.compare(ctx, gavel, language); err != nil {
			return fmt.Errorf("%s: %w", language, err)
		}
	}
	return nil
}

func (c Command) compare(ctx context.Context, gavel site, language string) error {
	steps, err := recipeFor(ctx, language, c.PeerMount)
	if err = errors.Join(err, prepareShared(ctx, language, c.PeerFolder)); err != nil {
		return err
	}
	var other rival = floor{}
	if c.Peer != "" {
		judge := peer(strings.TrimRight(c.Peer, "/"))
		// Compilers go on in silence without what was prepared, which would flatter Gavel.
		if _, err := judge.run(ctx, peerCommand{Args: []string{"/usr/bin/test", "-d", c.PeerMount + "/bits"}}, ""); err != nil && steps.prepare != nil {
			return fmt.Errorf("the peer does not see %s at %s: %w", c.PeerFolder, c.PeerMount, err)
		}
		other = judge
	}
	tests := lightTests()
	for _, kind := range c.Kinds {
		slug, err := gavel.publish(ctx, kind, language, filepath.Ext(steps.source), tests)
		if err != nil {
			return err
		}
		by := func(r rival, steps recipe) func() (time.Duration, error) {
			return func() (time.Duration, error) { return judgeWith(ctx, r, steps, source(language, stdio), tests) }
		}
		sides := []func() (time.Duration, error){
			func() (time.Duration, error) {
				return gavel.judge(ctx, slug, language, source(language, kind), testCount)
			}, by(other, steps),
		}
		if language == "cpp" && kind == function {
			sides = append(sides, by(floor{}, steps.untuned()))
		}
		medians, err := c.interleave(sides...)
		if err != nil {
			return err
		}
		target := 1.0
		if kind == function {
			target = speedups[language]
		}
		c.printRow(kind, language, medians[0], medians[1], target)
		if len(medians) > 2 {
			c.printRow(kind, "cpp, against plain g++ -O2 and bare runs", medians[0], medians[2], plainSpeedup)
		}
	}
	return nil
}

// interleave times the sides in turn, and returns their medians.
func (c Command) interleave(sides ...func() (time.Duration, error)) ([]time.Duration, error) {
	times := make([][]time.Duration, len(sides))
	for range 1 + c.Rounds {
		for i, side := range sides {
			settle(c.Gap)
			took, err := side()
			if err != nil {
				return nil, err
			}
			times[i] = append(times[i], took)
		}
	}
	var medians []time.Duration
	for _, all := range times {
		timed := slices.Sorted(slices.Values(all[1:]))
		medians = append(medians, (timed[(c.Rounds-1)/2]+timed[c.Rounds/2])/2)
	}
	return medians, nil
}

func (c Command) printRow(kind, language string, ours, theirs time.Duration, target float64) {
	ratio := float64(theirs) / float64(ours)
	row := fmt.Sprintf("| %s | %s | %d ms | %d ms | %.2f× |", kind, language, ours.Milliseconds(), theirs.Milliseconds(), ratio)
	if c.Peer != "" {
		result := "missed"
		if ratio >= target {
			result = "met"
		}
		row += fmt.Sprintf(" %g× | %s |", target, result)
	}
	fmt.Println(row)
}
