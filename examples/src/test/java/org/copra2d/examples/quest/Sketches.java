package org.copra2d.examples.quest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Pixel art that is typed: a name, and under it the frames side by side, with a letter for each pixel's colour. */
final class Sketches {
    private static final String LETTERS = "kwsSrRoybBgGdluUpPfeEF";
    private static final int[] COLORS = {
        0x2A1F33, 0xFFF8E8, 0xF7CFA4, 0xD9986F, 0xE5483F, 0xA12D42, 0xF7903D, 0xFFDB5E, 0x94603C, 0x5A3832, 0xC3C8D2,
        0x8A91AA, 0x585C7C, 0xAEF0F7, 0x52B4EE, 0x3470C4, 0xB26BD6, 0x6C3F9A, 0xB4DE6A, 0x58A846, 0x3B8444, 0x4F9848
    };

    private final Map<String, List<Pixels>> frames = new HashMap<>();

    Sketches(Path file) throws IOException {
        for (String sketch : Files.readString(file).split("\\R\\R", -1)) {
            List<String> lines = sketch.lines().toList();
            List<String> rows = lines.subList(1, lines.size());
            int width = (rows.get(0) + " ").indexOf(' ');
            List<Pixels> all = new ArrayList<>();
            for (int start = 0; start < rows.get(0).length(); start += width + 1) {
                int left = start;
                all.add(Pixels.of(
                        width, rows.size(), (x, y) -> color(rows.get(y).charAt(left + x))));
            }
            frames.put(lines.get(0), all);
        }
    }

    static int color(char letter) {
        return letter == '.' ? 0 : 0xFF000000 | COLORS[LETTERS.indexOf(letter)];
    }

    List<Pixels> frames(String name) {
        return Objects.requireNonNull(frames.get(name), name);
    }

    Pixels first(String name) {
        return frames(name).get(0);
    }

    List<Pixels> outlined(String name) {
        return frames(name).stream().map(frame -> frame.outlined(Pixels.INK)).toList();
    }

    /** Returns a character of the font. Those sketches are named for the characters that they hold. */
    Pixels letter(char letter) {
        for (String name : List.of("ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "0123456789!,.")) {
            if (name.indexOf(letter) >= 0) {
                return frames(name).get(name.indexOf(letter));
            }
        }
        return new Pixels(5, 5);
    }
}
