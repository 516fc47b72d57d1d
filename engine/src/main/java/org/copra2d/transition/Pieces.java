package org.copra2d.transition;

import org.copra2d.action.Easing;
import org.copra2d.math.Affine;
import org.copra2d.math.Rect;
import org.copra2d.render.Canvas;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scene.Transition.Stage;

/** One scene's picture, from which a frame of a transition draws pieces. Places are shares of the screen, 0 to 1. */
record Pieces(Canvas canvas, SpriteFrame picture, Rect region) {
    private static final int ROWS = 12;
    private static final int STRIPS = 3;

    /** The share of the screen over which tiles are shrinking at one time. */
    private static final float WAVE = 0.35f;

    /** Draws the new scene, and returns the old one to be drawn over it. */
    static Pieces ofOldOverNew(Stage stage) {
        stage.drawIncoming(new Affine(), 255);
        return new Pieces(stage.canvas(), stage.outgoingPicture(), stage.visibleRegion());
    }

    /** Does the opposite. */
    static Pieces ofNewOverOld(Stage stage) {
        stage.drawOutgoing(new Affine(), 255);
        return new Pieces(stage.canvas(), stage.incomingPicture(), stage.visibleRegion());
    }

    /** Slides strips of the old scene off by turns in the first half, and those of the new one on in the second. */
    static void split(Stage stage, float progress, boolean columns) {
        float eased = (float) Easing.CUBIC_IN_OUT.apply(progress);
        Rect region = stage.visibleRegion();
        Pieces scene =
                new Pieces(stage.canvas(), eased < 0.5f ? stage.outgoingPicture() : stage.incomingPicture(), region);
        Affine shift = new Affine();
        for (int i = 0; i < STRIPS; i++) {
            float away = (i % 2 == 0 ? -1 : 1) * (1 - Math.abs(2 * eased - 1));
            float from = (float) i / STRIPS;
            float to = (i + 1f) / STRIPS;
            shift.set(1, 0, 0, 1, columns ? 0 : away * region.width(), columns ? away * region.height() : 0);
            scene.canvas.beginTransform(shift);
            scene.drawPart(columns ? from : 0, columns ? 0 : from, columns ? to : 1, columns ? 1 : to);
            scene.canvas.end();
        }
    }

    /** Draws the tiles that are still on. Their order looks random, and takes nothing from the game's chance. */
    void turnOff(float progress) {
        int columns = squareColumns();
        for (int tile = 0; tile < columns * ROWS; tile++) {
            int mixed = (tile + 1) * 0x9E3779B9;
            mixed = (mixed ^ mixed >>> 15) * 0x85EBCA6B;
            if ((mixed >>> 16) >= progress * 0x10000) {
                drawTile(tile % columns, tile / columns, columns, ROWS, 1, 1);
            }
        }
    }

    /** Draws tiles that shrink in a wave, whose way is -1, 0 or 1 along each axis. Along an axis with 0 they are whole. */
    void shrink(float progress, int wayX, int wayY) {
        int columns = wayX == 0 ? 1 : squareColumns();
        int rows = wayY == 0 ? 1 : ROWS;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                float steps = (wayX < 0 ? columns - 1 - column : column) + (wayY < 0 ? rows - 1 - row : row);
                float starts = (1 - WAVE) * steps / Math.max(1, columns + rows - 2);
                float size = Math.max(0, Math.min(1, 1 - (progress - starts) / WAVE));
                drawTile(column, row, columns, rows, wayX == 0 ? 1 : size, wayY == 0 ? 1 : size);
            }
        }
    }

    /** Draws what an edge that moves across the screen has not yet passed. */
    void wipe(float progress, Direction way) {
        drawPart(
                way.x > 0 ? progress : 0,
                way.y > 0 ? progress : 0,
                way.x < 0 ? 1 - progress : 1,
                way.y < 0 ? 1 - progress : 1);
    }

    /** Draws what a hand that starts at twelve has not yet passed, as four triangles that reach beyond the corners. */
    void sweep(float progress, boolean clockwise) {
        double side = clockwise ? 2 : -2;
        for (int quarter = 0; quarter < 4 && progress < 1; quarter++) {
            double from = 2 * Math.PI * (progress + (1.0 - progress) * quarter / 4);
            double to = 2 * Math.PI * (progress + (1.0 - progress) * (quarter + 1) / 4);
            drawTriangle(
                    0.5f,
                    0.5f,
                    (float) (0.5 + side * Math.sin(from)),
                    (float) (0.5 + 2 * Math.cos(from)),
                    (float) (0.5 + side * Math.sin(to)),
                    (float) (0.5 + 2 * Math.cos(to)));
        }
    }

    /** Draws a box in the middle. */
    void box(float size) {
        drawTile(0, 0, 1, 1, size, size);
    }

    void drawTriangle(float x1, float y1, float x2, float y2, float x3, float y3) {
        canvas.drawFrameTriangle(
                picture, region.x(), region.y(), region.width(), region.height(), x1, y1, x2, y2, x3, y3);
    }

    private int squareColumns() {
        return Math.max(1, Math.min(100, Math.round(ROWS * region.width() / region.height())));
    }

    /** Takes the shares of the tile's own size that are drawn, about its middle. */
    private void drawTile(int column, int row, int columns, int rows, float width, float height) {
        float insetX = (1 - width) / 2;
        float insetY = (1 - height) / 2;
        drawPart(
                (column + insetX) / columns,
                (row + insetY) / rows,
                (column + 1 - insetX) / columns,
                (row + 1 - insetY) / rows);
    }

    private void drawPart(float left, float bottom, float right, float top) {
        canvas.drawFramePart(
                picture, region.x(), region.y(), region.width(), region.height(), left, bottom, right, top);
    }
}
