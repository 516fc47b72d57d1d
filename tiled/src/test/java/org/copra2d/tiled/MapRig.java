package org.copra2d.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.copra2d.asset.AssetException;
import org.copra2d.asset.Assets;
import org.copra2d.file.WritableFolder;
import org.copra2d.render.Image;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.junit.jupiter.api.AfterEach;

/** A Director whose screen notes what is drawn, and a folder with {@code tiles.png}: 4 by 2 tiles of 16 pixels. */
abstract class MapRig {
    static final String TILESET = """
            <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="tiles.png"/>%s</tileset>
            """;

    final NotingScreen screen = new NotingScreen();
    final Director director = new Director(screen);
    final Assets assets = director.getAssets();
    final WritableFolder folder = WritableFolder.inMemory();
    private int files;

    MapRig() {
        savePicture("tiles.png", 64, 32);
    }

    @AfterEach
    void endDirector() {
        director.end();
        director.mainLoop(0);
    }

    final void savePicture(String name, int width, int height) {
        save(name, new Image(width, height).toPng());
    }

    final void save(String name, String text) {
        save(name, text.getBytes(UTF_8));
    }

    final void save(String name, byte[] bytes) {
        try {
            folder.write(name, bytes);
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    final TileMap loadFile(String name) {
        return TileMap.load(assets, assets.nameOf(folder.at(name)));
    }

    final TileMap load(String text) {
        String name = "map" + ++files + ".tmx";
        save(name, text);
        return loadFile(name);
    }

    final String errorOf(String text) {
        Throwable thrown = catchThrowable(() -> load(text));
        assertThat(thrown).isInstanceOf(AssetException.class).hasMessageStartingWith("map" + files + ".tmx: ");
        return thrown.getMessage();
    }

    /** Returns an orthogonal map of 16-pixel cells with the tileset. */
    static String tmx(int columns, int rows, String layers) {
        return tmx("", columns, rows, TILESET.formatted("") + layers);
    }

    static String tmx(String attributes, int columns, int rows, String content) {
        return "<map width='%d' height='%d' tilewidth='16' tileheight='16' %s>\n%s</map>"
                .formatted(columns, rows, attributes, content);
    }

    static String layer(String name, long... gids) {
        return "<layer name='" + name + "'><data encoding='csv'>"
                + Arrays.stream(gids).mapToObj(Long::toString).collect(Collectors.joining(","))
                + "</data></layer>";
    }

    static List<Integer> gidsOf(TileLayer layer) {
        List<Integer> gids = new ArrayList<>();
        for (int row = 0; row < layer.getRows(); row++) {
            for (int column = 0; column < layer.getColumns(); column++) {
                gids.add(layer.getGid(column, row) | layer.getFlips(column, row));
            }
        }
        return gids;
    }

    final <T extends Node> T show(T node) {
        Scene scene = new Scene();
        scene.addChild(node);
        director.replaceScene(scene);
        director.mainLoop(0);
        return node;
    }

    final List<NotingScreen.Quad> frame(double seconds) {
        screen.quads.clear();
        director.mainLoop(seconds);
        return List.copyOf(screen.quads);
    }

    /** Returns the least that some rounds allocate, since the compiler does so now and then. */
    static long garbageOf(Runnable round) {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 60 && least > 0; i++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            round.run();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }
}
