package org.copra2d.benchmarks.maps;

import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.tiles.StaticTiledMapTile;
import java.util.Arrays;
import org.copra2d.benchmarks.screen.Scene2dScreen;
import org.copra2d.benchmarks.screen.Screen;

/**
 * The map in libGDX's renderer, with the largest batch and no stage around it. Cells that show the same tile are one
 * object, which spares it the cache misses of the millions that its own loader makes.
 */
public final class GdxTerrain extends Terrain {
    private final Scene2dScreen screen = new Scene2dScreen(WIDTH, HEIGHT);
    private final OrthographicCamera camera = new OrthographicCamera(WIDTH, HEIGHT);
    private final OrthogonalTiledMapRenderer renderer;

    /** Makes a map with so many cells along each side. */
    public GdxTerrain(int side) {
        super(side);
        Texture sheet = new Texture(SHEET * TILE, SHEET * TILE, Pixmap.Format.RGBA8888);
        TiledMapTileLayer.Cell[] cells = Arrays.stream(TextureRegion.split(sheet, TILE, TILE))
                .flatMap(Arrays::stream)
                .map(region -> new TiledMapTileLayer.Cell().setTile(new StaticTiledMapTile(region)))
                .toArray(TiledMapTileLayer.Cell[]::new);
        TiledMap map = new TiledMap();
        for (int[] tiles : gids) {
            TiledMapTileLayer layer = new TiledMapTileLayer(side, side, TILE, TILE);
            for (int i = 0; i < tiles.length; i++) {
                layer.setCell(i % side, side - 1 - i / side, tiles[i] == 0 ? null : cells[tiles[i] - 1]);
            }
            map.getLayers().add(layer);
        }
        renderer = new OrthogonalTiledMapRenderer(map, screen.stage().getBatch());
    }

    @Override
    void draw(float x, float y) {
        camera.position.set(x + WIDTH / 2f, y + HEIGHT / 2f, 0);
        camera.update(false);
        renderer.setView(camera);
        renderer.render();
    }

    @Override
    Screen screen() {
        return screen;
    }

    @Override
    boolean scrollsInShader() {
        return true;
    }
}
