package org.copra2d.action;

import org.copra2d.math.Color;
import org.copra2d.scene.Node;

/** All that an action can change, as numbers to compare. */
final class Looks {
    private Looks() {}

    static double[] of(Node node) {
        Color tint = node.getColor();
        return new double[] {
            node.getPositionX(),
            node.getPositionY(),
            node.getRotation(),
            node.getRotationSkewY(),
            node.getWidth(),
            node.getScaleX(),
            node.getScaleY(),
            node.getSkewX(),
            node.getSkewY(),
            node.getOpacity(),
            tint.red(),
            tint.green(),
            tint.blue(),
            node.isVisible() ? 1 : 0
        };
    }
}
