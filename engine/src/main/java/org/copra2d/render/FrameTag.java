package org.copra2d.render;

import java.util.List;

/**
 * An animation that a sheet names, as Aseprite's tags do, with its direction and repeats worked out.
 *
 * @param once what it shows when it is played to its end
 * @param cycle what it repeats when it loops. A ping-pong then leaves out the frame that the next turn starts with.
 */
public record FrameTag(String name, List<Step> once, List<Step> cycle) {
    /** A frame, and for how long it shows. */
    public record Step(SpriteFrame frame, int milliseconds) {}

    /** Keeps copies of the lists. */
    public FrameTag {
        once = List.copyOf(once);
        cycle = List.copyOf(cycle);
    }
}
