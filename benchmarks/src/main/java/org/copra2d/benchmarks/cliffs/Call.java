package org.copra2d.benchmarks.cliffs;

import java.util.function.IntConsumer;
import org.copra2d.scene.Director;

/**
 * Something that a game does in a crowded scene.
 *
 * @param wholeCrowd whether it concerns every node, so that it is made once a frame and its cost is given for each node
 */
record Call(String name, boolean wholeCrowd, Builder builder) {
    /** Sets the scene. */
    interface Builder {
        /** Has the Director run a crowd, and returns what makes a given number of calls. */
        IntConsumer build(Director director, int size);
    }
}
