package org.copra2d.examples.art;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * A mono track to which notes are added, the same each time. Times are in seconds and pitches in hertz. Every note
 * starts and ends at silence, and what runs past the track's end comes round to its start, so a tune loops with no seam.
 */
public final class Synth {
    /** Samples a second. */
    public static final int RATE = 22_050;

    private static final double ATTACK = 0.004;
    private static final int WAV_HEADER = 44;

    private final double[] samples;

    /** Makes a silent track. */
    public Synth(double seconds) {
        samples = new double[count(seconds)];
    }

    /** Returns the pitch of a MIDI note: 60 is middle C, and a step is a semitone. */
    public static double hertz(int note) {
        return 440 * StrictMath.pow(2, (note - 69) / 12.0);
    }

    /** Adds a note that is struck and dies away. */
    public Synth pluck(Wave wave, double start, double seconds, double pitch, double volume) {
        return sweep(wave, start, seconds, pitch, pitch, volume);
    }

    /** Adds a struck note that glides from one pitch to another: a shot, a drum or, as noise, a blast. */
    public Synth sweep(Wave wave, double start, double seconds, double from, double to, double volume) {
        return add(wave, start, seconds, from, to, volume, ATTACK);
    }

    /** Adds a note that swells and fades. */
    public Synth swell(Wave wave, double start, double seconds, double pitch, double volume) {
        return add(wave, start, seconds, pitch, pitch, volume, seconds / 3);
    }

    /** Adds three echoes of all that is there so far, each {@code share} as loud as the one before. */
    public Synth echo(double delay, double share) {
        double[] dry = samples.clone();
        for (int echo = 1; echo <= 3; echo++) {
            double volume = StrictMath.pow(share, echo);
            for (int i = 0; i < dry.length; i++) {
                samples[(i + echo * count(delay)) % dry.length] += volume * dry[i];
            }
        }
        return this;
    }

    /** Returns a 16-bit WAV file whose loudest sample is {@code peak}, a share of full scale from 0 to 1. */
    public byte[] toWav(double peak) {
        double loudest = Arrays.stream(samples).map(Math::abs).max().orElse(0);
        if (loudest == 0 || !(peak > 0 && peak <= 1)) {
            throw new IllegalArgumentException("a track whose peak is " + loudest + " cannot be given peak " + peak);
        }
        ByteBuffer wav = ByteBuffer.allocate(WAV_HEADER + 2 * samples.length).order(ByteOrder.LITTLE_ENDIAN);
        wav.put("RIFF".getBytes(StandardCharsets.US_ASCII)).putInt(wav.capacity() - 8);
        wav.put("WAVEfmt ".getBytes(StandardCharsets.US_ASCII)).putInt(16);
        // Integer samples, one channel, the rates in samples and in bytes, and a sample's bytes and bits.
        wav.putShort((short) 1).putShort((short) 1).putInt(RATE).putInt(2 * RATE);
        wav.putShort((short) 2).putShort((short) 16);
        wav.put("data".getBytes(StandardCharsets.US_ASCII)).putInt(2 * samples.length);
        for (double sample : samples) {
            wav.putShort((short) Math.round(sample / loudest * peak * Short.MAX_VALUE));
        }
        return wav.array();
    }

    /** Writes {@link #toWav}. */
    public void saveWav(Path file, double peak) throws IOException {
        Files.write(file, toWav(peak));
    }

    /** Writes Ogg Vorbis. It needs {@code oggenc}, from vorbis-tools. */
    public void saveOgg(Path file, double peak) throws IOException, InterruptedException {
        Process encoder = new ProcessBuilder("oggenc", "--quiet", "--quality=4", "--serial=1", "--output=" + file, "-")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (var input = encoder.getOutputStream()) {
            input.write(toWav(peak));
        }
        if (encoder.waitFor() != 0) {
            throw new IOException("oggenc could not write " + file);
        }
    }

    private Synth add(Wave wave, double start, double seconds, double from, double to, double volume, double attack) {
        int length = count(seconds);
        double cycles = 0;
        for (int i = 0; i < length; i++) {
            double time = (double) i / RATE;
            double fall = (seconds - time) / (seconds - attack);
            double level = time < attack ? time / attack : fall * fall;
            samples[(count(start) + i) % samples.length] += volume * level * wave.at(cycles);
            cycles += from * StrictMath.pow(to / from, time / seconds) / RATE;
        }
        return this;
    }

    private static int count(double seconds) {
        return (int) Math.round(seconds * RATE);
    }
}
