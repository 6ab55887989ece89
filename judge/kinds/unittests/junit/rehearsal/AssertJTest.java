import static org.assertj.core.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.Test;

/** As JupiterTest, for AssertJ. */
class AssertJTest {
    @Test
    void fails() {
        assertThat("a").isEqualTo("a").isNotEmpty();
        assertThat(true).isTrue();
        assertThat(1L).isEqualTo(1L);
        assertThat(1.0).isCloseTo(1.0, within(0.1));
        assertThat(new int[] {1}).containsExactly(1);
        assertThat(new String[] {"a"}).containsExactly("a");
        assertThat(List.of(1)).containsExactly(1).containsExactlyInAnyOrder(1);
        assertThat(Set.of()).isEmpty();
        assertThat(Map.of(1, 2)).containsEntry(1, 2);
        assertThat(new Object()).isNotNull();
        assertThatExceptionOfType(Error.class).isThrownBy(() -> { throw new Error("a"); }).withMessage("a");
        assertThat(1).isEqualTo(2);
    }
}
