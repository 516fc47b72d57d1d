package org.copra2d.camera;

import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;

/** The rectangle that a camera draws in: shares of the screen's visible region, or of its view's size if that has one. */
final class Viewport {
    /** The world or the view that draws it, in whose space it is before the camera is applied. */
    final Node node;

    Rect shares = new Rect(0, 0, 1, 1);

    // As last measured.
    float x;
    float y;
    float width;
    float height;

    private Rect screen = new Rect(0, 0, 0, 0);
    private float wholeX;
    private float wholeY;

    Viewport(Node node) {
        this.node = node;
    }

    void measure() {
        boolean sized = node instanceof WorldView && (node.getWidth() > 0 || node.getHeight() > 0);
        // A parent enters before its children, and may set a camera up as it does.
        for (Node above = node; !sized && above != null; above = FoundNodes.parentOf(above)) {
            if (above.isRunning()) {
                screen = above.getDirector().getVisibleRegion();
                break;
            }
        }
        float wholeWidth = sized ? node.getWidth() : screen.width();
        float wholeHeight = sized ? node.getHeight() : screen.height();
        wholeX = sized ? 0 : screen.x();
        wholeY = sized ? 0 : screen.y();
        x = wholeX + shares.x() * wholeWidth;
        y = wholeY + shares.y() * wholeHeight;
        width = shares.width() * wholeWidth;
        height = shares.height() * wholeHeight;
    }

    boolean isEmpty() {
        return !(width > 0 && height > 0);
    }

    /** With the next, returns the way to the middle from where an unmoved camera shows the world's origin. */
    double restX() {
        return wholeX + width / 2.0;
    }

    double restY() {
        return wholeY + height / 2.0;
    }

    boolean contains(Vec2 screenPoint) {
        measure();
        return !isEmpty() && new Rect(x, y, width, height).contains(fromScreen(screenPoint));
    }

    Vec2 fromScreen(Vec2 point) {
        Node parent = FoundNodes.parentOf(node);
        return node.getNodeToParentTransform().unmap(parent == null ? point : parent.convertToNodeSpace(point));
    }

    Vec2 toScreen(Vec2 point) {
        Node parent = FoundNodes.parentOf(node);
        Vec2 inParent = node.getNodeToParentTransform().map(point);
        return parent == null ? inParent : parent.convertToWorldSpace(inParent);
    }
}
