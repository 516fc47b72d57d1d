package org.copra2d.render;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.IntStream;
import org.copra2d.math.Rect;

/**
 * A texture cut into frames of one size, which are numbered from 0, row by row from the top left. Only whole cells
 * count, and none shows a pixel of its neighbours. It never changes, and all its lengths are pixels.
 *
 * <p>A length or a count that does not fit the texture is refused with {@link IllegalArgumentException}, and a frame
 * that is not there with {@link IndexOutOfBoundsException}.
 */
public final class SpriteGrid {
    /** The most cells in a grid. */
    public static final int MAX_CELLS = 1 << 20;

    private final Texture texture;
    private final int width;
    private final int height;
    private final int margin;
    private final int spacing;
    private final int columns;
    private final int count;

    /** Cuts a texture into cells that touch each other and its edges. */
    public SpriteGrid(Texture texture, int width, int height) {
        this(texture, width, height, 0, 0);
    }

    /**
     * Cuts a texture into cells.
     *
     * @param margin what lies above the first row, and left of the first column
     * @param spacing what lies between two cells
     */
    public SpriteGrid(Texture texture, int width, int height, int margin, int spacing) {
        this.texture = requireNonNull(texture, "texture is null");
        this.width = atLeast(1, "width", width);
        this.height = atLeast(1, "height", height);
        this.margin = atLeast(0, "margin", margin);
        this.spacing = atLeast(0, "spacing", spacing);
        columns = cellsAlong(texture.getWidth(), width);
        count = columns * cellsAlong(texture.getHeight(), height);
        if (count == 0 || count > MAX_CELLS) {
            throw new IllegalArgumentException(texture + " must have room for 1 to " + MAX_CELLS + " cells of " + width
                    + " x " + height + ", but has room for " + count);
        }
    }

    private SpriteGrid(SpriteGrid whole, int count) {
        texture = whole.texture;
        width = whole.width;
        height = whole.height;
        margin = whole.margin;
        spacing = whole.spacing;
        columns = whole.columns;
        this.count = count;
    }

    /** Returns only the first so many cells, for a last row that is not full. */
    public SpriteGrid withCount(int cells) {
        if (cells < 1 || cells > count) {
            throw new IllegalArgumentException("count must be 1 to " + count + " on " + texture + ", but is " + cells);
        }
        return new SpriteGrid(this, cells);
    }

    /** Returns the number of frames. */
    public int getCount() {
        return count;
    }

    /** Returns the number of frames in a full row. */
    public int getColumns() {
        return columns;
    }

    /** Returns the number of rows, of which the last may not be full. */
    public int getRows() {
        return (count + columns - 1) / columns;
    }

    /** Returns a frame by its number. */
    public SpriteFrame frame(int index) {
        check("index", index, count);
        float across = (float) width + spacing;
        float down = (float) height + spacing;
        int row = index / columns;
        return new SpriteFrame(
                texture, new Rect(margin + index % columns * across, margin + row * down, width, height));
    }

    /** Returns a frame by its column from the left and its row from the top. */
    public SpriteFrame frame(int column, int row) {
        return frame(check("row", row, getRows()) * columns + check("column", column, columns));
    }

    /** Returns all the frames. */
    public List<SpriteFrame> frames() {
        return frames(0, count - 1);
    }

    /** Returns the frames from one number to another, both included. They go backwards if the first is the higher. */
    public List<SpriteFrame> frames(int first, int last) {
        int step = check("first", first, count) <= check("last", last, count) ? 1 : -1;
        return IntStream.rangeClosed(0, Math.abs(last - first))
                .mapToObj(i -> frame(first + i * step))
                .toList();
    }

    /** Returns a row's frames, from the left. */
    public List<SpriteFrame> row(int row) {
        int first = check("row", row, getRows()) * columns;
        return frames(first, Math.min(first + columns, count) - 1);
    }

    @Override
    public String toString() {
        return "SpriteGrid[" + count + " cells of " + width + " x " + height + " on " + texture + "]";
    }

    private int cellsAlong(int side, int cell) {
        return (int) Math.max(0, ((long) side - margin + spacing) / ((long) cell + spacing));
    }

    private int check(String name, int value, int size) {
        if (value < 0 || value >= size) {
            throw new IndexOutOfBoundsException(
                    name + " must be 0 to " + (size - 1) + " in " + this + ", but is " + value);
        }
        return value;
    }

    private static int atLeast(int least, String name, int value) {
        if (value < least) {
            throw new IllegalArgumentException(name + " must be at least " + least + ", but is " + value);
        }
        return value;
    }
}
