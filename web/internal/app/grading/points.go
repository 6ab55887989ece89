package grading

import (
	"math"
	"strconv"
)

// Points counts hundredths of a point, so that sums are exact and every page and export shows the same figure.
type Points int

// PointsOf rounds a number of points to the nearest hundredth.
func PointsOf(points float64) Points { return Points(math.Round(points * 100)) }

// Float returns the number of points.
func (p Points) Float() float64 { return float64(p) / 100 }

// String writes the points without needless zeros: 7, 7.5, 7.25.
func (p Points) String() string { return strconv.FormatFloat(p.Float(), 'f', -1, 64) }

// percent takes a share of the points, rounded to a hundredth.
func (p Points) percent(share float64) Points { return Points(math.Round(float64(p) * share / 100)) }
