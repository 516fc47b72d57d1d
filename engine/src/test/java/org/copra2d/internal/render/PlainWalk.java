package org.copra2d.internal.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.copra2d.internal.render.RecordingPlatform.Quad;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.render.BlendMode;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Sprite;

/** Works out the quads of a {@link RandomTree} from nothing but its getters, slowly and with nothing kept. */
final class PlainWalk {
    private static final float TOLERANCE = 0.01f;

    /** A texture goes by its width, which is 0 for none. */
    private record Expected(List<Vec2> corners, List<Vec2> texels, int argb, int texture, BlendMode blend, float z) {}

    private final List<Expected> quads = new ArrayList<>();

    PlainWalk(Node root) {
        visit(root);
        quads.sort(Comparator.comparingDouble(Expected::z));
    }

    /** Returns the number of quads, in sight or not. */
    int quads() {
        return quads.size();
    }

    /** Fails unless the device drew those in sight, in order. One that just touches the screen's edge may be left out. */
    void check(RecordingPlatform device, String when) {
        int next = 0;
        for (Expected quad : quads) {
            Quad drawn = next < device.drawn.size() ? device.drawn.get(next) : null;
            double overlap = overlap(quad.corners, device);
            if (overlap > -TOLERANCE && drawn != null && matches(quad, drawn, device)) {
                next++;
            } else if (overlap > TOLERANCE) {
                throw new AssertionError(when + ": quad " + next + " should be " + quad + ", but is " + drawn);
            }
        }
        assertThat(device.drawn).as(when).hasSize(next);
    }

    private void visit(Node node) {
        if (node.isVisible()) {
            List<Node> children = node.getChildren();
            children.stream().filter(child -> child.getLocalZOrder() < 0).forEach(this::visit);
            if (node instanceof Sprite sprite && node.getDisplayedColor().alpha() > 0) {
                draw(sprite);
            }
            children.stream().filter(child -> child.getLocalZOrder() >= 0).forEach(this::visit);
        }
    }

    private void draw(Sprite sprite) {
        boolean fills = sprite instanceof RandomTree.Filler;
        SpriteFrame frame = sprite.getSpriteFrame();
        Rect rect = frame.getRect();
        Size size = frame.getOriginalSize();
        int side = frame.getTexture().getWidth();
        List<Vec2> corners = new ArrayList<>();
        List<Vec2> texels = new ArrayList<>();
        for (Vec2 unit : List.of(new Vec2(0, 0), new Vec2(1, 0), new Vec2(1, 1), new Vec2(0, 1))) {
            float x = 0.5f + (frame.getOffset().x() + (unit.x() - 0.5f) * rect.width()) / size.width();
            float y = 0.5f + (frame.getOffset().y() + (unit.y() - 0.5f) * rect.height()) / size.height();
            Vec2 share = fills ? unit : new Vec2(sprite.isFlippedX() ? 1 - x : x, sprite.isFlippedY() ? 1 - y : y);
            corners.add(sprite.convertToWorldSpace(
                    new Vec2(share.x() * sprite.getWidth(), share.y() * sprite.getHeight())));
            float u = frame.isRotated() ? unit.y() * rect.height() : unit.x() * rect.width();
            float v = frame.isRotated() ? unit.x() * rect.width() : (1 - unit.y()) * rect.height();
            texels.add(new Vec2((rect.x() + u) / side, (rect.y() + v) / side));
        }
        int argb = sprite.getDisplayedColor().toArgb();
        quads.add(
                new Expected(corners, texels, argb, fills ? 0 : side, sprite.getBlendMode(), sprite.getGlobalZOrder()));
    }

    private static boolean matches(Expected quad, Quad drawn, RecordingPlatform device) {
        int texture = drawn.texture() == 0
                ? 0
                : device.uploaded.get(drawn.texture() - 1).getWidth();
        return quad.argb == drawn.color()
                && quad.blend == drawn.blend()
                && quad.texture == texture
                && isNear(quad.corners, drawn.corners(), TOLERANCE)
                && (texture == 0 || isNear(quad.texels, drawn.texels(), 1e-5f));
    }

    private static boolean isNear(List<Vec2> points, List<Vec2> others, float tolerance) {
        return IntStream.range(0, 4)
                .allMatch(i -> Math.abs(points.get(i).x() - others.get(i).x()) < tolerance
                        && Math.abs(points.get(i).y() - others.get(i).y()) < tolerance);
    }

    /** Returns how far the box around the corners reaches into the screen, which is negative if it does not. */
    private static double overlap(List<Vec2> corners, RecordingPlatform device) {
        DoubleSummaryStatistics xs = corners.stream().mapToDouble(Vec2::x).summaryStatistics();
        DoubleSummaryStatistics ys = corners.stream().mapToDouble(Vec2::y).summaryStatistics();
        return Math.min(
                Math.min(xs.getMax(), device.frameWidth() - xs.getMin()),
                Math.min(ys.getMax(), device.frameHeight() - ys.getMin()));
    }
}
