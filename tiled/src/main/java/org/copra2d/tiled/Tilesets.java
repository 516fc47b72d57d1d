package org.copra2d.tiled;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.copra2d.asset.AssetFile;
import org.copra2d.tiled.internal.syntax.Element;
import org.jspecify.annotations.Nullable;

/** The tilesets of a map or a template, and the global ids that it gives their tiles. */
final class Tilesets {
    static final Tilesets NONE = new Tilesets(new TreeMap<>());

    private static final int MAX_TILESETS = 1000;

    final List<Tileset> all;
    private final int[] firstGids;

    private Tilesets(SortedMap<Integer, Tileset> byFirstGid) {
        all = List.copyOf(byFirstGid.values());
        firstGids = byFirstGid.keySet().stream().mapToInt(gid -> gid).toArray();
    }

    static Tilesets read(Element owner, AssetFile file) throws IOException {
        List<Element> listed = owner.children("tileset");
        if (listed.size() > MAX_TILESETS) {
            throw new IOException("it has " + listed.size() + " tilesets, and the limit is " + MAX_TILESETS);
        }
        TreeMap<Integer, Tileset> byFirstGid = new TreeMap<>();
        int tiles = 0;
        for (Element element : listed) {
            int firstGid = element.integer("firstgid", 1, ~Flips.ALL - TilesetReader.MAX_TILES, 1);
            Tileset tileset = element.has("source")
                    ? file.require(TilesetReader.TYPE, element.string("source", ""))
                    : TilesetReader.read(element, file);
            // An empty tileset has the same first id as the next, which takes its place.
            byFirstGid.put(firstGid, tileset);
            tiles += tileset.tiles.size();
            if (tiles > TilesetReader.MAX_TILES) {
                throw new IOException(
                        "its tilesets have more than " + TilesetReader.MAX_TILES + " tiles, which is the limit");
            }
        }
        return new Tilesets(byFirstGid);
    }

    /** Returns the tile of a global id, whatever its flips, or null if there is none. */
    @Nullable
    Tile find(int gid) {
        int index = indexOf(gid & ~Flips.ALL);
        return index < 0 ? null : all.get(index).find((gid & ~Flips.ALL) - firstGids[index]);
    }

    /** Returns a tile's global id, or 0 if it is of another tileset. */
    int gidOf(Tile tile) {
        int index = all.indexOf(tile.getTileset());
        return index < 0 ? 0 : firstGids[index] + tile.getId();
    }

    /** Says why {@link #find} has no tile for a global id. */
    String whyNot(int gid) {
        int id = gid & ~Flips.ALL;
        int index = indexOf(id);
        String start = "the tile id " + id + " is out of range: ";
        if (index < 0) {
            return start + (all.isEmpty() ? "there is no tileset" : "the first tileset starts at " + firstGids[0]);
        }
        Tileset tileset = all.get(index);
        int end = firstGids[index] + tileset.tiles.size();
        return start + "the tileset " + Element.quote(tileset.getName())
                + (id < end ? " has a gap there" : " ends at " + (end - 1));
    }

    private int indexOf(int id) {
        int found = Arrays.binarySearch(firstGids, id);
        return found >= 0 ? found : -found - 2;
    }
}
