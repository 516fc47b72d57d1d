package org.copra2d.examples.shooter;

import static org.copra2d.examples.art.Synth.hertz;
import static org.copra2d.examples.art.Wave.NOISE;
import static org.copra2d.examples.art.Wave.SAW;
import static org.copra2d.examples.art.Wave.SINE;
import static org.copra2d.examples.art.Wave.SQUARE;
import static org.copra2d.examples.art.Wave.TRIANGLE;

import java.io.IOException;
import java.nio.file.Path;
import org.copra2d.examples.art.Synth;

/** The shooter's sounds. The more often one is heard, the quieter it is. Notes are MIDI numbers. */
final class Compose {
    private static final double EIGHTH = 0.25;
    private static final double BAR = 8 * EIGHTH;

    /** A minor, F, C and G, each as a bass note and three above it. */
    private static final int[][] CHORDS = {{45, 57, 60, 64}, {41, 57, 60, 65}, {48, 55, 60, 64}, {43, 55, 59, 62}};

    /** Eight bars of eighths, in which 0 lets the last note ring on. */
    private static final int[][] MELODY = {
        {76, 0, 0, 74, 72, 0, 69, 0},
        {72, 0, 0, 74, 77, 0, 76, 0},
        {76, 0, 0, 72, 67, 0, 72, 0},
        {74, 0, 0, 0, 0, 0, 71, 74},
        {76, 0, 0, 79, 81, 0, 76, 0},
        {77, 0, 0, 76, 72, 0, 69, 0},
        {72, 0, 0, 76, 79, 0, 76, 0},
        {74, 0, 0, 72, 71, 0, 0, 0}
    };

    private Compose() {}

    static void save(Path folder) throws IOException, InterruptedException {
        new Synth(0.12).sweep(TRIANGLE, 0, 0.12, 1300, 330, 1).saveWav(folder.resolve("shot.wav"), 0.08);
        new Synth(0.06)
                .sweep(NOISE, 0, 0.04, 2600, 1200, 0.7)
                .sweep(SINE, 0, 0.06, 420, 260, 1)
                .saveWav(folder.resolve("hit.wav"), 0.1);
        blast(0.45).saveWav(folder.resolve("blast.wav"), 0.24);
        blast(0.9).sweep(SAW, 0, 0.8, 440, 55, 0.6).saveWav(folder.resolve("crash.wav"), 0.34);
        chime(0.06, 72, 76, 79, 84).saveWav(folder.resolve("triple-shot.wav"), 0.22);
        chime(0.11, 81, 76, 69, 64).saveWav(folder.resolve("bullet-time.wav"), 0.22);
        new Synth(0.08).sweep(TRIANGLE, 0, 0.08, 660, 880, 1).saveWav(folder.resolve("click.wav"), 0.14);
        alarm().saveWav(folder.resolve("alarm.wav"), 0.18);
        tune().saveOgg(folder.resolve("tune.ogg"), 0.28);
    }

    private static Synth blast(double seconds) {
        return new Synth(seconds).sweep(NOISE, 0, seconds, 1500, 110, 1).sweep(SINE, 0, seconds / 2, 130, 45, 0.8);
    }

    private static Synth chime(double step, int... notes) {
        Synth chime = new Synth(step * (notes.length + 3));
        for (int i = 0; i < notes.length; i++) {
            chime.pluck(TRIANGLE, i * step, 4 * step, hertz(notes[i]), 1);
        }
        return chime;
    }

    private static Synth alarm() {
        Synth alarm = new Synth(1.15);
        for (int i = 0; i < 4; i++) {
            alarm.swell(SQUARE, i * EIGHTH, 0.4, hertz(i % 2 == 0 ? 69 : 64), 1);
        }
        return alarm;
    }

    /** The bass and the drums come after the echo, so that they stay dry. */
    private static Synth tune() {
        Synth tune = new Synth(MELODY.length * BAR);
        for (int step = 0; step < 8 * MELODY.length; step++) {
            int note = MELODY[step / 8][step % 8];
            if (note != 0) {
                tune.pluck(TRIANGLE, step * EIGHTH, 0.9, hertz(note), 0.5);
            }
            tune.pluck(SQUARE, step * EIGHTH, 0.22, hertz(chordAt(step)[1 + step % 8 % 3]), 0.14);
        }
        tune.echo(1.5 * EIGHTH, 0.3);
        for (int step = 0; step < 8 * MELODY.length; step++) {
            double start = step * EIGHTH;
            int[] chord = chordAt(step);
            tune.pluck(SAW, start, 0.3, hertz(chord[0] + (step % 4 == 3 ? 12 : 0)), 0.42);
            if (step % 2 == 0) {
                tune.sweep(SINE, start, 0.15, 130, 42, 0.5);
            } else {
                tune.pluck(NOISE, start, 0.05, 5000, 0.09);
            }
            for (int voice = 1; voice <= 3 && step % 8 == 0; voice++) {
                tune.swell(SINE, start, 1.3 * BAR, hertz(chord[voice]), 0.11);
            }
        }
        return tune;
    }

    private static int[] chordAt(int step) {
        return CHORDS[step / 8 % CHORDS.length];
    }
}
