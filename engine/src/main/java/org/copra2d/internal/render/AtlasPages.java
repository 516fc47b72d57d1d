package org.copra2d.internal.render;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.platform.GlyphRasterizer.Bitmap;
import org.copra2d.render.Image;
import org.jspecify.annotations.Nullable;

/**
 * Textures that small pictures are packed on in rows, so that they batch.
 *
 * <p>Nothing moves or goes during a frame, since queued quads point at it. Between frames, pages that have outgrown
 * their budget are all dropped, which bounds their memory while pictures come and go. The budget is at least twice what
 * the first frame after the last new start needed, so that a screen full of large text is not drawn afresh in every frame.
 */
final class AtlasPages {
    private static final int PAGE_SIZE = 1024;

    /** The transparent pixels round each picture, which keep its neighbours out of the filter. */
    private static final int GAP = 1;

    /**
     * Where a picture is.
     *
     * @param x from the page's left, in pixels, as are the rest; the box takes in the gap round the ink
     * @param left from the pen to the box's left edge
     * @param bottom from the baseline up to the box's lower edge
     */
    record Region(Page page, int x, int y, int width, int height, int left, int bottom, boolean colored) {
        /** Queues it with the pen at (penX, penY), given the size of one of its pixels. */
        void draw(float penX, float penY, float unitX, float unitY, QuadWriter out) {
            out.addRect(
                    page.texture,
                    penX + left * unitX,
                    penY + bottom * unitY,
                    width * unitX,
                    height * unitY,
                    x,
                    y,
                    x + width,
                    y + height,
                    false);
        }
    }

    record Page(@Nullable DeviceTexture texture, int width, int height) {}

    private static final Page NO_PAGE = new Page(null, 0, 0);

    /** Stands for a picture with no ink. */
    static final Region BLANK = new Region(NO_PAGE, 0, 0, 0, 0, 0, 0, false);

    private final DeviceTextures textures;
    private final int leastBudget;
    private final List<Page> pages = new ArrayList<>();
    private Page page = NO_PAGE;
    private int budget;
    private boolean restarted;
    private int rowX;
    private int rowY;
    private int rowHeight;

    /** Takes the number of pages that are always allowed. */
    AtlasPages(DeviceTextures textures, int leastBudget) {
        this.textures = textures;
        this.leastBudget = leastBudget;
        budget = leastBudget;
    }

    Region pack(Bitmap bitmap) {
        int width = bitmap.image().getWidth() + 2 * GAP;
        int height = bitmap.image().getHeight() + 2 * GAP;
        if (rowX + width > page.width) {
            startRow(rowY + rowHeight);
        }
        if (width > page.width || rowY + height > page.height) {
            Image blank = new Image(Math.max(PAGE_SIZE, width), Math.max(PAGE_SIZE, height));
            page = new Page(new DeviceTexture("glyphs", textures.graphics, blank), blank.getWidth(), blank.getHeight());
            pages.add(page);
            startRow(0);
        }
        textures.graphics.writeTexture(
                requireNonNull(page.texture).numberOn(textures), rowX + GAP, rowY + GAP, bitmap.image());
        Region region = new Region(
                page, rowX, rowY, width, height, bitmap.left() - GAP, bitmap.top() + GAP - height, bitmap.colored());
        rowX += width;
        rowHeight = Math.max(rowHeight, height);
        return region;
    }

    /** Tells whether the pages must now be emptied. Ask once between two frames. */
    boolean isOverBudget() {
        if (restarted) {
            budget = Math.max(leastBudget, 2 * pages.size());
        }
        restarted = pages.size() > budget;
        return restarted;
    }

    void empty() {
        pages.forEach(each -> requireNonNull(each.texture).close());
        pages.clear();
        page = NO_PAGE;
    }

    private void startRow(int y) {
        rowX = 0;
        rowY = y;
        rowHeight = 0;
    }
}
