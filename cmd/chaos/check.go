//go:build linux

package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// findings is all that was seen of a run. Its maps are by the submission's ID, but for struck.
type findings struct {
	sent       []*submission
	stored     map[string]stored
	shown      map[string]string
	deliveries map[string][]delivery
	left       []string

	struck          map[string]int
	spared, cgroups int
}

// breaches describes each way in which the run fell short.
func (f findings) breaches() (breaches []string) {
	for _, thing := range f.left {
		breaches = append(breaches, "left behind: "+thing)
	}
	acknowledged := map[string]bool{}
	for _, sub := range f.sent {
		breach := f.breachOf(sub)
		if sub.refusal == nil && acknowledged[sub.id] {
			breach = "it shares its ID with another"
		}
		acknowledged[sub.id] = sub.refusal == nil
		if breach != "" {
			breaches = append(breaches, fmt.Sprintf("submission %d (%s): %s", sub.number, sub.what, breach))
		}
	}
	for id := range f.stored {
		if !acknowledged[id] {
			breaches = append(breaches, fmt.Sprintf("%s is stored but was never acknowledged: a retry submitted twice", id))
		}
	}
	for id := range f.deliveries {
		if _, known := f.stored[id]; !known {
			breaches = append(breaches, fmt.Sprintf("a webhook told of %q, which is not stored", id))
		}
	}
	return breaches
}

func (f findings) breachOf(sub *submission) string {
	row, kept := f.stored[sub.id]
	switch {
	case sub.refusal != nil:
		return fmt.Sprintf("it was never acknowledged: %v", sub.refusal)
	case !kept:
		return "it was acknowledged and lost"
	case !slices.Equal(row.Judgings, []string{sub.want}):
		return fmt.Sprintf("its judgings are %v, not one %s. %s", row.Judgings, sub.want, row.Fault)
	case row.Current != 1 || row.VerdictEvents != 1:
		return fmt.Sprintf("it has %d current judgings and %d verdict events", row.Current, row.VerdictEvents)
	case sub.told != "" && sub.told != sub.want:
		return "its client was told " + sub.told
	case f.shown[sub.id] != sub.want:
		return fmt.Sprintf("the API shows %q", f.shown[sub.id])
	}
	return webhookBreach(f.deliveries[sub.id], sub.want)
}

// webhookBreach allows repeats, as delivery is at least once.
func webhookBreach(deliveries []delivery, want string) string {
	if len(deliveries) == 0 {
		return "no webhook came"
	}
	for _, d := range deliveries {
		switch {
		case !d.signed:
			return "a webhook's signature is wrong"
		case d.verdict != want:
			return "a webhook said " + d.verdict
		case d.eventID != deliveries[0].eventID:
			return "its webhooks have several event IDs"
		}
	}
	return ""
}

func (f findings) summary() string {
	verdicts, retries, requests, requeued, most := map[string]int{}, 0, 0, 0, 0
	for _, sub := range f.sent {
		retries += sub.retries
	}
	for _, row := range f.stored {
		verdicts[strings.Join(row.Judgings, "+")]++
		requeued, most = requeued+max(row.Queued-1, 0), max(most, row.Queued)
	}
	for _, deliveries := range f.deliveries {
		requests += len(deliveries)
	}
	var text strings.Builder
	line := func(label, format string, args ...any) {
		fmt.Fprintf(&text, "%-12s %s\n", label, fmt.Sprintf(format, args...))
	}
	line("Faults", "%s", tally(f.struck))
	line("Submissions", "%d sent, %d stored, %d requests retried", len(f.sent), len(f.stored), retries)
	line("Verdicts", "%s", tally(verdicts))
	line("Attempts", "%d begun again, at most %d for one submission; %d faults waited for a last attempt", requeued, most, f.spared)
	line("Webhooks", "%d submissions in %d requests", len(f.deliveries), requests)
	line("Left behind", "%d, of rows, processes, mounts, files and %d cgroups", len(f.left), f.cgroups)
	return text.String()
}

func tally(counts map[string]int) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprintf("%s %d", name, counts[name]))
	}
	return strings.Join(parts, ", ")
}
