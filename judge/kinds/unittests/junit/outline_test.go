package junit

import (
	"slices"
	"strings"
	"testing"

	"gavel/problems"
)

const sample = `package a.b; // class Comment {
import static org.junit.Assert.*;
@RunWith(Other.class)
public class ATest extends TestCase {
  Object field = new Object() { int inner() { return '}'; } }, array = new int[] {1};
  /** A secret. */
  @org.junit.Test(expected = Error.class) public void secret() { String s = "}secret\""; }
  static Object[] secret(int n) { return null; }
  public void testSecret() { String s = """
    } secret"""; }
  @Test void open() { shared(); other.secret2(); }
  @Test void shared() {}
  @Nested class Inner { @ParameterizedTest @ValueSource(strings = {"secret"}) void secret2(String s) {} }
}
record Point(int x) {} enum Side { LEFT { }, RIGHT } @interface Mark { int value() default 1; }`

func TestOutlineFindsTopLevelTypes(t *testing.T) {
	if got := outlineOf([]byte(sample)); got.pkg != "a.b" || !slices.Equal(got.types, []string{"ATest", "Point", "Side", "Mark"}) {
		t.Errorf("got %+v", got)
	}
	for end := range len(sample) {
		outlineOf([]byte(sample[:end])) // which must end, and not panic
	}
}

func TestRedactionKeepsLinesAndWhatIsCalled(t *testing.T) {
	text, _ := new(framework).Redact(t.Context(), nil, problems.SourceFile{Data: []byte(sample)}, []string{"ATest.java::ATest.open"})
	got := strings.Join(strings.Fields(string(text)), " ")
	if want := "new int[] {1}; @Test void open() { shared(); other.secret2(); } @Test void shared() {} @Nested class Inner { } } record"; !strings.Contains(got, want) ||
		strings.Count(string(text), "\n") != strings.Count(sample, "\n") {
		t.Errorf("got:\n%s", text)
	}
}

func TestOnlyAWholeJUnitGoesBeforeTheMachines(t *testing.T) {
	part := jar{boxed: "api", isPlatform: true, has: map[string]bool{engineClass: true}}
	jars := []jar{part, {boxed: "assertj", isLibrary: true}, {boxed: "course"}}
	if ahead, _ := arrange(jars); !slices.Equal(boxed(ahead), []string{"assertj"}) {
		t.Errorf("without a launcher: %q", boxed(ahead))
	}
	jars = append(jars, jar{boxed: "launcher", isPlatform: true, has: map[string]bool{launcherClass: true}})
	if ahead, _ := arrange(jars); !slices.Equal(boxed(ahead), []string{"api", "assertj", "launcher"}) {
		t.Errorf("with one: %q", boxed(ahead))
	}
}
