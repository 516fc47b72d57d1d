package org.copra2d.examples.shooter;

import org.copra2d.math.Color;
import org.copra2d.scene.Node;
import org.copra2d.ui.ProgressBar;

/** A gauge with a caption, in the middle of the screen's width. It hides while it is empty. */
final class Bar extends Node {
    private static final float THICKNESS = 5;

    private final ProgressBar filling;

    Bar(String caption, Color color, float length, float y) {
        setName(caption);
        setPosition((Shooter.WIDTH - length) / 2, y);
        addChild(Art.label(caption, 12, color, length / 2, 16));
        filling = new ProgressBar(length, THICKNESS);
        filling.setAnchorPoint(0, 0);
        filling.setColor(color);
        filling.setTrackColor(color.withAlpha(60));
        addChild(filling);
    }

    /** Shows a share from 0 to 1. */
    void show(double share) {
        setVisible(share > 0);
        filling.setProgress(share);
    }
}
