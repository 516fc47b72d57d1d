package org.copra2d.examples.snake;

import static org.copra2d.examples.art.Synth.hertz;
import static org.copra2d.examples.art.Wave.NOISE;
import static org.copra2d.examples.art.Wave.SINE;
import static org.copra2d.examples.art.Wave.TRIANGLE;

import java.io.IOException;
import java.nio.file.Path;
import org.copra2d.examples.art.Synth;
import org.copra2d.examples.art.Wave;

/** The snake's sounds, as if on a toy marimba. Notes are MIDI numbers. */
final class Compose {
    private static final Wave MARIMBA = Wave.harmonics(1, 0, 0, 0.22);
    private static final double BEAT = 0.5;

    /** For each bar of four beats, its bass note and then its eighths, in which 0 is a rest. */
    private static final int[][] BARS = {
        {48, 76, 0, 79, 76, 72, 0, 67, 69},
        {53, 72, 0, 69, 72, 77, 0, 0, 76},
        {55, 74, 0, 71, 74, 79, 77, 76, 74},
        {48, 76, 0, 72, 0, 67, 0, 0, 0},
        {45, 76, 0, 81, 79, 76, 0, 72, 74},
        {53, 77, 0, 72, 77, 81, 0, 0, 79},
        {55, 79, 77, 74, 71, 67, 0, 71, 74},
        {48, 72, 0, 67, 0, 72, 0, 0, 0}
    };

    private Compose() {}

    static void save(Path folder) throws IOException, InterruptedException {
        new Synth(0.2)
                .sweep(NOISE, 0, 0.05, 3000, 1200, 0.5)
                .sweep(SINE, 0.02, 0.07, 300, 520, 0.8)
                .pluck(MARIMBA, 0.06, 0.14, hertz(72), 1)
                .saveWav(folder.resolve("eat.wav"), 0.3);
        new Synth(0.04).sweep(SINE, 0, 0.04, 380, 300, 1).saveWav(folder.resolve("turn.wav"), 0.07);
        new Synth(0.12).pluck(MARIMBA, 0, 0.12, hertz(79), 1).saveWav(folder.resolve("blip.wav"), 0.2);
        Synth cake = new Synth(0.4);
        int[] notes = {72, 76, 79, 84, 88};
        for (int i = 0; i < notes.length; i++) {
            cake.pluck(MARIMBA, 0.05 * i, 0.2, hertz(notes[i]), 1);
        }
        cake.saveWav(folder.resolve("cake.wav"), 0.3);
        new Synth(0.6)
                .sweep(SINE, 0, 0.16, 190, 55, 1)
                .sweep(NOISE, 0, 0.07, 900, 300, 0.5)
                .sweep(TRIANGLE, 0.12, 0.48, 620, 180, 0.4)
                .saveWav(folder.resolve("bump.wav"), 0.4);
        tune().saveOgg(folder.resolve("tune.ogg"), 0.2);
    }

    /** The second eighth of each beat comes late, which makes it swing. */
    private static Synth tune() {
        Synth tune = new Synth(4 * BEAT * BARS.length);
        for (int beat = 0; beat < 4 * BARS.length; beat++) {
            int[] bar = BARS[beat / 4];
            double start = beat * BEAT;
            for (int half = 0; half < 2; half++) {
                int note = bar[1 + beat % 4 * 2 + half];
                if (note != 0) {
                    tune.pluck(MARIMBA, start + 0.62 * BEAT * half, 0.45, hertz(note), 0.5);
                }
            }
            if (beat % 2 == 0) {
                tune.pluck(TRIANGLE, start, 0.55, hertz(bar[0] - (beat % 4 == 2 ? 5 : 0)), 0.6);
            } else {
                tune.pluck(SINE, start, 0.2, hertz(bar[0] + 7), 0.2)
                        .pluck(SINE, start, 0.2, hertz(bar[0] + 12), 0.2)
                        .pluck(NOISE, start, 0.04, 4000, 0.05);
            }
        }
        return tune;
    }
}
