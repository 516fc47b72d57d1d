package org.copra2d.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.abort;

import java.util.Map;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.scheduler.CallbackException;
import org.copra2d.testkit.Samples.Sample;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.opentest4j.AssertionFailedError;

class ReportTest {
    static final class Bomb extends Node {
        int blasts;

        Bomb() {
            scheduleOnce(this::goOff, 1);
        }

        private void goOff(float dt) {
            blasts++;
        }
    }

    @Sample
    static class PausedBomb {
        @AtEveryRate(hz = 30, jitter = false)
        void goesOff(GameDriver game) {
            Scene scene = game.start(new Scene());
            for (int i = 0; i < 10_000; i++) {
                scene.timers().after(100, dt -> {});
            }
            Bomb bomb = new Bomb();
            scene.addChild(bomb);
            bomb.pause();
            game.advance(1);
            assertEquals(1, bomb.blasts);
        }
    }

    @Test
    void aFailureIsKeptAndGainsTheSeedACommandAndABoundedSnapshot() {
        Samples run = Samples.run(PausedBomb.class, Map.of("copra.test.seed", "42"));

        assertThat(run.onlyFailure())
                .isExactlyInstanceOf(AssertionFailedError.class)
                .hasMessage("expected: <1> but was: <0>");
        assertThat(run.report())
                .startsWith("seed 42, at 30 Hz, after 31 frames\n")
                .contains("-Dtest='" + PausedBomb.class.getName() + "#goesOff' -Dcopra.test.seed=42 ")
                .containsPattern("Bomb::goOff.*Bomb is paused")
                .endsWith("9,961 more")
                .hasLineCount(45);
    }

    @Sample
    static class Unlucky {
        @AtEveryRate(hz = {})
        void fails(GameDriver game) {
            game.advanceFrames(5);
            Director director = game.getDirector();
            throw new AssertionError(director.getRandom().nextLong() + " " + director.getDeltaTime());
        }
    }

    @Test
    void theSeedThatARandomRunPrintsBringsItsFailureBack() {
        Samples first = Samples.run(Unlucky.class, Map.of("copra.test.seed", "random"));
        String seed = first.report().replaceFirst("(?s).*-Dcopra.test.seed=(\\d+) .*", "$1");

        assertThat(Samples.run(Unlucky.class, Map.of("copra.test.seed", seed)).onlyFailure())
                .hasMessage(first.onlyFailure().getMessage());
        assertThat(Samples.run(Unlucky.class, Map.of("copra.test.seed", "-" + seed + "1"))
                        .onlyFailure()
                        .getMessage())
                .isNotEqualTo(first.onlyFailure().getMessage());
    }

    @Sample
    @GameTest
    static class BrokenSetUp {
        @BeforeEach
        void before(GameDriver game) {
            game.getDirector().setSeed(9);
            Node nameless = new Node() {
                @Override
                public String toString() {
                    throw new IllegalStateException("no name");
                }
            };
            nameless.scheduleUpdate();
            game.start(new Scene()).addChild(nameless);
            throw new AssertionError("in set-up");
        }

        @Test
        void neverRuns() {}
    }

    @Test
    void aFailureInSetUpIsReportedAndANodeThatThrowsCannotHideIt() {
        Samples run = Samples.run(BrokenSetUp.class);
        assertThat(run.onlyFailure()).hasMessage("in set-up");
        assertThat(run.report()).startsWith("seed 1 (the Director was then given 9), at 60 Hz");
    }

    @Sample
    @GameTest
    static class BrokenCheck {
        @Test
        void passes() {}

        @AfterEach
        void after() {
            throw new AssertionError("afterwards");
        }
    }

    @Sample
    @GameTest
    static class BrokenCleanup {
        @Test
        void passes(GameDriver game) {
            game.start(new Scene() {
                @Override
                public void onCleanup() {
                    throw new IllegalStateException("in cleanup");
                }
            });
        }
    }

    @Test
    void whatGoesWrongAfterATestFailsItToo() {
        assertThat(Samples.run(BrokenCheck.class).report()).endsWith("no updates, timers or actions");

        Samples run = Samples.run(BrokenCleanup.class);
        assertThat(run.onlyFailure()).isInstanceOf(CallbackException.class).hasRootCauseMessage("in cleanup");
        assertThat(run.report()).endsWith("The game has ended.");
    }

    @Sample
    @GameTest
    static class Skipped {
        @Test
        void skips() {
            abort("not today");
        }
    }

    @Test
    void aSkippedTestGetsNoReport() {
        assertThat(Samples.run(Skipped.class).skips)
                .singleElement()
                .satisfies(skip -> assertThat(skip).hasNoSuppressedExceptions());
    }
}
