package org.copra2d.replay;

import static java.lang.Float.floatToIntBits;

import org.copra2d.internal.math.GameRandom;
import org.copra2d.scene.Director;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.Scheduler;
import org.copra2d.sprite.Sprite;
import org.copra2d.text.Label;
import org.jspecify.annotations.Nullable;

/**
 * The checksum of format 1. What it adds, and in which order, can never change, or old recordings would diverge: a new
 * sum needs a new format. Content sizes are left out, since those of text depend on the machine's fonts.
 *
 * <p>It visits each node once and allocates nothing.
 */
final class SceneSum {
    private static final int END_OF_CHILDREN = -1;

    private final Checksum sum = new Checksum(null);

    int of(Director director) {
        // A node that threw may have left a sum half made.
        sum.finish();
        Scheduler scheduler = director.getScheduler();
        sum.add(scheduler.getTime());
        sum.add(scheduler.getTimeScale());
        sum.add(scheduler.getTimerCount());
        sum.add(GameRandom.drawsOf(director.getRandom()));
        sum.add(director.isPaused());
        sum.add(director.isInTransition());
        addTree(director.getRunningScene());
        addTree(director.getNotificationNode());
        return sum.finish();
    }

    private void addTree(@Nullable Node node) {
        if (node == null || !node.isChecksummed()) {
            return;
        }
        addPair(node.getPositionX(), node.getPositionY());
        addPair(node.getScaleX(), node.getScaleY());
        addPair(node.getSkewX(), node.getSkewY());
        addPair(node.getRotation(), node.getGlobalZOrder());
        // Only then, so that a node which is turned as a whole has the sum that stored recordings hold.
        if (node.getRotationSkewY() != node.getRotationSkewX()) {
            addPair(node.getRotationSkewX(), node.getRotationSkewY());
        }
        sum.add(node.getLocalZOrder(), node.getTag());
        sum.add((node.getOpacity() << 24) | node.getRgb(), flags(node));
        sum.add(node.getTimeScale());
        if (node instanceof Label label) {
            sum.add(label.getString());
        }
        if (node instanceof Checksummed own) {
            own.addTo(sum);
        }
        for (int i = 0; i < node.getChildrenCount(); i++) {
            addTree(FoundNodes.childAt(node, i));
        }
        sum.add(END_OF_CHILDREN);
    }

    private void addPair(float first, float second) {
        sum.add(floatToIntBits(first), floatToIntBits(second));
    }

    static int flags(Node node) {
        int flags = (node.isVisible() ? 1 : 0)
                | (node.isPaused() ? 2 : 0)
                | (node.isTreePaused() ? 4 : 0)
                | (node.isRealTime() ? 8 : 0);
        if (node instanceof Sprite sprite) {
            flags |= (sprite.isFlippedX() ? 16 : 0) | (sprite.isFlippedY() ? 32 : 0);
        }
        return flags;
    }
}
