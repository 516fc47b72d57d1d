package org.copra2d.tiled;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.copra2d.tiled.internal.grid.Area;
import org.copra2d.tiled.internal.grid.Cells;
import org.copra2d.tiled.internal.syntax.CellData;
import org.copra2d.tiled.internal.syntax.Element;

/** Reads the cells of a tile layer, whole or in chunks, and checks that each shows a tile. */
final class TileLayerReader {
    private static final int FAR = MapFile.MAX_SIDE;
    private static final Area ENDLESS = new Area(-FAR, -FAR, 2 * FAR, 2 * FAR);

    private final Element layer;
    private final Element data;
    private final Area whole;
    private final boolean infinite;
    private final Cells cells = new Cells();
    private final Set<Integer> used = new HashSet<>();

    /** Ids that were checked lately, by their low bits. It spares most cells the set. */
    private final int[] checked = new int[1024];

    TileLayerReader(Element layer, Area declared, boolean infinite) throws IOException {
        Element found = layer.child("data");
        if (found == null) {
            throw layer.fault("it has no data");
        }
        this.layer = layer;
        this.data = found;
        this.infinite = infinite;
        int most = infinite ? Integer.MAX_VALUE : FAR;
        whole = new Area(
                infinite ? 0 : layer.integer("x", -FAR, FAR, 0),
                infinite ? 0 : layer.integer("y", -FAR, FAR, 0),
                layer.integer("width", 0, most, declared.columns()),
                layer.integer("height", 0, most, declared.rows()));
    }

    /** Returns how many cells it will take room for, without unpacking any. */
    long size() throws IOException {
        long size = 0;
        for (Element part : parts()) {
            Area area = areaOf(part);
            size += blocks(area.column(), area.lastColumn()) * blocks(area.row(), area.lastRow());
        }
        return size * Cells.BLOCK * Cells.BLOCK;
    }

    LayerData.Tiles read(Tilesets tilesets) throws IOException {
        CellData decoder = new CellData(data);
        for (Element part : parts()) {
            Area area = areaOf(part);
            try {
                fill(area, decoder.decode(part.text(), area.columns() * area.rows()), tilesets);
            } catch (IOException bad) {
                String chunk =
                        part.tag().equals("chunk") ? "the chunk at " + area.column() + ", " + area.row() + ": " : "";
                throw layer.fault(chunk + bad.getMessage());
            }
        }
        return new LayerData.Tiles(
                cells, infinite ? ENDLESS : whole, used.stream().sorted().toList());
    }

    private List<Element> parts() {
        List<Element> chunks = data.children("chunk");
        boolean chunked = !chunks.isEmpty() || (infinite && data.text().chars().allMatch(Character::isWhitespace));
        return chunked ? chunks : List.of(data);
    }

    private Area areaOf(Element part) throws IOException {
        if (!part.tag().equals("chunk")) {
            return new Area(whole.column(), whole.row(), Math.min(FAR, whole.columns()), Math.min(FAR, whole.rows()));
        }
        int column = part.integer("x", -FAR, FAR - 1);
        int row = part.integer("y", -FAR, FAR - 1);
        return new Area(column, row, part.integer("width", 1, FAR - column), part.integer("height", 1, FAR - row));
    }

    private void fill(Area area, int[] gids, Tilesets tilesets) throws IOException {
        for (int i = 0; i < gids.length; i++) {
            int gid = gids[i];
            if ((gid & ~Flips.ALL) == 0) {
                continue;
            }
            int column = area.column() + i % area.columns();
            int row = area.row() + i / area.columns();
            if (checked[gid & (checked.length - 1)] != gid) {
                if (tilesets.find(gid) == null) {
                    throw new IOException("at column " + column + ", row " + row + ", " + tilesets.whyNot(gid));
                }
                checked[gid & (checked.length - 1)] = gid;
                used.add(gid);
            }
            cells.set(column, row, gid);
        }
    }

    private static long blocks(int first, int last) {
        return Math.floorDiv(last, Cells.BLOCK) - Math.floorDiv(first, Cells.BLOCK) + 1L;
    }
}
