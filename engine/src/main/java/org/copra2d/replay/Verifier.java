package org.copra2d.replay;

import org.copra2d.scene.Director;
import org.jspecify.annotations.Nullable;

/** Compares a replayed game with the checks of its recording. It must be given each of them, in order. */
interface Verifier {
    /** Says what differs at the end of a frame that has a check, or returns null if nothing does. */
    @Nullable
    String compare(FrameReader frame);

    static Verifier of(Director director, int format) {
        if (format == 1) {
            SceneSum sum = new SceneSum();
            return frame -> sum.of(director) == frame.checksum() ? null : "the scene is not as it was recorded";
        }
        SceneState scene = new SceneState(director);
        Sketch difference = new Sketch();
        return frame -> {
            scene.update();
            difference.fillDifference(scene.changes, frame.sketch());
            return difference.isEmpty() ? null : Diagnosis.of(scene, difference);
        };
    }
}
