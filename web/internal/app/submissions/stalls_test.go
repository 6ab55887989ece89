package submissions

import "testing"

func TestAStallNamesAFrameworkAsPeopleDo(t *testing.T) {
	for id, want := range map[string]string{
		"python/pytest":       "Python together with pytest",
		"java/junit@graphics": "Python together with JUnit in the environment graphics",
		"perl":                "Python together with perl",
	} {
		if got := namesOf("python", id); got != want {
			t.Errorf("%s: got %q, want %q", id, got, want)
		}
	}
}
