package problemform

import (
	"cmp"
	"encoding/json"
	"math"
	"regexp"
	"strconv"

	"gavel/problems"
	"gavel/problems/signatures"
	"gavel/web/internal/app/fault"
)

// Reader turns typed text into values, and collects what it could not read.
type Reader struct {
	*Form
	faults []fault.Detail
	saving bool
}

// Problem reads the form over the stored problem, so that what the form does not show is kept.
// Whether the result is sound is for the use case to say.
func (f *Form) Problem() (problems.Problem, []fault.Detail) { return f.read(&Reader{Form: f}) }

// ProblemToSave is Problem with the content of the files that wait in Uploads.
func (f *Form) ProblemToSave() (problems.Problem, []fault.Detail) {
	return f.read(&Reader{Form: f, saving: true})
}

func (f *Form) read(r *Reader) (problems.Problem, []fault.Detail) {
	problem := f.Stored.Problem
	problem.Title, problem.Summary, problem.Statement = f.Line("title"), f.Line("summary"), f.Text("statement")
	problem.Limits = problems.Limits{
		TimeMS: *cmp.Or(r.Integer("limits.time_ms"), new(0)), MemoryMB: *cmp.Or(r.Integer("limits.memory_mb"), new(0)),
	}
	problem.Solutions, problem.StarterFiles = r.solutions(), r.starterFiles()
	f.Kind.Read(r, &problem)
	return problem, r.faults
}

// Refuse notes a field that cannot be read.
func (r *Reader) Refuse(field, message string) {
	r.faults = append(r.faults, fault.Detail{Field: field, Message: message})
}

// powerOfTen is how statements write bounds: 10^5, -10^9, 2*10^4.
var powerOfTen = regexp.MustCompile(`^(-?)(?:(\d+) ?[*×·x] ?)?10\^(-?\d+)$`)

// Number is empty for a blank field.
func (r *Reader) Number(field string) json.Number {
	text := r.Line(field)
	if text == "" {
		return ""
	}
	if m := powerOfTen.FindStringSubmatch(text); m != nil {
		text = m[1] + cmp.Or(m[2], "1") + "e" + m[3]
	}
	// A long keeps digits that a float would round.
	for _, kind := range []signatures.Kind{signatures.Long, signatures.Float} {
		if value, err := (signatures.Type{Kind: kind}).ParseAnswer(text); err == nil {
			return json.Number(signatures.Encode(value))
		}
	}
	r.Refuse(field, "give a number, such as 100, 1e9 or 10^5")
	return ""
}

// Integer is nil for a blank field.
func (r *Reader) Integer(field string) *int {
	text := r.Number(field).String()
	if text == "" {
		return nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n > math.MaxInt32 {
		r.Refuse(field, "give a whole number below 2^31")
		return nil
	}
	return &n
}
