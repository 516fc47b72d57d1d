package org.copra2d.examples.tour;

import static org.copra2d.examples.tour.Theme.put;

import org.copra2d.math.Rect;
import org.copra2d.scene.Scene;

/** One scene of the tour: a grid of cards, with a title and a caption that the navigator shows. */
class Page extends Scene {
    final String title;
    final String caption;

    private final int columns;
    private final int rows;
    private int cards;

    Page(String title, String caption, int columns, int rows) {
        this.title = title;
        this.caption = caption;
        this.columns = columns;
        this.rows = rows;
    }

    /** Adds a card in the grid's next cell, in reading order. */
    final Card card(String call) {
        Rect area = Theme.CONTENT;
        float across = (area.width() + Theme.GAP) / columns;
        float down = (area.height() + Theme.GAP) / rows;
        int column = cards % columns;
        int row = cards / columns;
        cards++;
        Card card = new Card(call, across - Theme.GAP, down - Theme.GAP);
        return put(this, card, area.x() + column * across, area.y() + (rows - 1 - row) * down);
    }

    /** Tells the robot what to do with this page when no one is at the keyboard. */
    void demonstrate(Robot robot) {}
}
