package org.copra2d.tiled;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The contacts of a box's last move. Their objects are used again for the next. */
final class Contacts {
    private final List<Contact> all = new ArrayList<>();
    private int count;

    int count() {
        return count;
    }

    Contact get(int index) {
        return all.get(Objects.checkIndex(index, count));
    }

    void clear() {
        count = 0;
    }

    void add(Side side, TileLayer layer, int column, int row) {
        Tile tile = requireNonNull(layer.getTile(column, row));
        if (count == all.size()) {
            all.add(new Contact(side, layer, tile));
        }
        all.get(count++).set(side, layer, tile, column, row);
    }

    boolean has(Side side) {
        for (int i = 0; i < count; i++) {
            if (all.get(i).getSide() == side) {
                return true;
            }
        }
        return false;
    }
}
