package org.copra2d.examples.quest;

import static org.copra2d.examples.quest.Pixels.INK;
import static org.copra2d.examples.quest.Pixels.SHADOW;
import static org.copra2d.examples.quest.Pixels.chance;
import static org.copra2d.examples.quest.Sketches.color;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Draws the two tilesets. A terrain is a row of 16 tiles, one for each choice of the corners that it covers: 1 is the top
 * left, 2 the top right, 4 the bottom left and 8 the bottom right.
 */
final class DrawTiles {
    // The ids of terrain.tsx. Water has four rows, one for each frame.
    static final int WATER = 0;
    static final int MOSS = 64;
    static final int ROAD = 80;
    static final int PAVING = 96;
    static final int GRASS = 112;
    static final int FLOWERS = 116;
    static final int BRIDGE = 120;
    static final int LILY = 122;
    static final int STUBBLE = 123;
    static final int TALL_GRASS = 124;
    static final int BUSH = 128;
    static final int ROCK = 129;
    static final int WALL = 130;
    static final int FOOTING = 132;

    /** The tiles of props.tsx, which stand up and can be walked behind. */
    enum Prop {
        OAK(0),
        MAPLE(1),
        PINE(2),
        PILLAR(3),
        BROKEN_PILLAR(4),
        BEACON(5),
        TENT(6),
        CAMPFIRE(7);

        final int id;

        Prop(int id) {
            this.id = id;
        }
    }

    private static final int LAWN = 0xFF74B852;
    private static final int[] OAK = {0xFF1F4A3C, 0xFF2C6B42, 0xFF3F8F45, 0xFF62B04C, 0xFF9BD465};
    private static final int[] MAPLE = {0xFF5C2838, 0xFFA03C38, 0xFFD5602F, 0xFFF09038, 0xFFFFC95C};
    private static final int[] PINE = {0xFF15323C, 0xFF1D4F4C, 0xFF286C58, 0xFF3C8C62, 0xFF68B074};
    private static final int[] HEDGE = {0xFF24502E, 0xFF3E8034, 0xFF6CAC38, 0xFFA2D248, 0xFFD8F078};

    // The middles of the clumps of leaves, from the back to the front.
    private static final int[][] CROWN = {{15, 7}, {8, 12}, {22, 11}, {10, 24}, {20, 24}, {7, 20}, {23, 19}, {15, 16}};
    private static final int[][] SHRUB = {{7, 4}, {4, 8}, {10, 8}, {7, 9}};

    private final Sketches sketches;
    private final Pixels terrain = new Pixels(256, 144);

    DrawTiles(Sketches sketches) {
        this.sketches = sketches;
    }

    void save(Path folder) throws IOException {
        drawTerrain();
        terrain.save(folder.resolve("terrain.png"));
        Files.writeString(folder.resolve("terrain.tsx"), terrainTileset());
        props().save(folder.resolve("props.png"));
        Files.writeString(folder.resolve("props.tsx"), """
                <?xml version="1.0" encoding="UTF-8"?>
                <tileset version="1.8" name="props" tilewidth="32" tileheight="48" tilecount="8" columns="8" objectalignment="bottom">
                 <tileoffset x="0" y="6"/>
                 <image source="props.png" width="256" height="48"/>
                </tileset>
                """);
    }

    private void drawTerrain() {
        for (int corners = 0; corners < 16; corners++) {
            for (int frame = 0; frame < 4; frame++) {
                put(WATER + 16 * frame + corners, water(corners, frame));
            }
            put(MOSS + corners, moss(corners));
            put(ROAD + corners, road(corners));
            put(PAVING + corners, paving(corners));
        }
        for (int i = 0; i < 4; i++) {
            put(GRASS + i, Pixels.of(16, 16, (x, y) -> LAWN).draw(tufts(i, 0xFF5EA44A, 0xFF8FCB5E), 0, 0));
            put(FLOWERS + i, sketches.frames("flowers").get(i));
        }
        put(BRIDGE, bridge(0));
        put(BRIDGE + 1, bridge(16));
        put(LILY, sketches.first("lily"));
        put(TALL_GRASS, sketches.first("tall-grass"));
        put(STUBBLE, sketches.frames("tall-grass").get(1));
        put(BUSH, standing(16, 16, leaves(14, 13, 4, SHRUB, HEDGE)));
        put(ROCK, standing(16, 16, sketches.outlined("rock").get(0)));
        put(WALL, wall(16));
        put(WALL + 1, wall(6));
        put(FOOTING, new Pixels(16, 16).draw(Pixels.oval(16, 8, SHADOW), 0, 7));
    }

    private void put(int id, Pixels tile) {
        terrain.draw(tile, id % 16 * 16, id / 16 * 16);
    }

    /** Returns how far a pixel is inside a terrain, from 0 to 1, with a wobble that meets the next tile's. */
    private static double cover(int corners, int x, int y) {
        double right = (x + 0.5) / 16;
        double down = (Math.max(0, y) + 0.5) / 16;
        double above = (corners & 1) * (1 - right) + (corners >> 1 & 1) * right;
        double below = (corners >> 2 & 1) * (1 - right) + (corners >> 3 & 1) * right;
        double wobble = StrictMath.sin(x * Math.PI / 4) + StrictMath.sin(y * Math.PI / 4 + 1);
        return above * (1 - down) + below * down + 0.025 * wobble;
    }

    /** The tile with no corners is open water with a ripple. */
    private static Pixels water(int corners, int frame) {
        int swell = frame == 3 ? 1 : frame;
        return Pixels.of(16, 16, (x, y) -> {
            if (corners == 0) {
                boolean crest = y == 5 && Math.abs(x - 4 - frame) <= swell;
                boolean trough = y == 12 && Math.abs(x - 9 - frame) <= 2 - swell;
                return crest ? 0xFFAEE6F2 : trough ? 0xFF5CB4DC : 0xFF3A8CCB;
            }
            double here = cover(corners, x, y);
            // The bank is seen from the south, so the water begins lower than the grass ends.
            double depth = Math.min(here, cover(corners, x, y - 4));
            if (here < 0.28) {
                return here < 0.2 ? LAWN : 0xFF4C9046;
            } else if (depth < 0.28) {
                return cover(corners, x, y - 1) < 0.28 || x % 5 == 0 ? 0xFF6E4638 : 0xFF9C6A44;
            }
            return depth < 0.34 + 0.04 * swell ? 0xFFE4F8F4 : depth < 0.62 + 0.03 * swell ? 0xFF5CB4DC : 0xFF3A8CCB;
        });
    }

    private static Pixels moss(int corners) {
        Pixels tufts = tufts(2, 0xFF4C9046, 0xFF6CB050);
        return Pixels.of(16, 16, (x, y) -> {
            boolean inside = cover(corners, x, y) + 0.3 * chance(x, y / 2, 1) > 0.65;
            return !inside ? 0 : tufts.at(x, y) != 0 ? tufts.at(x, y) : 0xFF5EA44A;
        });
    }

    private static Pixels road(int corners) {
        return Pixels.of(16, 16, (x, y) -> {
            double inside = cover(corners, x, y) + 0.1 * chance(x, y / 2, 2);
            double grit = chance(x / 2, y, corners);
            if (inside < 0.6) {
                return inside < 0.42 ? 0 : inside < 0.5 ? 0xFF5EA44A : 0xFFC09A5E;
            }
            return grit < 0.03 ? 0xFFC8A468 : grit > 0.97 ? 0xFFF0DAA0 : 0xFFE0C080;
        });
    }

    /** Whole slabs of 8 by 8, a quarter of the tile for each corner. */
    private static Pixels paving(int corners) {
        return Pixels.of(16, 16, (x, y) -> {
            if ((corners >> (x / 8 + y / 8 * 2) & 1) == 0) {
                return 0;
            } else if (x % 8 == 7 || y % 8 == 7) {
                return chance(x, y, corners) < 0.3 ? 0xFF6C9860 : 0xFF868C94;
            }
            boolean lit = y % 8 == 0 || chance(x, y, corners) < 0.04;
            return lit ? 0xFFC8C8BE : (x / 8 + y / 8) % 2 == 0 ? 0xFFB2B4B0 : 0xFFA6AAAA;
        });
    }

    private static Pixels tufts(int count, int dark, int light) {
        Pixels tufts = new Pixels(16, 16);
        for (int i = 0; i < count; i++) {
            int shade = i == 1 ? light : dark;
            Pixels tuft = Pixels.of(3, 2, (x, y) -> (x == 1) == (y == 1) ? shade : 0);
            tufts.draw(tuft, (int) (13 * chance(i, count, 3)), (int) (14 * chance(i, count, 4)));
        }
        return tufts;
    }

    /** One half of a bridge that is two tiles wide. */
    private static Pixels bridge(int top) {
        return Pixels.of(16, 16, (x, row) -> {
            int y = top + row;
            boolean post = x >= 6 && x < 9 && (y < 6 || y > 24);
            if (y == 0 || y == 31 || (!post && (y == 4 || y > 28))) {
                return color('B');
            } else if (post || y < 4 || y > 25) {
                return post ? 0xFF7A4A36 : y == 1 || y == 26 ? 0xFFE0B070 : color('b');
            }
            return x % 4 == 3 ? color('b') : x / 4 % 2 == 0 ? 0xFFC8925A : 0xFFBC8450;
        });
    }

    /** A wall's top, and from that row down its face. */
    private static Pixels wall(int face) {
        return Pixels.of(16, 16, (x, y) -> {
            if (y < face) {
                boolean joint = x == 0 || x == 15 || y % 8 == 7 || (face < 16 && y == 0);
                return color(joint ? 'd' : chance(x / 2, y / 2, face) < 0.1 ? 'e' : y % 8 == 1 ? 'w' : 'g');
            }
            boolean joint = (y - face) % 3 == 2 || (x + (y - face) / 3 * 4) % 8 == 0;
            return color(y == 15 ? 'k' : joint ? 'd' : 'G');
        });
    }

    private Pixels props() {
        List<Pixels> props = List.of(
                tree(leaves(30, 31, 7, CROWN, OAK)),
                tree(leaves(30, 31, 7, CROWN, MAPLE)),
                tree(pine()),
                sketches.outlined("pillar").get(0),
                sketches.outlined("pillar").get(1),
                sketches.outlined("beacon").get(0),
                sketches.outlined("tent").get(0),
                sketches.outlined("campfire").get(0));
        Pixels sheet = new Pixels(32 * props.size(), 48);
        for (int i = 0; i < props.size(); i++) {
            sheet.draw(standing(32, 48, props.get(i)), 32 * i, 0);
        }
        return sheet;
    }

    /** Puts a picture at the bottom of a cell, on its shadow. */
    private static Pixels standing(int width, int height, Pixels picture) {
        int left = (width - picture.width) / 2;
        return new Pixels(width, height)
                .draw(Pixels.oval(picture.width, 8, SHADOW), left, height - 8)
                .draw(picture, left, height - 1 - picture.height);
    }

    private static Pixels tree(Pixels crown) {
        Pixels trunk = Pixels.of(10, 14, (x, y) -> {
            boolean wood = Math.abs(x - 4.5) < Math.max(3, y - 8);
            return wood ? color(y < 7 || x > 5 || (x == 3 && y % 4 > 1) ? 'B' : 'b') : 0;
        });
        return new Pixels(32, 47).draw(trunk.outlined(INK), 10, 29).draw(crown, 0, 36 - crown.height);
    }

    /** Clumps that overlap, lit from the top left. The shades go from the outline's to the lightest. */
    private static Pixels leaves(int width, int height, int radius, int[][] clumps, int[] shades) {
        Pixels crown = new Pixels(width, height);
        for (int[] at : clumps) {
            double light = 4.5 - 0.7 * at[0] / width - 1.9 * at[1] / height;
            Pixels clump = Pixels.of(width, height, (x, y) -> {
                double across = (x + 0.5 - at[0]) / radius;
                double down = (y + 0.5 - at[1]) / radius;
                double ragged = 0.8 * chance((x + y % 2) / 2, y, at[0]) - 0.4;
                double fromLight = StrictMath.hypot(across + 0.25, down + 0.5);
                int shade = (int) (light + 0.9 - 1.5 * fromLight + ragged);
                boolean inside = StrictMath.hypot(across, down) < 1 + 0.2 * ragged;
                return inside ? shades[Math.max(1, Math.min(4, shade))] : 0;
            });
            crown.draw(clump, 0, 0);
        }
        return crown.outlined(shades[0]);
    }

    private static Pixels pine() {
        Pixels pine = new Pixels(30, 34);
        for (int tier = 3; tier >= 0; tier--) {
            double spread = 0.5 + 0.17 * tier;
            Pixels boughs = Pixels.of(30, 15, (x, y) -> {
                double out = (x - 14.5) / ((y + 1) * spread);
                int hem = 14 - x % 3 - (int) (2 * out * out);
                int shade = (int) (2.9 - 1.3 * out + 0.8 * chance(x, y / 2, 5) - (y == hem ? 2 : 0));
                return Math.abs(out) > 1 || y > hem ? 0 : PINE[Math.max(1, Math.min(4, shade))];
            });
            pine.draw(boughs, 0, tier * 19 / 3);
        }
        return pine.outlined(PINE[0]);
    }

    private static String terrainTileset() {
        String solid = "<property name=\"solid\" type=\"bool\" value=\"true\"/>";
        String cuttable = "<property name=\"cuttable\" type=\"bool\" value=\"true\"/>";
        StringBuilder tsx = new StringBuilder("""
                <?xml version="1.0" encoding="UTF-8"?>
                <tileset version="1.8" name="terrain" tilewidth="16" tileheight="16" tilecount="144" columns="16">
                 <image source="terrain.png" width="256" height="144"/>
                """);
        for (int id = WATER; id < WATER + 16; id++) {
            StringBuilder frames = new StringBuilder("\n  <animation>");
            for (int frame = 0; frame < 4; frame++) {
                frames.append("<frame tileid=\"%s\" duration=\"280\"/>".formatted(id + 16 * frame));
            }
            tsx.append(tile(id, "Water", solid, frames + "</animation>"));
        }
        return tsx + " <tile id=\"%s\" type=\"Stubble\"/>\n".formatted(STUBBLE)
                + tile(TALL_GRASS, "TallGrass", cuttable, "")
                + tile(BUSH, "Bush", cuttable + solid, "")
                + tile(ROCK, "Rock", solid, "")
                + tile(WALL, "Wall", solid, "")
                + tile(WALL + 1, "Wall", solid, "")
                + tile(FOOTING, "Footing", solid, "")
                + "</tileset>\n";
    }

    private static String tile(int id, String type, String properties, String animation) {
        return " <tile id=\"%s\" type=\"%s\">\n  <properties>%s</properties>%s\n </tile>\n"
                .formatted(id, type, properties, animation);
    }
}
