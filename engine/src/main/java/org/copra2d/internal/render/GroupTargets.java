package org.copra2d.internal.render;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.platform.Graphics;

/** The textures that groups are drawn into: one for each depth of nesting, which grows to the largest size needed. */
final class GroupTargets {
    private static final class Target {
        int texture;
        int width;
        int height;
        long lastUsed;
    }

    private final Graphics graphics;
    private final List<Target> byDepth = new ArrayList<>();

    GroupTargets(Graphics graphics) {
        this.graphics = graphics;
    }

    /** Returns a texture of at least this size, for a group inside {@code depth} others. */
    int textureFor(int depth, int width, int height, long frame) {
        if (depth == byDepth.size()) {
            byDepth.add(new Target());
        }
        Target target = byDepth.get(depth);
        if (target.width < width || target.height < height) {
            int grown = graphics.createTarget(Math.max(width, target.width), Math.max(height, target.height));
            delete(target);
            target.texture = grown;
            target.width = Math.max(width, target.width);
            target.height = Math.max(height, target.height);
        }
        target.lastUsed = frame;
        return target.texture;
    }

    /** Frees those that were last used before a frame. */
    void freeBefore(long frame) {
        while (!byDepth.isEmpty() && byDepth.get(byDepth.size() - 1).lastUsed < frame) {
            delete(byDepth.remove(byDepth.size() - 1));
        }
    }

    private void delete(Target target) {
        if (target.texture != Graphics.NO_TEXTURE) {
            graphics.deleteTexture(target.texture);
        }
    }
}
