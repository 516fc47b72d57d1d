package org.copra2d.testkit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Gives each test of a class, or one test, a headless Director of its own, and ends it after the {@code @AfterEach}
 * methods. Tests share nothing, so they can run in parallel. A test, and its {@code @BeforeEach} and {@code @AfterEach}
 * methods, ask for it with a {@link GameDriver} parameter:
 *
 * <pre>{@code
 * @GameTest
 * class BombTest {
 *     @Test
 *     void itGoesOffAfterASecond(GameDriver game) {
 *         Bomb bomb = game.start(new Bomb());
 *         game.advance(1);
 *         assertTrue(bomb.hasGoneOff());
 *     }
 * }
 * }</pre>
 *
 * <p>The Director's seed is 1, or the configuration parameter or system property {@code copra.test.seed}: a number, or
 * {@code random} for a new one in each test. What a test throws is kept, and gains a suppressed exception that gives
 * the seed, a command to run the test again, and the inspector's snapshot.
 */
@Documented
@Inherited
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@ExtendWith(GameExtension.class)
public @interface GameTest {
    /** Returns the visible region's width in points, from 1 to 16,384. */
    int width() default GameExtension.DEFAULT_WIDTH;

    /** Returns the visible region's height in points, from 1 to 16,384. */
    int height() default GameExtension.DEFAULT_HEIGHT;
}
