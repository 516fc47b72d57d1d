package org.copra2d.examples.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.copra2d.examples.load.CountingPlatform.RATE;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Phaser;
import org.copra2d.examples.shooter.Shooter;
import org.copra2d.examples.towers.Towers;
import org.copra2d.launcher.Game;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.Scheduled;
import org.copra2d.scheduler.StepObserver;
import org.copra2d.scheduler.StepPhase;
import org.copra2d.text.Label;
import org.junit.jupiter.api.Test;

class ParallelDirectorsTest {
    private static final int DIRECTORS = 16;

    @Test
    void sixteenGamesAtOnceGiveTheTracesThatTheyGiveOneByOne() throws Exception {
        // Parallel first, so that the threads also race to fill whatever the JVM shares.
        List<List<Frame>> together = playTogether();

        for (int seed = 0; seed < DIRECTORS; seed++) {
            List<Frame> alone = new Match(seed, new Phaser(1)).call();
            assertThat(alone).hasSizeGreaterThan(10 * RATE);
            for (int frame = 0; frame < alone.size(); frame++) {
                assertThat(together.get(seed).get(frame))
                        .as("frame %d of seed %d", frame, seed)
                        .isEqualTo(alone.get(frame));
            }
            assertThat(together.get(seed)).hasSameSizeAs(alone);
        }
        assertThat(together.stream().map(List::hashCode)).doesNotHaveDuplicates();
    }

    private static List<List<Frame>> playTogether() throws Exception {
        Phaser inStep = new Phaser(DIRECTORS);
        ExecutorService threads = Executors.newFixedThreadPool(DIRECTORS);
        try {
            List<Match> games = new ArrayList<>();
            for (int seed = 0; seed < DIRECTORS; seed++) {
                games.add(new Match(seed, inStep));
            }
            List<List<Frame>> traces = new ArrayList<>();
            for (Future<List<Frame>> trace : threads.invokeAll(games)) {
                traces.add(trace.get());
            }
            return traces;
        } finally {
            threads.shutdown();
        }
    }

    /** Hashes of every callback in its order, every node's looks and every draw call, and the sounds played so far. */
    private record Frame(int calls, int nodes, int draws, long sounds) {}

    private static int hash(Node node) {
        String text = node instanceof Label label ? label.getString() : "";
        int hash = Objects.hash(node.getBoundingBox(), node.getOpacity(), node.getRgb(), node.isVisible(), text);
        for (int i = 0; i < node.getChildrenCount(); i++) {
            hash = 31 * hash + hash(node.getChildAt(i));
        }
        return hash;
    }

    /** Plays the towers for every fourth seed, and otherwise the shooter with its menus and transitions. */
    private static final class Match implements Callable<List<Frame>>, StepObserver {
        private final int seed;
        private final Phaser inStep;
        private final List<Frame> trace = new ArrayList<>();
        private int calls;

        Match(int seed, Phaser inStep) {
            this.seed = seed;
            this.inStep = inStep;
        }

        @Override
        public List<Frame> call() {
            try {
                play(seed % 4 == 3 ? new Towers() : new Shooter());
                return trace;
            } finally {
                inStep.arriveAndDeregister();
            }
        }

        private void play(Game example) {
            CountingPlatform platform = new CountingPlatform(example.window());
            Director director = new Director(platform);
            director.setSeed(seed);
            director.getScheduler().setObserver(this);
            example.start(director, true);
            Player player = new Player(director, () -> {
                // However few the cores, no game is over before the others have begun.
                if (director.getTotalFrames() % RATE == 0) {
                    inStep.arriveAndAwaitAdvance();
                }
                director.mainLoop(1.0 / RATE);
                int nodes = hash(director.getRunningScene());
                trace.add(new Frame(calls, nodes, platform.drawsHash, platform.speakers.voicesStarted));
            });
            player.watch(8);
            if (example instanceof Shooter) {
                player.pause();
                player.takeABreak();
                player.visitTitle();
            }
            player.watch(4);
            director.end();
            director.mainLoop(0);
        }

        @Override
        public void beforePhase(StepPhase phase) {
            calls = 31 * calls + phase.name().hashCode();
        }

        @Override
        public void beforeCall(Scheduled entry) {
            calls = 31 * calls + entry.agenda().getOwner().getClass().getName().hashCode();
            calls = 31 * calls + Double.hashCode(entry.agenda().getTime());
        }

        @Override
        public void afterCall() {}
    }
}
