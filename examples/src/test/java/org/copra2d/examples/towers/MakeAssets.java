package org.copra2d.examples.towers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.copra2d.examples.art.Synth;
import org.copra2d.examples.art.Wave;

/**
 * Makes all of the game's pictures and sounds, the same each time. Run it from the repository's root:
 *
 * <pre>
 * mvn -q -Dquick -pl examples -am test-compile
 * java -cp examples/target/quick/test-classes:examples/target/quick/classes:engine/target/quick/classes \
 *     org.copra2d.examples.towers.MakeAssets
 * </pre>
 */
final class MakeAssets {
    private static final Path RESOURCES = Path.of("examples/src/main/resources");
    private static final Path FOLDER = RESOURCES.resolve("towers");
    private static final Pattern FRAME = Pattern.compile("<key>(\\S+\\.png)</key>(.*?)</dict>", Pattern.DOTALL);
    private static final Pattern NUMBER = Pattern.compile("-?[\\d.]+");

    private MakeAssets() {}

    public static void main(String[] arguments) throws IOException {
        System.setProperty("java.awt.headless", "true");
        new DrawSprites().all().save(FOLDER, "sprites");
        toJson(FOLDER.resolve("sprites.plist"), FOLDER.resolve("sprites.json"));
        new DrawMap().draw().saveJpeg(FOLDER.resolve("map.jpg"), 0.88f);

        save(Art.Cue.ARROW, 0.12, new Synth(0.1).sweep(Wave.NOISE, 0, 0.1, 3500, 900, 1));
        save(
                Art.Cue.BOOM,
                0.3,
                new Synth(0.4).sweep(Wave.NOISE, 0, 0.4, 700, 70, 1).sweep(Wave.SINE, 0, 0.25, 130, 45, 1));
        save(Art.Cue.FROST, 0.1, tune(Wave.SINE, 0.04, 96, 91, 100, 95));
        save(Art.Cue.COIN, 0.14, tune(Wave.TRIANGLE, 0.06, 84, 91));
        save(
                Art.Cue.BUILD,
                0.35,
                new Synth(0.25).sweep(Wave.TRIANGLE, 0, 0.1, 320, 140, 1).sweep(Wave.TRIANGLE, 0.12, 0.1, 420, 190, 1));
        save(Art.Cue.HORN, 0.28, new Synth(1).swell(Wave.SAW, 0, 0.3, 196, 1).swell(Wave.SAW, 0.22, 0.75, 294, 1));
        save(Art.Cue.BREACH, 0.35, new Synth(0.4).sweep(Wave.SQUARE, 0, 0.4, 220, 80, 1));
        save(Art.Cue.VICTORY, 0.4, tune(Wave.SQUARE, 0.14, 67, 72, 76, 79, 76, 79, 84));
        save(Art.Cue.DEFEAT, 0.4, tune(Wave.TRIANGLE, 0.26, 67, 63, 60, 55));
    }

    private static Synth tune(Wave wave, double beat, int... notes) {
        Synth synth = new Synth(beat * (notes.length + 3));
        for (int i = 0; i < notes.length; i++) {
            synth.pluck(wave, i * beat, 3 * beat, Synth.hertz(notes[i]), 1);
        }
        return synth;
    }

    private static void save(Art.Cue cue, double peak, Synth sound) throws IOException {
        sound.saveWav(RESOURCES.resolve(cue.file()), peak);
    }

    /** Replaces the packer's property list by the same frames in TexturePacker's JSON. */
    private static void toJson(Path plist, Path json) throws IOException {
        String frames = FRAME.matcher(Files.readString(plist))
                .results()
                .map(MakeAssets::toJson)
                .collect(Collectors.joining(",\n"));
        Files.writeString(json, "{\"frames\": {\n" + frames + "\n},\n\"meta\": {\"image\": \"sprites.png\"}}\n");
        Files.delete(plist);
    }

    private static String toJson(MatchResult frame) {
        double[] n = NUMBER.matcher(frame.group(2))
                .results()
                .mapToDouble(number -> Double.parseDouble(number.group()))
                .toArray();
        // The numbers are the place in the sheet, the offset between middles with y up, and the untrimmed size.
        return String.format(
                Locale.ROOT,
                """
                "%1$s": {"frame": {"x": %2$.0f, "y": %3$.0f, "w": %4$.0f, "h": %5$.0f}, "rotated": false, "trimmed": true,
                  "spriteSourceSize": {"x": %6$.0f, "y": %7$.0f, "w": %4$.0f, "h": %5$.0f}, \
                "sourceSize": {"w": %8$.0f, "h": %9$.0f}}""",
                frame.group(1),
                n[0],
                n[1],
                n[2],
                n[3],
                (n[6] - n[2]) / 2 + n[4],
                (n[7] - n[3]) / 2 - n[5],
                n[6],
                n[7]);
    }
}
