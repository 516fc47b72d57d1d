package org.copra2d.examples.quest;

import static org.copra2d.examples.quest.Pixels.chance;

import java.awt.geom.Line2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import org.copra2d.examples.quest.DrawTiles.Prop;

/** Lays out the island and writes it as a map for Tiled. Places are in tiles, with y down. */
final class PlanIsland {
    private static final int COLUMNS = 64;
    private static final int ROWS = 48;
    private static final int FIRST_PROP = 145;

    /** From the camp, past the three embers, to the beacon. The road runs along it, and so does the autopilot. */
    private static final double[][] ROUTE = {
        {15, 36}, {20, 35}, {27.5, 31}, {27.5, 26}, {21, 25}, {14, 21}, {11.5, 11.5}, {20, 9}, {29, 11}, {34, 16},
        {46, 16}, {51.5, 16}, {51.5, 9.5}, {51.5, 16}, {54, 22}, {50, 28}, {53.5, 36.5}, {46, 33}, {34, 33}, {27.5, 31},
        {27.5, 23}
    };

    // Each cell holds a gid, which is one more than the tile's id.
    private final int[][] ground = new int[ROWS][COLUMNS];
    private final int[][] moss = new int[ROWS][COLUMNS];
    private final int[][] road = new int[ROWS][COLUMNS];
    private final int[][] paving = new int[ROWS][COLUMNS];
    private final int[][] plants = new int[ROWS][COLUMNS];
    private final StringBuilder things = new StringBuilder();
    private final StringBuilder spawns = new StringBuilder();
    private int nextObject = 1;
    private int nextLayer = 1;

    void save(Path folder) throws IOException {
        for (int y = 0; y < ROWS; y++) {
            for (int x = 0; x < COLUMNS; x++) {
                layGround(x, y);
            }
        }
        build();
        for (int y = 0; y < ROWS; y++) {
            for (int x = 0; x < COLUMNS; x++) {
                plant(x, y);
            }
        }
        populate();
        String layers = layer("Ground", ground)
                + layer("Moss", moss)
                + layer("Road", road)
                + layer("Paving", paving)
                + layer("Plants", plants)
                + objects("Things", things)
                + objects("Spawns", spawns);
        Files.writeString(
                folder.resolve("island.tmx"), """
                <?xml version="1.0" encoding="UTF-8"?>
                <map version="1.8" orientation="orthogonal" renderorder="right-down" width="%s" height="%s" \
                tilewidth="16" tileheight="16" infinite="0" backgroundcolor="#3a8ccb" nextlayerid="%s" nextobjectid="%s">
                 <properties><property name="music" type="file" value="tune.ogg"/></properties>
                 <tileset firstgid="1" source="terrain.tsx"/>
                 <tileset firstgid="%s" source="props.tsx"/>
                %s</map>
                """.formatted(COLUMNS, ROWS, nextLayer, nextObject, FIRST_PROP, layers));
    }

    private void layGround(int x, int y) {
        int water = corners(x, y, PlanIsland::isWater);
        if (water == 0) {
            ground[y][x] = 1 + DrawTiles.GRASS + (int) (4 * chance(x, y, 1));
            moss[y][x] = terrain(DrawTiles.MOSS, x, y, (i, j) -> woods(i, j) > 0.5 && isInland(i, j));
            road[y][x] = terrain(DrawTiles.ROAD, x, y, (i, j) -> toRoute(i, j) < 0.95 || near(i, j, 13, 36, 2.4));
            paving[y][x] = terrain(DrawTiles.PAVING, x, y, PlanIsland::isPaved);
        } else if (toRoute(x + 0.5, y + 0.5) < 0.6) {
            ground[y][x] = 1 + DrawTiles.BRIDGE + (toRoute(x + 0.5, y) < 0.1 ? 1 : 0);
        } else {
            ground[y][x] = 1 + DrawTiles.WATER + (water == 15 && chance(x, y, 2) < 0.4 ? 0 : water);
            if (water == 15 && isPond(x, y) && (x + 2 * y) % 3 == 0 && chance(x, y, 3) < 0.8) {
                plants[y][x] = 1 + DrawTiles.LILY;
            }
        }
    }

    /** The camp, the beacon in its ring of pillars, and a ruin whose door has grown shut. */
    private void build() {
        prop(Prop.TENT, 11, 34, "");
        prop(Prop.CAMPFIRE, 13, 36, "");
        prop(Prop.BEACON, 27, 22, "beacon");
        prop(Prop.PILLAR, 24, 20, "");
        prop(Prop.PILLAR, 30, 20, "");
        prop(Prop.BROKEN_PILLAR, 23, 23, "");
        prop(Prop.PILLAR, 31, 23, "");
        prop(Prop.BROKEN_PILLAR, 30, 26, "");
        for (int y = 7; y <= 13; y++) {
            for (int x = 47; x <= 55; x++) {
                if (y == 13 && x >= 50 && x <= 52) {
                    plants[y][x] = 1 + DrawTiles.BUSH;
                } else if (y == 7 || y == 13 || x == 47 || x == 55) {
                    plants[y][x] = 1 + DrawTiles.WALL + (y < 13 && (x == 47 || x == 55) ? 0 : 1);
                }
            }
        }
        prop(Prop.PILLAR, 49, 9, "");
        prop(Prop.BROKEN_PILLAR, 53, 9, "");
    }

    private void plant(int x, int y) {
        boolean dry = ground[y][x] > DrawTiles.GRASS && ground[y][x] <= DrawTiles.GRASS + 4;
        if (!dry
                || plants[y][x] != 0
                || paving[y][x] != 0
                || toRoute(x + 0.5, y + 0.5) < 1.4
                || near(x, y, 12.5, 35.5, 2.8)) {
            return;
        }
        double luck = chance(x, y, 4);
        // A crown reaches two tiles up, and should hide neither the road nor a clearing.
        boolean roomy = toRoute(x + 0.5, y + 0.5) > 2 && toRoute(x + 0.5, y - 1) > 1.6 && !isClearing(x, y);
        if (roomy && y % 2 == 0 && (x + y / 2) % 2 == 0 && luck < (woods(x, y) > 0.52 ? 0.92 : 0.1)) {
            double kind = noise(x, y, 5, 5) + 0.4 * chance(x, y, 6);
            prop(
                    x + y + 10 * kind < 44 && y < 26 ? Prop.PINE : kind > 1.2 - x / 70.0 ? Prop.MAPLE : Prop.OAK,
                    x,
                    y,
                    "");
        } else if (roomy && luck > 0.985) {
            plants[y][x] = 1 + DrawTiles.ROCK;
        } else if (road[y][x] == 0 && noise(x, y, 2, 7) > 0.8 && !isClearing(x, y)) {
            plants[y][x] = 1 + DrawTiles.BUSH;
        } else if (noise(x, y, 3, 8) > 0.68) {
            plants[y][x] = 1 + DrawTiles.TALL_GRASS;
        } else if (chance(x, y, 9) < 0.13) {
            plants[y][x] = 1 + DrawTiles.FLOWERS + (moss[y][x] != 0 ? 3 : (int) (3 * noise(x, y, 4, 10)));
        }
    }

    private void populate() {
        point("start", "", 15, 36, "");
        points("Fire", 13.5, 36.65);
        points("Ember", 11.5, 11.5, 51.5, 9.5, 53.5, 36.5);
        points("Slime", 24.5, 33, 29, 29.5, 19, 23.5, 24, 10, 31, 13.5, 33, 15, 52, 24.5, 50, 34, 55.5, 34, 35, 32.5);
        points("Bat", 13, 17, 9, 10, 14, 9, 10, 14, 37, 13, 49, 28, 44, 36);
        points("Toadstool", 16.5, 9, 48.5, 11.5, 54.5, 11.5, 48.5, 17, 54.5, 20.5, 47, 32);
        point("king", "Slime", 53.5, 37.5, """
                <properties><property name="health" type="int" value="7"/>\
                <property name="size" type="float" value="2"/></properties>""");
        String line = Arrays.stream(ROUTE)
                .map(at -> Math.round(16 * at[0]) + "," + Math.round(16 * at[1]))
                .collect(Collectors.joining(" "));
        spawns.append("  <object id=\"%s\" name=\"route\" x=\"0\" y=\"0\"><polyline points=\"%s\"/></object>\n"
                .formatted(nextObject++, line));
    }

    /** Stands a prop on a solid tile. */
    private void prop(Prop prop, int x, int y, String name) {
        plants[y][x] = 1 + DrawTiles.FOOTING;
        String named = name.isEmpty() ? "" : " name=\"" + name + "\"";
        // Trees stand a little off their cell's middle, so that a wood is no grid.
        int slack = prop.id <= Prop.PINE.id ? 7 : 1;
        int across = 16 * x + 8 + (int) (slack * chance(x, y, 14)) - slack / 2;
        int down = 16 * y + 10 + (int) (slack * chance(x, y, 15)) - slack / 2;
        things.append("  <object id=\"%s\"%s gid=\"%s\" x=\"%s\" y=\"%s\" width=\"32\" height=\"48\"/>\n"
                .formatted(nextObject++, named, FIRST_PROP + prop.id, across, down));
    }

    private void points(String type, double... places) {
        for (int i = 0; i < places.length; i += 2) {
            point("", type, places[i], places[i + 1], "");
        }
    }

    private void point(String name, String type, double x, double y, String properties) {
        spawns.append("  <object id=\"%s\" name=\"%s\" type=\"%s\" x=\"%s\" y=\"%s\">%s<point/></object>\n"
                .formatted(nextObject++, name, type, Math.round(16 * x), Math.round(16 * y), properties));
    }

    private String layer(String name, int[][] gids) {
        String rows = Arrays.stream(gids)
                .map(row -> Arrays.stream(row).mapToObj(String::valueOf).collect(Collectors.joining(",")))
                .collect(Collectors.joining(",\n"));
        return " <layer id=\"%s\" name=\"%s\" width=\"%s\" height=\"%s\">\n  <data encoding=\"csv\">\n%s\n</data>\n </layer>\n"
                .formatted(nextLayer++, name, COLUMNS, ROWS, rows);
    }

    private String objects(String name, CharSequence objects) {
        return " <objectgroup id=\"%s\" name=\"%s\">\n%s </objectgroup>\n".formatted(nextLayer++, name, objects);
    }

    private static int terrain(int first, int x, int y, BiPredicate<Integer, Integer> covers) {
        int corners = corners(x, y, covers);
        return corners == 0 ? 0 : 1 + first + corners;
    }

    private static int corners(int x, int y, BiPredicate<Integer, Integer> covers) {
        int corners = 0;
        for (int i = 0; i < 4; i++) {
            corners |= covers.test(x + i % 2, y + i / 2) ? 1 << i : 0;
        }
        return corners;
    }

    private static boolean isWater(int x, int y) {
        double out = StrictMath.pow(Math.abs(x - 32) / 30.0, 3.5) + StrictMath.pow(Math.abs(y - 24) / 22.0, 3.5);
        boolean sea = out + 0.5 * noise(x, y, 5, 11) > 1.12 && !near(x, y, 51.5, 10.5, 7);
        boolean river = Math.abs(x - 40.2 - 2.5 * StrictMath.sin((y - 7.5) * Math.PI / 17)) < 1.5;
        return sea || river || isPond(x, y) || Math.min(x, COLUMNS - 1 - x) < 2 || Math.min(y, ROWS - y) < 4;
    }

    private static boolean isPond(int x, int y) {
        return near(x, y, 19.5, 30, 2.3) || near(x, y, 17, 29, 2.3) || near(x, y, 22.5, 15.5, 2.6);
    }

    private static boolean isInland(int x, int y) {
        return (corners(x - 1, y - 1, PlanIsland::isWater)
                        | corners(x, y, PlanIsland::isWater)
                        | corners(x - 1, y, PlanIsland::isWater)
                        | corners(x, y - 1, PlanIsland::isWater))
                == 0;
    }

    private static boolean isPaved(int x, int y) {
        boolean ruin = x >= 48 && x <= 55 && y >= 8 && y <= 13;
        return (ruin && (toRoute(x, y) < 1 || chance(x, y, 12) < 0.85)) || near(x, y, 27.5, 23, 3.1 + chance(x, y, 12));
    }

    private static boolean isClearing(int x, int y) {
        return near(x, y, 27, 23.5, 5.5)
                || near(x, y, 11, 12, 3.6)
                || near(x, y, 53, 36.5, 4.2)
                || near(x, y, 12.5, 36.5, 3.8)
                || (x >= 46 && x <= 56 && y >= 7 && y <= 15);
    }

    /** The trees are thickest in the north-west. */
    private static double woods(int x, int y) {
        return noise(x, y, 6, 13) + Math.max(0.08, 0.6 - StrictMath.hypot(x - 10, y - 10) / 35);
    }

    private static boolean near(double x, double y, double placeX, double placeY, double radius) {
        return StrictMath.hypot(x - placeX, y - placeY) < radius;
    }

    private static double toRoute(double x, double y) {
        double least = Double.MAX_VALUE;
        for (int i = 1; i < ROUTE.length; i++) {
            least = Math.min(least, Line2D.ptSegDist(ROUTE[i - 1][0], ROUTE[i - 1][1], ROUTE[i][0], ROUTE[i][1], x, y));
        }
        return least;
    }

    /** Returns hills from 0 to 1 that are about so many tiles wide. */
    private static double noise(int x, int y, int size, int seed) {
        int column = x / size;
        int row = y / size;
        double right = (double) (x % size) / size;
        double down = (double) (y % size) / size;
        double above = chance(column, row, seed) * (1 - right) + chance(column + 1, row, seed) * right;
        double below = chance(column, row + 1, seed) * (1 - right) + chance(column + 1, row + 1, seed) * right;
        return above * (1 - down) + below * down;
    }
}
