import static org.hamcrest.CoreMatchers.*;
import static org.junit.Assert.*;

import org.junit.*;

/** As JupiterTest, for JUnit 3 and 4. */
public class VintageTest {
    @Before public void before() {}

    @Test(timeout = 60000)
    public void passes() {
        assertArrayEquals(new int[] {1}, new int[] {1});
        assertThat(1, is(1));
    }

    @Test(expected = IllegalStateException.class)
    public void fails() {
        assertEquals("a", "b");
    }

    public static class Older extends junit.framework.TestCase {
        public void testPasses() {}
    }
}
