package org.copra2d.internal.render;

import static org.copra2d.internal.render.AtlasPicture.GAP;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.render.Image;
import org.copra2d.render.Vertices;
import org.jspecify.annotations.Nullable;

/**
 * Textures that pictures are packed on, so that they batch. A page is cut across into shelves, each for pictures of about
 * one height.
 *
 * <p>Nothing moves or goes during a frame, and a picture that finds no room starts a new page. Between frames, while the
 * shelves are over their budget, the one that was shown longest ago is evicted. One that the last frame's quads show never
 * is, since the next frame may keep those quads. So a frame loses about as much as it added, and nothing that can be seen.
 */
final class AtlasPages {
    private static final int PAGE_SIZE = 1024;

    private static final class Page {
        final DeviceTexture texture;

        /** Each shelf, at its first row. */
        final @Nullable Shelf[] shelves;

        int shelfCount;

        Page(DeviceTexture texture) {
            this.texture = texture;
            shelves = new Shelf[texture.getHeight()];
        }

        /** Returns the first of so many free rows, or -1. */
        int findRows(int count) {
            int start = 0;
            for (int row = 0; row < shelves.length; ) {
                Shelf shelf = shelves[row];
                row += shelf == null ? 1 : shelf.height;
                start = shelf == null ? start : row;
                if (row - start == count) {
                    return start;
                }
            }
            return -1;
        }
    }

    private static final class Shelf {
        final Page page;
        final int y;
        final int height;
        final List<AtlasPicture> pictures = new ArrayList<>();
        int filled;
        long lastShown;

        Shelf(Page page, int y, int height) {
            this.page = page;
            this.y = y;
            this.height = height;
        }

        long pixels() {
            return (long) page.texture.getWidth() * height;
        }
    }

    private final DeviceTextures textures;
    private final int usualPages;
    private final List<Page> pages = new ArrayList<>();
    private final List<Shelf> shelves = new ArrayList<>();
    private long usedPixels;
    private long frame;

    /** Takes the number of pages to stay within. The shelves get three quarters of them, as the rest may be in scraps. */
    AtlasPages(DeviceTextures textures, int usualPages) {
        this.textures = textures;
        this.usualPages = usualPages;
    }

    /** Puts a picture that has ink on a page. */
    void pack(AtlasPicture picture, Image ink) {
        int width = ink.getWidth() + 2 * GAP;
        int height = ink.getHeight() + 2 * GAP;
        Shelf shelf = shelfFor(width, roundUp(height));
        // The gap is written too, since something else may have been there.
        Image framed = new Image(width, height);
        for (int row = 0; row < ink.getHeight(); row++) {
            int to = (row + GAP) * width + GAP;
            System.arraycopy(ink.getPixels(), row * ink.getWidth(), framed.getPixels(), to, ink.getWidth());
        }
        textures.graphics.writeTexture(shelf.page.texture.numberOn(textures), shelf.filled, shelf.y, framed);
        picture.place(shelf.page.texture, shelf.filled, shelf.y);
        shelf.filled += width;
        shelf.pictures.add(picture);
        shelf.lastShown = frame;
    }

    /** Evicts what is over the budget. Call it once between two frames, with the queue of the one that has ended. */
    void tidy(CommandQueue ended) {
        frame++;
        long budget = 3L * usualPages * PAGE_SIZE * PAGE_SIZE / 4;
        if (usedPixels <= budget && pages.size() <= usualPages) {
            return;
        }
        markShown(ended);
        while (usedPixels > budget || pages.size() > usualPages) {
            // Within the budget, there are too many pages only because their room is in scraps.
            Shelf oldest = oldestHidden(usedPixels > budget ? null : pages.get(pages.size() - 1));
            if (oldest == null) {
                return;
            }
            evict(oldest);
        }
    }

    void empty() {
        while (!shelves.isEmpty()) {
            evict(shelves.get(shelves.size() - 1));
        }
    }

    /** Rounds a height up by at most a quarter, so that there are few kinds of shelf. */
    private static int roundUp(int height) {
        int step = Math.max(4, Integer.highestOneBit(height) / 4);
        return height > PAGE_SIZE ? height : (height + step - 1) / step * step;
    }

    private Shelf shelfFor(int width, int height) {
        for (Shelf shelf : shelves) {
            if (shelf.height == height && shelf.filled + width <= shelf.page.texture.getWidth()) {
                return shelf;
            }
        }
        for (Page page : pages) {
            int row = width <= page.texture.getWidth() ? page.findRows(height) : -1;
            if (row >= 0) {
                return addShelf(page, row, height);
            }
        }
        Page page = new Page(
                DeviceTexture.undefined("glyphs", textures, Math.max(PAGE_SIZE, width), Math.max(PAGE_SIZE, height)));
        pages.add(page);
        return addShelf(page, 0, height);
    }

    private Shelf addShelf(Page page, int y, int height) {
        Shelf shelf = new Shelf(page, y, height);
        page.shelves[y] = shelf;
        page.shelfCount++;
        shelves.add(shelf);
        usedPixels += shelf.pixels();
        return shelf;
    }

    private void markShown(CommandQueue queue) {
        int[] vertices = queue.quads.vertices();
        for (int i = 0; i < queue.count(); i++) {
            Page page = pageOf(queue.get(i).texture);
            for (int quad = queue.get(i).first; page != null && quad < queue.endOf(i); quad++) {
                // A quad's last corner is at the top of its picture, and so of its shelf.
                int corner = quad * Vertices.QUAD_INTS + 3 * Vertices.INTS;
                Shelf shelf = page.shelves[(int) Float.intBitsToFloat(vertices[corner + Vertices.U + 1])];
                if (shelf != null) {
                    shelf.lastShown = frame;
                }
            }
        }
    }

    private @Nullable Page pageOf(DeviceTextures.@Nullable Slot slot) {
        for (int i = 0; i < pages.size(); i++) {
            if (pages.get(i).texture.slot == slot) {
                return pages.get(i);
            }
        }
        return null;
    }

    /** Looks on one page, or with null on all. */
    private @Nullable Shelf oldestHidden(@Nullable Page page) {
        Shelf oldest = null;
        for (int i = 0; i < shelves.size(); i++) {
            Shelf shelf = shelves.get(i);
            if ((page == null || shelf.page == page) && shelf.lastShown < (oldest == null ? frame : oldest.lastShown)) {
                oldest = shelf;
            }
        }
        return oldest;
    }

    private void evict(Shelf shelf) {
        for (AtlasPicture picture : shelf.pictures) {
            picture.page = null;
        }
        shelves.remove(shelf);
        usedPixels -= shelf.pixels();
        Page page = shelf.page;
        page.shelves[shelf.y] = null;
        if (--page.shelfCount == 0) {
            pages.remove(page);
            page.texture.close();
        }
    }
}
