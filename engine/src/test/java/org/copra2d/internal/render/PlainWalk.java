package org.copra2d.internal.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.copra2d.internal.render.RandomTree.Window;
import org.copra2d.internal.render.RecordingPlatform.Quad;
import org.copra2d.math.Affine;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.platform.Pass;
import org.copra2d.render.BlendMode;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Sprite;

/** Works out the quads of a {@link RandomTree} from nothing but its getters, slowly and with nothing kept or culled. */
final class PlainWalk {
    private static final float TOLERANCE = 0.02f;
    private static final Rect SCREEN = new Rect(0, 0, 200, 100);

    /**
     * Where a quad is drawn.
     *
     * @param surface 0 for the frame, -1 for a group, or else the width of the target
     * @param masks the masks that clip it on that surface
     * @param snapped whether the clip is a mask's, which is known only to a pixel
     * @param flipped whether rows count from the top
     */
    private record Where(Rect clip, int surface, int masks, boolean snapped, boolean flipped) {
        Where cutTo(Rect box, boolean mask) {
            float x = Math.max(clip.x(), box.x());
            float y = Math.max(clip.y(), box.y());
            Rect both = new Rect(x, y, Math.min(clip.maxX(), box.maxX()) - x, Math.min(clip.maxY(), box.maxY()) - y);
            return new Where(both, surface, mask ? masks + 1 : masks, snapped || mask, flipped);
        }
    }

    /** A texture goes by its width, which is 0 for none. */
    private record Expected(
            List<Vec2> corners, List<Vec2> texels, int argb, int texture, BlendMode blend, Where where) {}

    /** A quad, or a whole pass. */
    private record Item(float z, List<Expected> quads) {}

    private final List<Expected> quads;
    private int total;

    PlainWalk(Node root) {
        List<Item> items = new ArrayList<>();
        visit(root, new Affine(), new Where(SCREEN, 0, 0, false, false), items);
        quads = inOrder(items);
    }

    /** Returns the number of quads, in sight or not. */
    int quads() {
        return total;
    }

    /** Fails unless the device drew those in sight, in order. One that just touches an edge may be left out. */
    void check(RecordingPlatform device, String when) {
        List<Quad> shown = device.drawn.stream()
                .filter(quad -> quad.pass().stencil == Pass.Stencil.TEST && widthOf(quad.texture(), device) <= 64)
                .toList();
        int next = 0;
        for (Expected quad : quads) {
            Quad drawn = next < shown.size() ? shown.get(next) : null;
            double overlap = overlap(quad.corners, quad.where.clip);
            boolean empty = Math.min(quad.where.clip.width(), quad.where.clip.height()) < TOLERANCE;
            if (overlap > (quad.where.snapped ? -1.1 : -TOLERANCE) && drawn != null && matches(quad, drawn, device)) {
                checkScissor(quad, drawn.pass(), when);
                next++;
            } else if (overlap > TOLERANCE && !empty && !isApart(quad.corners, quad.where.clip)) {
                throw new AssertionError(when + ": quad " + next + " should be " + quad + ", but is " + drawn);
            }
        }
        assertThat(shown).as(when).hasSize(next);
    }

    private static List<Expected> inOrder(List<Item> items) {
        return items.stream()
                .sorted(Comparator.comparingDouble(Item::z))
                .flatMap(item -> item.quads.stream())
                .toList();
    }

    private void visit(Node node, Affine parentToWorld, Where where, List<Item> items) {
        if (!node.isVisible()) {
            return;
        }
        Affine toWorld = new Affine().setProduct(parentToWorld, node.getNodeToParentTransform());
        if (!(node instanceof Window window)) {
            visitContents(node, toWorld, where, items);
            return;
        }
        List<Item> inside = new ArrayList<>();
        Rect box = toWorld.mapBounds(window.rect);
        boolean turned = (toWorld.b() != 0 || toWorld.c() != 0) && (toWorld.a() != 0 || toWorld.d() != 0);
        switch (window.kind) {
            case CLIP -> visitContents(node, toWorld, where.cutTo(box, turned), inside);
            case HOLE -> visitContents(node, toWorld, where.cutTo(where.clip, true), inside);
            case GROUP ->
                visitContents(node, toWorld, new Where(where.clip, -1, 0, where.snapped, where.flipped), inside);
            case TARGET ->
                visitContents(node, new Affine(), new Where(SCREEN, window.target.getWidth(), 0, false, true), inside);
            case TWICE -> {
                visitContents(node, toWorld, where, items);
                visitContents(node, new Affine().setProduct(toWorld, Window.ASIDE), where, items);
            }
            case NEVER -> {}
        }
        items.add(new Item(node.getGlobalZOrder(), inOrder(inside)));
    }

    private void visitContents(Node node, Affine toWorld, Where where, List<Item> items) {
        List<Node> children = node.getChildren();
        children.stream().filter(child -> child.getLocalZOrder() < 0).forEach(c -> visit(c, toWorld, where, items));
        if (node instanceof Sprite sprite) {
            total++;
            if (node.getDisplayedColor().alpha() > 0) {
                items.add(new Item(node.getGlobalZOrder(), List.of(quadOf(sprite, toWorld, where))));
            }
        }
        children.stream().filter(child -> child.getLocalZOrder() >= 0).forEach(c -> visit(c, toWorld, where, items));
    }

    private static Expected quadOf(Sprite sprite, Affine toWorld, Where where) {
        boolean fills = sprite instanceof RandomTree.Filler;
        float reach = sprite instanceof RandomTree.Filler filler ? filler.reach : 1;
        SpriteFrame frame = sprite.getSpriteFrame();
        Rect rect = frame.getRect();
        Size size = frame.getOriginalSize();
        int side = frame.getTexture().getWidth();
        List<Vec2> corners = new ArrayList<>();
        List<Vec2> texels = new ArrayList<>();
        for (Vec2 unit : List.of(new Vec2(0, 0), new Vec2(1, 0), new Vec2(1, 1), new Vec2(0, 1))) {
            float x = 0.5f + (frame.getOffset().x() + (unit.x() - 0.5f) * rect.width()) / size.width();
            float y = 0.5f + (frame.getOffset().y() + (unit.y() - 0.5f) * rect.height()) / size.height();
            Vec2 share = fills
                    ? unit.times(reach)
                    : new Vec2(sprite.isFlippedX() ? 1 - x : x, sprite.isFlippedY() ? 1 - y : y);
            corners.add(toWorld.map(new Vec2(share.x() * sprite.getWidth(), share.y() * sprite.getHeight())));
            float u = frame.isRotated() ? unit.y() * rect.height() : unit.x() * rect.width();
            float v = frame.isRotated() ? unit.x() * rect.width() : (1 - unit.y()) * rect.height();
            texels.add(new Vec2((rect.x() + u) / side, (rect.y() + v) / side));
        }
        int argb = sprite.getDisplayedColor().toArgb();
        return new Expected(corners, texels, argb, fills ? 0 : side, sprite.getBlendMode(), where);
    }

    private static boolean matches(Expected quad, Quad drawn, RecordingPlatform device) {
        int texture = widthOf(drawn.texture(), device);
        int surface = widthOf(drawn.pass().target, device);
        boolean isTarget =
                surface > 0 && device.uploaded.get(drawn.pass().target - 1).getPixel(0, 0) != 0;
        return quad.argb == drawn.color()
                && quad.blend == drawn.blend()
                && quad.texture == texture
                && quad.where.surface == (surface == 0 || isTarget ? surface : -1)
                && quad.where.masks == drawn.pass().stencilLevel
                && isNear(quad.corners, drawn.corners(), TOLERANCE)
                && (texture == 0 || isNear(quad.texels, drawn.texels(), 1e-5f));
    }

    /** The scissor must let nothing through outside the clip, and cut off nothing of the quad inside it. */
    private static void checkScissor(Expected quad, Pass pass, String when) {
        Rect clip = quad.where.clip;
        DoubleSummaryStatistics xs = quad.corners.stream().mapToDouble(Vec2::x).summaryStatistics();
        DoubleSummaryStatistics ys = quad.corners.stream().mapToDouble(Vec2::y).summaryStatistics();
        double bottom = quad.where.flipped ? pass.height - pass.toRow : pass.fromRow;
        double top = quad.where.flipped ? pass.height - pass.fromRow : pass.toRow;
        double slack = quad.where.snapped || quad.where.surface < 0 ? 1.1 : 0.6;
        if (Math.min(clip.width(), clip.height()) > 0 && overlap(quad.corners, clip) > 0) {
            String what = when + ": " + quad + " in " + RecordingPlatform.describe(pass);
            assertThat((double) pass.fromColumn)
                    .as(what)
                    .isBetween(clip.x() - slack, Math.max(clip.x(), xs.getMin()) + 0.6);
            assertThat((double) pass.toColumn)
                    .as(what)
                    .isBetween(Math.min(clip.maxX(), xs.getMax()) - 0.6, clip.maxX() + slack);
            assertThat(bottom).as(what).isBetween(clip.y() - slack, Math.max(clip.y(), ys.getMin()) + 0.6);
            assertThat(top).as(what).isBetween(Math.min(clip.maxY(), ys.getMax()) - 0.6, clip.maxY() + slack);
        }
    }

    private static int widthOf(int texture, RecordingPlatform device) {
        return texture == 0 ? 0 : device.uploaded.get(texture - 1).getWidth();
    }

    private static boolean isNear(List<Vec2> points, List<Vec2> others, float tolerance) {
        return IntStream.range(0, 4)
                .allMatch(i -> isNear(points.get(i).x(), others.get(i).x(), tolerance)
                        && isNear(points.get(i).y(), others.get(i).y(), tolerance));
    }

    private static boolean isNear(float value, float other, float tolerance) {
        return Math.abs(value - other) < tolerance * Math.max(1, Math.abs(value) / 1000);
    }

    /** Tells whether a rectangle lies wholly beyond an edge of a turned quad, whose box it may still overlap. */
    private static boolean isApart(List<Vec2> corners, Rect area) {
        List<Vec2> others = List.of(
                new Vec2(area.x(), area.y()),
                new Vec2(area.maxX(), area.y()),
                new Vec2(area.maxX(), area.maxY()),
                new Vec2(area.x(), area.maxY()));
        return IntStream.range(0, 4).anyMatch(i -> {
            Vec2 edge = corners.get((i + 1) % 4).minus(corners.get(i));
            double inside = side(edge, corners.get((i + 2) % 4).minus(corners.get(i)));
            return others.stream().allMatch(other -> inside * side(edge, other.minus(corners.get(i))) <= 0);
        });
    }

    private static double side(Vec2 edge, Vec2 point) {
        return (double) edge.x() * point.y() - (double) edge.y() * point.x();
    }

    /** Returns how far the box around the corners reaches into a rectangle, which is negative if it does not. */
    private static double overlap(List<Vec2> corners, Rect area) {
        DoubleSummaryStatistics xs = corners.stream().mapToDouble(Vec2::x).summaryStatistics();
        DoubleSummaryStatistics ys = corners.stream().mapToDouble(Vec2::y).summaryStatistics();
        return Math.min(
                Math.min(xs.getMax() - area.x(), area.maxX() - xs.getMin()),
                Math.min(ys.getMax() - area.y(), area.maxY() - ys.getMin()));
    }
}
