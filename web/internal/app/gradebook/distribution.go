package gradebook

import (
	"slices"

	"gavel/web/internal/app/grading"
)

// Distribution is how an assignment's grades fall, among the students who have one yet.
type Distribution struct {
	Graded       int
	Mean, Median grading.Points
	// Tenths counts grades by their share of the possible points: from 0 to under 10%, and so on. The last has 90% and more.
	Tenths [10]int
}

// Distribution sums up the assignment at that place in the book.
func (b Book) Distribution(column int) (d Distribution) {
	possible := max(b.Assignments[column].Possible(), 1)
	var points []grading.Points
	var sum grading.Points
	for _, row := range b.Rows {
		if grade := row.Grades[column]; grade.Graded(b.At) {
			points, sum = append(points, grade.Points), sum+grade.Points
			d.Tenths[min(grade.Points*10/possible, 9)]++
		}
	}
	if d.Graded = len(points); d.Graded > 0 {
		slices.Sort(points)
		d.Mean = grading.PointsOf(sum.Float() / float64(d.Graded))
		d.Median = (points[(d.Graded-1)/2] + points[d.Graded/2] + 1) / 2
	}
	return d
}
