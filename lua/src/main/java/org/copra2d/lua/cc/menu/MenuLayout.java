package org.copra2d.lua.cc.menu;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.scene.Node;
import org.copra2d.ui.Menu;

/**
 * Places a menu's children where cocos2d-x does, since games nudge them on from there. So it takes each to be anchored
 * at its middle, and its grids ignore scales and drop fractions.
 */
final class MenuLayout {
    static final int GAP = 5;

    private MenuLayout() {}

    static void vertically(Menu menu, float gap) {
        List<Node> items = ScriptMenu.inLine(menu);
        double top = (items.stream()
                                .mapToDouble(item -> item.getHeight() * item.getScaleY() + gap)
                                .sum()
                        - gap)
                / 2;
        for (Node item : items) {
            float height = item.getHeight() * item.getScaleY();
            item.setPosition(0, (float) (top - height / 2));
            top -= height + gap;
        }
    }

    static void horizontally(Menu menu, float gap) {
        List<Node> items = ScriptMenu.inLine(menu);
        double left = (gap
                        - items.stream()
                                .mapToDouble(item -> item.getWidth() * item.getScaleX() + gap)
                                .sum())
                / 2;
        for (Node item : items) {
            float width = item.getWidth() * item.getScaleX();
            item.setPosition((float) (left + width / 2), 0);
            left += width + gap;
        }
    }

    /** Takes the number of items in each row, and spreads each row over the menu's width. */
    static void inColumns(Menu menu, Arguments in) {
        List<List<Node>> rows = groups(menu, in);
        int top = (rows.stream().mapToInt(row -> tallest(row) + GAP).sum() - GAP) / 2;
        for (List<Node> row : rows) {
            float step = menu.getWidth() / (row.size() + 1);
            float x = -menu.getWidth() / 2;
            for (Node item : row) {
                x += step;
                item.setPosition(x, top - item.getHeight() / 2);
            }
            top -= tallest(row) + GAP;
        }
    }

    /** Takes the number of items in each column. The columns are measured with one gap and placed with another. */
    static void inRows(Menu menu, Arguments in) {
        List<List<Node>> columns = groups(menu, in);
        int left = (2 * GAP
                        - columns.stream()
                                .mapToInt(column -> widest(column) + 2 * GAP)
                                .sum())
                / 2;
        for (List<Node> column : columns) {
            int x = left + widest(column) / 2;
            float y = column.stream()
                            .mapToInt(item -> (int) item.getHeight() + GAP)
                            .sum()
                    - GAP
                    - menu.getHeight() / 2;
            for (Node item : column) {
                item.setPosition(x, y);
                y -= item.getHeight() + 2 * GAP;
            }
            left += widest(column) + GAP;
        }
    }

    private static List<List<Node>> groups(Menu menu, Arguments in) {
        List<Node> items = ScriptMenu.inLine(menu);
        List<List<Node>> groups = new ArrayList<>();
        int taken = 0;
        while (taken < items.size()) {
            int count = in.has() ? in.integer() : 0;
            if (count < 1 || count > items.size() - taken) {
                throw in.mistake("the counts must be above 0 and add up to the menu's " + items.size() + " items");
            }
            groups.add(items.subList(taken, taken + count));
            taken += count;
        }
        // A 0 ends the list in C++, and some scripts have kept it.
        if (in.has() && in.integer() != 0) {
            in.warn("the counts add up to more than the menu's " + items.size() + " items");
        }
        in.skip(in.left());
        return groups;
    }

    private static int tallest(List<Node> items) {
        return items.stream().mapToInt(item -> (int) item.getHeight()).max().orElse(0);
    }

    private static int widest(List<Node> items) {
        return items.stream().mapToInt(item -> (int) item.getWidth()).max().orElse(0);
    }
}
