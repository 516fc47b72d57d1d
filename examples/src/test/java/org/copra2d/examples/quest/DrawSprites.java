package org.copra2d.examples.quest;

import static org.copra2d.examples.quest.Pixels.INK;
import static org.copra2d.examples.quest.Sketches.color;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Draws the font, and the sheet of all that moves. The sheet is written as Aseprite exports one, with tags. */
final class DrawSprites {
    private static final String FRAME = "  {\"filename\": \"%s-%s\","
            + " \"frame\": {\"x\": %s, \"y\": %s, \"w\": %s, \"h\": %s}, \"duration\": %s}";
    private static final String TAG = "  {\"name\": \"%s\", \"from\": %s, \"to\": %s, \"direction\": \"forward\"}";

    private final Sketches sketches;
    private final Pixels sheet = new Pixels(256, 256);
    private final List<String> frames = new ArrayList<>();
    private final List<String> tags = new ArrayList<>();
    private int left;
    private int top;
    private int bottom;

    DrawSprites(Sketches sketches) {
        this.sketches = sketches;
    }

    void save(Path folder) throws IOException {
        attack("down", 90);
        attack("up", -90);
        attack("side", 0);
        tag("logo", 100, List.of(logo("EMBERWOOD")));
        for (String way : List.of("down", "up", "side")) {
            tag("stand-" + way, 100, List.of(hero(way, 0)));
            tag("walk-" + way, 110, List.of(hero(way, 1), hero(way, 2), hero(way, 3), hero(way, 0)));
        }
        List<Pixels> slime = sketches.outlined("slime");
        tag("slime", 260, slime.subList(0, 2));
        tag("slime-hop", 300, slime.subList(2, 4));
        List<Pixels> toadstool = sketches.outlined("toadstool");
        tag("toadstool", 400, toadstool.subList(0, 2));
        tag("toadstool-spit", 300, toadstool.subList(2, 4));
        for (String name : List.of("bat", "spore", "ember", "coin", "heart")) {
            tag(name, 100, sketches.outlined(name));
        }
        for (String name : List.of("leaf", "puff", "spark")) {
            tag(name, 100, sketches.frames(name));
        }
        tag("mark", 100, List.of(Pixels.of(3, 3, (x, y) -> color('w')).outlined(INK)));
        tag("shadow", 100, List.of(Pixels.oval(12, 4, Pixels.SHADOW)));

        sheet.save(folder.resolve("sprites.png"));
        Files.writeString(
                folder.resolve("sprites.json"),
                "{\"frames\": [\n" + String.join(",\n", frames)
                        + "\n],\n\"meta\": {\"image\": \"sprites.png\", \"frameTags\": [\n"
                        + String.join(",\n", tags) + "\n]}}\n");
        font().save(folder.resolve("font.png"));
    }

    private void tag(String name, int milliseconds, List<Pixels> pictures) {
        tags.add(TAG.formatted(name, frames.size(), frames.size() + pictures.size() - 1));
        for (int i = 0; i < pictures.size(); i++) {
            Pixels picture = pictures.get(i);
            if (left + picture.width > sheet.width) {
                left = 0;
                top = bottom;
            }
            sheet.draw(picture, left, top);
            frames.add(FRAME.formatted(name, i, left, top, picture.width, picture.height, milliseconds));
            left += picture.width;
            bottom = Math.max(bottom, top + picture.height);
        }
    }

    /** She is a pixel taller in the middle of a stride. */
    private Pixels hero(String way, int step) {
        Pixels legs = sketches.frames(way.equals("side") ? "legs-side" : "legs").get(step);
        return new Pixels(12, 16)
                .draw(legs, 0, 13 - step % 2)
                .draw(sketches.first("hero-" + way), 0, 1 - step % 2)
                .outlined(INK);
    }

    /** The sword sweeps through the way that she faces, in degrees clockwise from the right. */
    private void attack(String way, int degrees) {
        int[] blades = {-60, 5, 60, 75};
        int[] trails = {20, 75, 110, 35};
        tag(
                "attack-" + way,
                55,
                IntStream.range(0, blades.length)
                        .mapToObj(i -> trail(degrees + blades[i], trails[i])
                                .draw(sword(degrees + blades[i]), 0, 0)
                                .draw(hero(way, i == 0 ? 0 : 1), 17, 15))
                        .toList());
    }

    private static Pixels sword(int degrees) {
        double cos = StrictMath.cos(Math.toRadians(degrees));
        double sin = StrictMath.sin(Math.toRadians(degrees));
        return Pixels.of(46, 46, (x, y) -> {
                    double along = (x - 22.5) * cos + (y - 23.5) * sin;
                    double across = (y - 23.5) * cos - (x - 22.5) * sin;
                    if (along > 7 && along < 9 && Math.abs(across) < 2.6) {
                        return color('y');
                    }
                    return along > 4 && along < 19 && Math.abs(across) < 1.1 ? color(across > 0 ? 'w' : 'g') : 0;
                })
                .outlined(INK);
    }

    private static Pixels trail(int degrees, int length) {
        return Pixels.of(48, 48, (x, y) -> {
            double radius = StrictMath.hypot(x - 23.5, y - 24.5);
            double behind = (degrees - Math.toDegrees(StrictMath.atan2(y - 24.5, x - 23.5)) + 720) % 360 / length;
            return behind < 1 && radius < 22 && radius > 13 + 9 * behind ? color(radius > 19 ? 'w' : 'l') : 0;
        });
    }

    /** The font's letters, fattened and coloured like a flame. */
    private Pixels logo(String name) {
        Pixels shape = new Pixels(name.length() * 25 - 2, 29);
        for (int i = 0; i < name.length(); i++) {
            Pixels letter = sketches.letter(name.charAt(i));
            for (int dot = 0; dot < 25; dot++) {
                if (letter.at(dot % 5, dot / 5) != 0) {
                    shape.draw(Pixels.oval(6, 7, INK), 25 * i + dot % 5 * 4, dot / 5 * 5);
                }
            }
        }
        return Pixels.of(shape.width, shape.height, (x, y) -> {
                    if (shape.at(x, y) == 0) {
                        return shape.at(x, y - 2) == 0 ? 0 : color('R');
                    }
                    int band = y + (x + y) % 2 * 2;
                    return color(shape.at(x, y - 1) == 0 && y < 9 ? 'w' : band < 13 ? 'y' : band < 23 ? 'o' : 'r');
                })
                .outlined(INK)
                .outlined(INK);
    }

    /** Cells of 7 by 8, from the space on. */
    private Pixels font() {
        Pixels font = new Pixels(16 * 7, 4 * 8);
        for (int i = 0; i < 64; i++) {
            Pixels letter = sketches.letter((char) (' ' + i));
            Pixels backing = Pixels.of(5, 6, (x, y) -> (letter.at(x, y) | letter.at(x, y - 1)) == 0 ? 0 : INK);
            font.draw(backing.draw(letter, 0, 0).outlined(INK), i % 16 * 7, i / 16 * 8);
        }
        return font;
    }
}
