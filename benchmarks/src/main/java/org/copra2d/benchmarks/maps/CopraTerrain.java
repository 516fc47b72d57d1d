package org.copra2d.benchmarks.maps;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.copra2d.benchmarks.screen.CopraScreen;
import org.copra2d.benchmarks.screen.Screen;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.file.WritableFolder;
import org.copra2d.render.Image;
import org.copra2d.tiled.MapFile;
import org.copra2d.tiled.TileMap;

/** The map as a node in a running scene, which a frame moves. */
public final class CopraTerrain extends Terrain {
    private final CopraScreen screen = new CopraScreen(WIDTH, HEIGHT);
    private final TileMap map;

    /** Makes a map with so many cells along each side. */
    public CopraTerrain(int side) {
        super(side);
        WritableFolder folder = WritableFolder.inMemory();
        try {
            folder.write("tiles.png", new Image(SHEET * TILE, SHEET * TILE).toPng());
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
        String layers = Arrays.stream(gids)
                .map(cells -> "{\"type\": \"tilelayer\", \"data\": " + Arrays.toString(cells) + "}")
                .collect(Collectors.joining(","));
        String json = """
                {"width": %1$s, "height": %1$s, "tilewidth": %2$s, "tileheight": %2$s, "layers": [%3$s],
                 "tilesets": [{"firstgid": 1, "image": "tiles.png", "tilewidth": %2$s, "tileheight": %2$s}]}
                """.formatted(side, TILE, layers);
        map = new TileMap(MapFile.parse(screen.director().getAssets(), json, folder.at("")));
        Scenes.run(screen.director(), map);
    }

    @Override
    void draw(float x, float y) {
        map.setPosition(-x, -y);
        screen.director().mainLoop(DT);
    }

    @Override
    Screen screen() {
        return screen;
    }

    @Override
    boolean scrollsInShader() {
        return false;
    }
}
