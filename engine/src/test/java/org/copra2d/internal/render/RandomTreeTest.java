package org.copra2d.internal.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the engine culls, or keeps from frame to frame, never shows. {@code -Dcopra.seeds=N} runs more trees. */
class RandomTreeTest extends DrawingTestBase {
    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("copra.seeds", 18));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyFrameOfAChangingTreeIsWhatAPlainWalkDraws(int seed) {
        RandomTree tree = new RandomTree(seed, scene, assets);
        for (int frame = 0; frame < 120; frame++) {
            if (frame % 10 == 9) {
                // What a frame shows of changes made while it is drawn is open, but the next must show them all.
                tree.meddling = true;
                frame();
                tree.meddling = false;
            }
            tree.change();
            frame();

            PlainWalk expected = new PlainWalk(scene);
            String when = "seed " + seed + ", frame " + frame;
            expected.check(device, when);
            if (!tree.hasWindows) {
                assertThat(director.getStats().quads() + director.getStats().culled())
                        .as(when)
                        .isEqualTo(expected.quads());
            }
            tree.checkPoses();
        }
    }
}
