package org.copra2d.desktop.audio;

import static org.copra2d.desktop.audio.Loopback.RATE;

import java.util.Arrays;

/** Measures stereo samples from the {@link Loopback}. */
final class Mix {
    static final int LEFT = 0;
    static final int RIGHT = 1;

    private final float[] samples;

    Mix(float[] samples) {
        this.samples = samples;
    }

    Mix between(double from, double to) {
        return new Mix(Arrays.copyOfRange(samples, 2 * (int) Math.round(from * RATE), 2 * (int) Math.round(to * RATE)));
    }

    /** Returns the amplitude of one frequency in a channel. */
    double level(int channel, double hertz) {
        double[] tone = fit(channel, hertz);
        return Math.hypot(tone[0], tone[1]);
    }

    /** Returns how far any sample strays from one unbroken tone, as a share of the tone's amplitude. */
    double worstError(int channel, double hertz) {
        double[] tone = fit(channel, hertz);
        double worst = 0;
        for (int i = 0; i < samples.length / 2; i++) {
            double phase = 2 * Math.PI * hertz * i / RATE;
            double expected = tone[0] * Math.sin(phase) + tone[1] * Math.cos(phase);
            worst = Math.max(worst, Math.abs(samples[2 * i + channel] - expected));
        }
        return worst / Math.hypot(tone[0], tone[1]);
    }

    double peak() {
        double peak = 0;
        for (float sample : samples) {
            peak = Math.max(peak, Math.abs(sample));
        }
        return peak;
    }

    /** Returns the seconds up to the last sample that is not quiet. */
    double length() {
        int end = samples.length;
        while (end > 0 && Math.abs(samples[end - 1]) < 0.05) {
            end--;
        }
        return end / 2.0 / RATE;
    }

    private double[] fit(int channel, double hertz) {
        int frames = samples.length / 2;
        double[] tone = new double[2];
        for (int i = 0; i < frames; i++) {
            double phase = 2 * Math.PI * hertz * i / RATE;
            tone[0] += 2 * samples[2 * i + channel] * Math.sin(phase) / frames;
            tone[1] += 2 * samples[2 * i + channel] * Math.cos(phase) / frames;
        }
        return tone;
    }
}
