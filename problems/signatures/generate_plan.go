package signatures

import (
	"errors"
	"math"
	"slices"
)

// What is generated where the author gives no bound.
const (
	usualMagnitude  = 10_000
	usualLength     = 100
	usualItemLength = 10
)

// span is a range of whole numbers, both ends included.
type span struct{ low, high int64 }

func only(n int64) span { return span{n, n} }

// around is the least span that holds a number.
func around(v Value) span {
	if integer, ok := v.(int64); ok {
		return only(integer)
	}
	const edge = 1 << 62
	f := min(max(asFloat(v), -edge), edge)
	return span{int64(math.Floor(f)), int64(math.Ceil(f))}
}

func (s span) clamp(n int64) int64 { return min(max(n, s.low), s.high) }

// plus adds without overflow.
func plus(a, b int64) int64 {
	if b > 0 {
		return min(a, math.MaxInt64-b) + b
	}
	return max(a, math.MinInt64-b) + b
}

// plan holds what each parameter's length and numbers may still be.
type plan struct {
	lengths, numbers []span
	relations        []relation
	params           []Param
}

func (s Signature) newPlan() (plan, error) {
	p := plan{params: s.Params}
	for _, param := range s.Params {
		least := orDefault(param.MinLength, 0)
		p.lengths = append(p.lengths, span{int64(least), int64(orDefault(param.MaxLength, least+usualLength))})
		p.numbers = append(p.numbers, param.numberSpan())
	}
	for _, text := range s.Relations {
		r, err := s.parseRelation(text)
		if err != nil {
			return p, err
		}
		p.relations = append(p.relations, r)
	}
	p.inheritBounds()
	if !p.narrow() {
		return p, errors.New("no input fits the constraints: the bounds and the relations contradict each other")
	}
	return p, nil
}

// inheritBounds puts what the relations imply in place of a usual bound: with
// nums.length == n and no length of its own, nums grows as large as n may.
func (p plan) inheritBounds() {
	implied := p.clone()
	for i, param := range p.params {
		if param.MaxLength == nil {
			implied.lengths[i].high = math.MaxInt64
		}
		if param.Min == "" {
			implied.numbers[i].low = math.MinInt64
		}
		if param.Max == "" {
			implied.numbers[i].high = math.MaxInt64
		}
	}
	implied.narrow()
	for i := range p.params {
		if most := implied.lengths[i].high; most <= maxCells {
			p.lengths[i].high = most
		}
		if least := implied.numbers[i].low; least >= math.MinInt32 {
			p.numbers[i].low = min(p.numbers[i].low, least)
		}
		if most := implied.numbers[i].high; most <= math.MaxInt32 {
			p.numbers[i].high = max(p.numbers[i].high, most)
		}
	}
}

func (p Param) numberSpan() span {
	s := span{-usualMagnitude, usualMagnitude}
	if p.Min != "" {
		s.low = around(numberValue(p.Min)).low
		s.high = plus(max(s.low, 0), usualMagnitude)
	}
	if p.Max != "" {
		s.high = around(numberValue(p.Max)).high
		if p.Min == "" {
			s.low = plus(min(s.high, 0), -usualMagnitude)
		}
	}
	return s
}

func (p plan) clone() plan {
	p.lengths, p.numbers = slices.Clone(p.lengths), slices.Clone(p.numbers)
	return p
}

func (p plan) spanOf(t term) *span {
	switch {
	case t.param < 0:
		return new(around(t.constant))
	case t.isLength:
		return &p.lengths[t.param]
	}
	return &p.numbers[t.param]
}

func (p plan) isWhole(t term) bool {
	if t.param < 0 {
		_, isInteger := t.constant.(int64)
		return isInteger
	}
	return t.isLength || p.params[t.param].Type.Kind != Float
}

// narrow carries bounds across the relations, and reports whether room is left.
// What it cannot express, such as !=, is left for validation to catch.
func (p plan) narrow() bool {
	for range len(p.relations) {
		for _, r := range p.relations {
			left, right := p.spanOf(r.left), p.spanOf(r.right)
			var gap int64
			if len(r.operator) == 1 && p.isWhole(r.left) && p.isWhole(r.right) {
				gap = 1
			}
			if r.operator[0] == '<' || r.operator == "==" {
				keepBelow(left, right, gap)
			}
			if r.operator[0] == '>' || r.operator == "==" {
				keepBelow(right, left, gap)
			}
		}
	}
	return !slices.ContainsFunc(slices.Concat(p.lengths, p.numbers), func(s span) bool { return s.low > s.high })
}

func keepBelow(lower, upper *span, gap int64) {
	lower.high, upper.low = min(lower.high, plus(upper.high, -gap)), max(upper.low, plus(lower.low, gap))
}
