package icpc

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"gavel/problems"
)

const submissionsJSON = "submissions.json"

func (r *reader) isDOMjudge() bool { return r.tree.has(iniFile) || r.tree.has(timeLimitFile) }

// readDOMjudge reads the ini and .timelimit, which yield to problem.yaml.
func (r *reader) readDOMjudge() {
	limits := &r.Problem.Limits
	for line := range strings.Lines(r.text(iniFile)) {
		if line = strings.TrimSpace(line); line == "" || strings.ContainsAny(line[:1], ";#[") {
			continue
		}
		key, value, ok := strings.Cut(line, "=")
		if !ok {
			r.fault(iniFile, "%q is not of the form key = value", line)
			continue
		}
		r.readINIKey(strings.ToLower(strings.TrimSpace(key)), iniValue(value))
	}
	if !r.tree.has(timeLimitFile) {
		return
	}
	stated := r.timeLimit(timeLimitFile, r.text(timeLimitFile))
	if limits.TimeMS = cmp.Or(limits.TimeMS, stated); limits.TimeMS != stated {
		r.fault(timeLimitFile, "says %g s, but the time limit is stated elsewhere as %g s", seconds(stated), seconds(limits.TimeMS))
	}
}

func seconds(ms int) float64 { return float64(ms) / 1000 }

func iniValue(text string) string {
	text = strings.TrimSpace(text)
	if text != "" && (text[0] == '"' || text[0] == '\'') {
		if end := strings.LastIndexByte(text, text[0]); end > 0 {
			return text[1:end]
		}
	}
	text, _, _ = strings.Cut(text, ";")
	return strings.TrimSpace(text)
}

func (r *reader) readINIKey(key, value string) {
	if value == "" {
		return
	}
	switch key {
	case "name":
		r.Problem.Title = cmp.Or(r.Problem.Title, value)
	case "timelimit":
		if r.Problem.Limits.TimeMS == 0 {
			r.Problem.Limits.TimeMS = r.timeLimit(iniFile, value)
		}
	case "externalid":
		r.Slug = value
	case "special_run", "special_compare":
		// DOMjudge's own export names the program and brings it along too.
		brought := r.outputValidatorFolder() != "" && (key == "special_compare" || r.validation.interactive)
		r.validation.namedInINI = r.validation.namedInINI || brought && "special_"+value != key
		if !brought && "special_"+value != key {
			r.fault(iniFile, "%s names %q, a program on a DOMjudge server; put it in the package as the output validator", key, value)
		}
	default:
		r.skip(iniFile, "%s has no effect in Gavel", key)
	}
}

// domjudgeEntries reads the entry points and languages of solutions, by their path below submissions.
func (r *reader) domjudgeEntries() map[string]solutionEntry {
	if !r.tree.has(submissionsJSON) {
		return nil
	}
	var listed map[string]struct {
		Entry    string `json:"entry_point"`
		Language string `json:"langid"`
	}
	if json.Unmarshal([]byte(r.text(submissionsJSON)), &listed) != nil {
		r.fault(submissionsJSON, "must be a JSON object that gives entry_point and langid by path")
	}
	entries := map[string]solutionEntry{}
	for name, e := range listed {
		entries[strings.TrimSuffix(strings.TrimPrefix(name, "submissions/"), "/")] = solutionEntry{Language: e.Language, Entry: e.Entry}
	}
	return entries
}

var resultsTag = regexp.MustCompile(`@EXPECTED_(?:RESULTS|SCORE)@: +([\w ,.\t-]*)`)

// tagged reads the source comment in which DOMjudge's solutions list the verdicts that they may get, or their score.
// It gives nil if there is none, and a demand without expect if it cannot be checked.
func tagged(program problems.Program) *demand {
	var found [][]string
	for _, file := range program.Code {
		found = append(found, resultsTag.FindAllStringSubmatch(string(file.Data), -1)...)
	}
	if len(found) == 0 {
		return nil
	}
	var rule problems.Rule
	for _, tag := range found {
		if score, ok := parseNumber(tag[1]); ok {
			rule.MinScore, rule.MaxScore = &score, &score
			continue
		}
		for word := range strings.SplitSeq(tag[1], ",") {
			verdicts := verdictsNamed(word)
			if verdicts == nil {
				return &demand{}
			}
			rule.Overall = union(rule.Overall, verdicts)
		}
	}
	return &demand{expect: mainVerdict(rule.Overall), rules: []problems.Rule{rule}}
}

func union(a, b []string) []string {
	for _, item := range b {
		if !slices.Contains(a, item) {
			a = append(a, item)
		}
	}
	return a
}
