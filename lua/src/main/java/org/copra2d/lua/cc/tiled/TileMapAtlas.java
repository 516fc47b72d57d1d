package org.copra2d.lua.cc.tiled;

import org.copra2d.asset.AssetFile;
import org.copra2d.asset.AssetType;
import org.copra2d.asset.Assets;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.render.Image;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;
import org.copra2d.render.VisibleBounds;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * {@code cc.TileMapAtlas}, a map that is saved as a picture. Each pixel is a cell, whose red is the number of its tile, or 0
 * if it is empty. Rows count from the bottom.
 */
final class TileMapAtlas extends Node {
    private static final AssetType<Image> CELLS = AssetType.of("tile map", AssetFile::image);

    private final Texture texture;
    private final int tileWidth;
    private final int tileHeight;
    private final Image cells;

    /** By a cell's red. There is none for 0, or past the texture's last tile. */
    private final @Nullable SpriteFrame[] tiles = new SpriteFrame[256];

    private TileMapAtlas(Texture texture, Image saved, int tileWidth, int tileHeight) {
        this.texture = texture;
        this.tileWidth = tileWidth;
        this.tileHeight = tileHeight;
        cells = new Image(saved.getWidth(), saved.getHeight());
        System.arraycopy(saved.getPixels(), 0, cells.getPixels(), 0, cells.getPixels().length);
        setContentSize((float) cells.getWidth() * tileWidth, (float) cells.getHeight() * tileHeight);

        float width = tileWidth * texture.getDensity();
        float height = tileHeight * texture.getDensity();
        int columns = (int) (texture.getWidth() / width);
        int count = Math.min(tiles.length, columns * (int) (texture.getHeight() / height));
        for (int i = 1; i < count; i++) {
            int row = i / columns;
            tiles[i] = new SpriteFrame(texture, new Rect(i % columns * width, row * height, width, height));
        }
    }

    static void bind(Binder binder) {
        Assets assets = binder.director().getAssets();
        binder.type("cc.TileMapAtlas", TileMapAtlas.class)
                .maker(
                        "create(tiles: string, map: string, tileWidth: integer, tileHeight: integer)",
                        in -> new TileMapAtlas(
                                assets.texture(in.file()), assets.load(CELLS, in.file()), takeSide(in), takeSide(in)))
                .getter("getTexture(): cc.Texture2D", map -> map.texture)
                .query(
                        "getTileAt(cell: Point): Color",
                        (map, in) -> Color.argb(map.cells.getPixels()[map.takeCell(in)]))
                .method("setTile(tile: Color, cell: Point)", TileMapAtlas::setTile)
                // It only saves memory.
                .method("releaseMap()", (map, in) -> {});
    }

    @Override
    protected void draw(Canvas canvas) {
        VisibleBounds seen = canvas.getVisibleBounds();
        int lastColumn = (int) Math.min(cells.getWidth() - 1, seen.maxX() / tileWidth);
        int lastRow = (int) Math.min(cells.getHeight() - 1, seen.maxY() / tileHeight);
        for (int row = (int) Math.max(0, seen.y() / tileHeight); row <= lastRow; row++) {
            for (int column = (int) Math.max(0, seen.x() / tileWidth); column <= lastColumn; column++) {
                SpriteFrame tile = tiles[(cells.getPixels()[indexOf(column, row)] >> 16) & 0xFF];
                if (tile != null) {
                    canvas.drawFrame(tile, (float) column * tileWidth, (float) row * tileHeight, tileWidth, tileHeight);
                }
            }
        }
    }

    private static int takeSide(Arguments in) {
        int side = in.integer();
        if (side < 1) {
            throw in.mistake("a tile's width and height must be above 0, but one is " + side);
        }
        return side;
    }

    private void setTile(Arguments in) {
        Color tile = in.color();
        cells.getPixels()[takeCell(in)] = tile.toArgb();
    }

    private int takeCell(Arguments in) {
        Vec2 cell = in.point();
        if (!(cell.x() >= 0 && cell.x() < cells.getWidth() && cell.y() >= 0 && cell.y() < cells.getHeight())) {
            throw in.mistake("the cell is outside the map, which has " + cells.getWidth() + " by " + cells.getHeight()
                    + " tiles");
        }
        return indexOf((int) cell.x(), (int) cell.y());
    }

    private int indexOf(int column, int row) {
        return (cells.getHeight() - 1 - row) * cells.getWidth() + column;
    }
}
