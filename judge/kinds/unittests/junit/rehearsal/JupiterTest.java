import static org.junit.jupiter.api.Assertions.*;

import java.io.*;
import java.util.*;
import java.util.stream.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;

/** Uses what tests commonly do, so that the archive holds the classes for it. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class JupiterTest {
    record Point(int x, int y) {}

    enum Side { LEFT, RIGHT }

    @BeforeAll static void first() {}

    @BeforeEach void before() {}

    @AfterEach void after() {}

    @Test @Order(1) @DisplayName("Passes")
    void passes() {
        assertEquals("[1]", Stream.of(1).map(n -> n * n).collect(Collectors.toList()).toString());
        assertEquals(new Point(1, 2), new Point(new Scanner("1").nextInt(), 2), String.format("%d %.1f", 1, 2.0));
        assertArrayEquals(new int[] {1}, IntStream.range(1, 2).toArray());
        assertAll(() -> assertTrue(true), () -> assertFalse(false), () -> assertNull(null), () -> assertNotNull(""));
        assertThrows(IOException.class, () -> { throw new IOException(); });
    }

    @Test @Timeout(60)
    void fails() {
        assertEquals(1, switch (Side.LEFT) { case LEFT -> 2; case RIGHT -> 3; });
    }

    @Test @Disabled
    void disabled() {}

    @ParameterizedTest @ValueSource(ints = 1) @CsvSource("2") @MethodSource("numbers")
    void cases(int number) {}

    static Stream<Arguments> numbers() {
        return Stream.of(Arguments.of(3));
    }

    @Nested
    class Inner {
        @RepeatedTest(1) void repeated() {}
    }
}
