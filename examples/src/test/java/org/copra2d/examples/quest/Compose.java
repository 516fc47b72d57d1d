package org.copra2d.examples.quest;

import static org.copra2d.examples.art.Synth.hertz;
import static org.copra2d.examples.art.Wave.NOISE;
import static org.copra2d.examples.art.Wave.SAW;
import static org.copra2d.examples.art.Wave.SINE;
import static org.copra2d.examples.art.Wave.SQUARE;
import static org.copra2d.examples.art.Wave.TRIANGLE;

import java.io.IOException;
import java.nio.file.Path;
import org.copra2d.examples.art.Synth;

/** The quest's sounds. Notes are MIDI numbers. */
final class Compose {
    private static final double EIGHTH = 0.21;

    /** A jig in D Dorian: bars of six eighths, in which 0 lets the last note ring on. */
    private static final int[][] MELODY = {
        {74, 0, 69, 74, 76, 77}, {76, 0, 72, 67, 0, 72}, {74, 0, 69, 74, 77, 81}, {79, 0, 0, 71, 0, 0},
        {77, 0, 81, 84, 0, 81}, {79, 0, 76, 72, 0, 76}, {74, 0, 71, 67, 71, 74}, {76, 0, 0, 69, 0, 0},
        {81, 0, 0, 77, 79, 81}, {79, 0, 0, 76, 77, 79}, {77, 0, 74, 69, 0, 74}, {71, 74, 79, 83, 0, 0},
        {84, 0, 81, 77, 0, 81}, {79, 0, 76, 72, 74, 76}, {74, 0, 71, 69, 0, 72}, {74, 0, 0, 0, 0, 0}
    };

    /** Each bar's root. */
    private static final int[] BASS = {50, 48, 50, 43, 53, 48, 43, 45, 53, 48, 50, 43, 53, 48, 43, 50};

    private Compose() {}

    static void save(Path folder) throws IOException, InterruptedException {
        new Synth(0.14).sweep(NOISE, 0, 0.14, 900, 4200, 1).saveWav(folder.resolve("swing.wav"), 0.12);
        new Synth(0.16)
                .pluck(NOISE, 0, 0.07, 5200, 1)
                .pluck(NOISE, 0.05, 0.11, 3400, 0.7)
                .saveWav(folder.resolve("cut.wav"), 0.14);
        new Synth(0.12)
                .sweep(SQUARE, 0, 0.12, 380, 110, 1)
                .pluck(NOISE, 0, 0.05, 2400, 0.8)
                .saveWav(folder.resolve("hit.wav"), 0.24);
        new Synth(0.28)
                .sweep(NOISE, 0, 0.28, 1800, 200, 1)
                .sweep(SINE, 0, 0.16, 260, 900, 0.8)
                .saveWav(folder.resolve("poof.wav"), 0.22);
        new Synth(0.25).sweep(SAW, 0, 0.25, 520, 130, 1).saveWav(folder.resolve("ouch.wav"), 0.3);
        new Synth(0.1).sweep(SINE, 0, 0.1, 240, 720, 1).saveWav(folder.resolve("spit.wav"), 0.16);
        chime(0.05, 86, 93).saveWav(folder.resolve("pickup.wav"), 0.15);
        chime(0.08, 74, 78, 81, 86, 90).saveWav(folder.resolve("ember.wav"), 0.25);
        chime(0.15, 62, 69, 74, 78, 76, 81, 86, 90, 86).saveOgg(folder.resolve("won.ogg"), 0.3);
        chime(0.26, 69, 65, 64, 62, 50).saveOgg(folder.resolve("lost.ogg"), 0.3);
        tune().saveOgg(folder.resolve("tune.ogg"), 0.24);
    }

    private static Synth chime(double step, int... notes) {
        Synth chime = new Synth(step * (notes.length + 3));
        for (int i = 0; i < notes.length; i++) {
            chime.pluck(TRIANGLE, i * step, 4 * step, hertz(notes[i]), 1);
        }
        return chime;
    }

    private static Synth tune() {
        Synth tune = new Synth(6 * MELODY.length * EIGHTH);
        int[] harp = {0, 7, 12, 19, 12, 7};
        for (int step = 0; step < 6 * MELODY.length; step++) {
            int note = MELODY[step / 6][step % 6];
            if (note != 0) {
                tune.pluck(TRIANGLE, step * EIGHTH, 0.8, hertz(note), 0.5);
            }
            tune.pluck(SQUARE, step * EIGHTH, 0.3, hertz(BASS[step / 6] + harp[step % 6]), 0.13);
        }
        tune.echo(2 * EIGHTH, 0.2);
        for (int beat = 0; beat < 2 * MELODY.length; beat++) {
            tune.pluck(TRIANGLE, 3 * beat * EIGHTH, 0.7, hertz(BASS[beat / 2] - 5 * (beat % 2)), 0.45);
            tune.pluck(NOISE, (3 * beat + 2) * EIGHTH, 0.05, 5000, 0.06);
        }
        return tune;
    }
}
