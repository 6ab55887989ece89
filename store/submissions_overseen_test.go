package store_test

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"gavel/store"
	"gavel/store/storetest"
)

// twoTerms returns a database with so many submissions, and a filter for each course's instructor.
func twoTerms(t testing.TB, rows int) (*store.Store, map[string]store.SubmissionFilter) {
	t.Helper()
	url := storetest.URL(t)
	script, err := os.ReadFile("testdata/two_terms.sql")
	if err == nil {
		_, err = connect(t, url).Exec(t.Context(), fmt.Sprintf("SET gavel.rows = %d; %s", rows, script))
	}
	if err != nil {
		t.Fatal(err)
	}
	db, err := store.Open(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(db.Close)
	filters := map[string]store.SubmissionFilter{}
	for _, course := range []string{"past", "present", "new"} {
		instructor, err := db.GetUser(t.Context(), course+"0")
		if err != nil {
			t.Fatal(err)
		}
		filters[course] = store.SubmissionFilter{Reader: instructor.ID, Limit: 50}
	}
	return db, filters
}

func TestStaffPageThroughTheirOwnCourseHoweverOld(t *testing.T) {
	db, filters := twoTerms(t, 4000)
	for course, want := range map[string]int{"past": 200, "present": 3800, "new": 0} {
		filter, got := filters[course], 0
		for filter.Limit = 500; ; {
			rows, err := db.ListSubmissions(t.Context(), filter)
			if err != nil {
				t.Fatal(err)
			}
			for _, row := range rows {
				if !strings.HasPrefix(row.Username, course) {
					t.Fatalf("the instructor of %s sees the work of %s", course, row.Username)
				}
				filter.Before = row.ID
			}
			if got += len(rows); len(rows) < filter.Limit {
				break
			}
		}
		if got != want {
			t.Errorf("the instructor of %s sees %d submissions, want %d", course, got, want)
		}
	}
}

func TestAnAdministratorFindsAnOldCourse(t *testing.T) {
	db, filters := twoTerms(t, 4000)
	staff := filters["past"]
	staff.Course = "past"
	want, err := db.ListSubmissions(t.Context(), staff)
	got, adminErr := db.ListSubmissions(t.Context(), store.SubmissionFilter{Course: "past", Limit: staff.Limit})
	if err != nil || adminErr != nil || len(got) != staff.Limit || !reflect.DeepEqual(got, want) {
		t.Errorf("%d rows, where its instructor sees %d: %v, %v", len(got), len(want), err, adminErr)
	}
}

// BenchmarkListForStaff reads the first page of a million submissions.
func BenchmarkListForStaff(b *testing.B) {
	db, filters := twoTerms(b, 1_000_000)
	for course, filter := range filters {
		for _, filter.Verdict = range []string{"", "judge_error"} {
			b.Run(course+"/verdict="+filter.Verdict, func(b *testing.B) {
				for b.Loop() {
					if _, err := db.ListSubmissions(b.Context(), filter); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
