package org.copra2d.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.copra2d.input.Key;
import org.copra2d.math.Rect;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;
import org.copra2d.scheduler.TimerHandle;
import org.copra2d.testkit.Samples.Sample;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestReporter;
import org.junit.jupiter.api.Timeout;

class ExtensionTest {
    @Sample
    @GameTest
    static class Lifetime {
        private Director director;

        @BeforeEach
        void before(GameDriver game, TestReporter reporter) {
            director = game.getDirector();
            game.start(new Scene() {
                @Override
                public void onCleanup() {
                    reporter.publishEntry("cleaned up");
                }
            });
        }

        @Test
        void fails(GameDriver game, TestReporter reporter) {
            reporter.publishEntry("test " + (game.getDirector() == director));
            throw new AssertionError();
        }

        @AfterEach
        void after(GameDriver game, TestReporter reporter) {
            reporter.publishEntry("after " + (game.getDirector() == director));
        }
    }

    @Test
    void oneDirectorServesATestAndEndsAfterItEvenIfItFails() {
        assertThat(Samples.run(Lifetime.class).said).containsExactly("test true", "after true", "cleaned up");
    }

    @Sample
    @GameTest
    static class SideBySide {
        /** A phaser tells JUnit's pool when it blocks, so that another thread takes up the tests that are queued. */
        private static final Phaser ALL_FOUR = new Phaser(4);

        @AtEveryRate
        void plays(GameDriver game, TestReporter reporter) throws Exception {
            TimerHandle timer = game.start(new Scene()).schedule(dt -> {}, 60);
            for (int second = 1; second <= 20; second++) {
                // None goes on until all four are in the middle of their games.
                ALL_FOUR.awaitAdvanceInterruptibly(ALL_FOUR.arrive(), 1, TimeUnit.MINUTES);
                game.hold(Key.A);
                game.advance(1);
                assertThat(game.getDirector().getInput().isKeyDown(Key.A)).isTrue();
                game.release(Key.A);
                assertThat(timer.remaining()).isEqualTo(60 - second);
            }
            Director director = game.getDirector();
            reporter.publishEntry(
                    director.getTotalFrames() + " " + director.getRandom().nextLong());
        }
    }

    @Test
    void testsThatRunAtOnceEachHaveTheirOwnGame() {
        Samples run = Samples.run(
                SideBySide.class,
                Map.of(
                        "junit.jupiter.execution.parallel.enabled", "true",
                        "junit.jupiter.execution.parallel.mode.default", "concurrent",
                        "junit.jupiter.execution.parallel.config.strategy", "fixed",
                        "junit.jupiter.execution.parallel.config.fixed.parallelism", "6"));
        long draw = Director.headless().getRandom().nextLong();
        List<String> steady = Stream.of(30, 60, 144)
                .map(hz -> (1 + 20 * (hz + 2)) + " " + draw)
                .toList();
        assertThat(run.allPassed().said).hasSize(4).containsAll(steady).allMatch(line -> line.endsWith(" " + draw));
    }

    @Sample
    static class Rates {
        @AtEveryRate
        void plays(GameDriver game, TestReporter reporter) {
            game.start(new Scene()).schedule(dt -> reporter.publishEntry(Float.toString(dt)));
            game.advanceFrames(50);
        }
    }

    @Test
    void eachRateIsATestWithItsOwnName() {
        Samples run = Samples.run(Rates.class).allPassed();
        assertThat(run.names).containsExactly("at 30 Hz", "at 60 Hz", "at 144 Hz", "with jitter");
        List<Float> deltas = run.said.stream().map(Float::valueOf).toList();
        assertThat(deltas.subList(0, 50)).containsOnly(1 / 30f);
        assertThat(deltas.subList(50, 100)).containsOnly(1 / 60f);
        assertThat(deltas.subList(100, 150)).containsOnly(1 / 144f);
        assertThat(deltas.subList(150, 200)).doesNotHaveDuplicates().allMatch(dt -> dt >= 0.004f && dt <= 0.05f);
    }

    @Test
    void theSeedDecidesTheJitter() {
        List<String> first = Samples.run(Rates.class, Map.of("copra.test.seed", "7")).said;
        assertThat(Samples.run(Rates.class, Map.of("copra.test.seed", "7")).said)
                .isEqualTo(first);
        assertThat(Samples.run(Rates.class, Map.of("copra.test.seed", "8")).said)
                .hasSameSizeAs(first)
                .isNotEqualTo(first);
    }

    @Sample
    @GameTest
    static class UnderATimeout {
        @BeforeEach
        void before(GameDriver game) {
            game.start(new Scene());
        }

        @Test
        @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
        void plays(GameDriver game) {
            game.hold(Key.A);
            assertThat(game.getDirector().getInput().isKeyDown(Key.A)).isTrue();
        }
    }

    @Test
    void theGameFollowsATestToAnotherThread() {
        assertThat(Samples.run(UnderATimeout.class).allPassed().names).hasSize(1);
    }

    @Nested
    @GameTest(width = 300, height = 200)
    class OfAGivenSize {
        @Nested
        class Inside {
            @Test
            void theSizeComesFromAnEnclosingClass(GameDriver game) {
                assertThat(game.getDirector().getVisibleRegion()).isEqualTo(new Rect(0, 0, 300, 200));
            }

            @Test
            @GameTest(width = 50, height = 60)
            void theNearestSizeWins(GameDriver game) {
                assertThat(game.getDirector().getVisibleRegion()).isEqualTo(new Rect(0, 0, 50, 60));
            }
        }
    }

    @Sample
    static class Misused {
        @AtEveryRate(hz = 0)
        void noRate() {}

        @AtEveryRate(
                hz = {},
                jitter = false)
        void nothingToRun() {}

        @Test
        @GameTest(width = -3)
        void noWidth() {}

        @Nested
        @GameTest
        class Shared {
            Shared(GameDriver unused) {}

            @Test
            void plays() {}
        }
    }

    @Test
    void misuseIsRefusedWithItsCause() {
        assertThat(Samples.run(Misused.class).failures)
                .map(Throwable::getMessage)
                .satisfiesExactlyInAnyOrder(
                        message -> assertThat(message).isEqualTo("hz must be from 1 to 10,000, but is 0"),
                        message -> assertThat(message).contains("nothing would run"),
                        message -> assertThat(message).matches(".*width must be .* but is -3"),
                        message -> assertThat(message).contains("ask for the GameDriver in the test"));
        assertThat(Samples.run(Lifetime.class, Map.of("copra.test.seed", "lucky"))
                        .onlyFailure())
                .hasMessage("copra.test.seed must be a whole number or \"random\", but is \"lucky\"");
        assertThat(Samples.run(Lifetime.class, Map.of("copra.test.updatePictures", "yes"))
                        .onlyFailure())
                .hasMessage("copra.test.updatePictures must be true or false, but is \"yes\"");
    }
}
