package org.copra2d.internal.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.copra2d.asset.Assets;
import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Canvas;
import org.copra2d.render.Image;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;
import org.copra2d.render.TextureFilter;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.scene.Visit;
import org.copra2d.sprite.Sprite;

/** Parents of few and of many children, some with passes, changed at random through every public setter that affects drawing. */
final class RandomTree {
    /** A sprite that fills its content in place of showing its frame, and may change the tree as it does. */
    final class Filler extends Sprite {
        /** How many times its content it fills. The engine is not told of a change. */
        float reach = 1;

        Filler() {
            super(pick(frames));
        }

        @Override
        protected void draw(Canvas canvas) {
            canvas.fillRect(0, 0, reach * getWidth(), reach * getHeight(), Color.WHITE);
            for (int i = 0; meddling && i < 3; i++) {
                changeOne(pick(nodes));
            }
        }
    }

    /** A node that begins something around its children. The engine is not told of a change. */
    static final class Window extends Node {
        enum Kind {
            CLIP,
            HOLE,
            GROUP,
            TARGET,
            TWICE,
            NEVER
        }

        static final Affine ASIDE = new Affine().set(0.5f, 0, 0, 0.5f, 30, 10);

        final Texture target;
        Kind kind = Kind.CLIP;
        Rect rect = new Rect(20, 10, 150, 70);

        Window(Assets assets) {
            Image marked = new Image(200, 100);
            marked.setPixel(0, 0, 1);
            target = assets.createTexture(marked);
        }

        @Override
        protected void visit(Canvas canvas, Visit visit) {
            switch (kind) {
                case CLIP -> canvas.beginClip(rect.x(), rect.y(), rect.width(), rect.height());
                case HOLE -> {
                    canvas.beginMask(0);
                    canvas.fillRect(rect.x(), rect.y(), rect.width(), rect.height(), Color.WHITE);
                    canvas.clipToMask(true);
                }
                case GROUP -> canvas.beginGroup(100);
                case TARGET -> canvas.beginTarget(target, new Rect(0, 0, 200, 100), Color.BLACK);
                case TWICE -> {
                    visit.drawContents();
                    canvas.beginTransform(ASIDE);
                }
                case NEVER -> {
                    return;
                }
            }
            visit.drawContents();
        }
    }

    /** Whether draws change the tree. */
    boolean meddling;

    private final Random random;
    private final List<SpriteFrame> frames = new ArrayList<>();
    private final List<Node> parents = new ArrayList<>();
    private final List<Node> nodes = new ArrayList<>();
    private final List<Node> limbs = new ArrayList<>();
    private final Map<Node, Vec2> positions = new HashMap<>();
    private final Map<Node, Float> rotations = new HashMap<>();

    /** One in so many sprites is out of the ordinary, so that some trees have long runs and some have none. */
    private final int rarity;

    private final float spread;

    final boolean hasWindows;

    RandomTree(int seed, Scene scene, Assets assets) {
        random = new Random(seed);
        rarity = new int[] {3, 20, 400}[seed % 3];
        hasWindows = seed % 4 >= 2;
        spread = seed % 2 == 0 ? 1 : 5;
        for (int side : new int[] {32, 64}) {
            Texture texture = assets.createTexture(new Image(side, side));
            frames.add(new SpriteFrame(texture, new Rect(2, 3, 9, 12)));
            frames.add(new SpriteFrame(texture));
            frames.add(new SpriteFrame(texture, new Rect(1, 2, 8, 6), true, new Vec2(1, -2), new Size(12, 14)));
            frames.add(new SpriteFrame(texture, new Rect(0.5f, 1, 8.25f, 6)).withAnchorPoint(Vec2.ZERO));
        }
        parents.add(scene);
        for (int i = new int[] {3, 12, 40}[seed / 3 % 3]; i > 0; i--) {
            Node parent =
                    hasWindows && i % 3 == 1 ? new Window(assets) : i % 3 == 0 ? new Sprite(pick(frames)) : new Node();
            pick(parents).addChild(parent);
            parents.add(parent);
        }
        for (int i = 0; i < 30; i++) {
            addFigure();
        }
        for (int i = 0; i < 400; i++) {
            addOne();
        }
    }

    /** Makes one frame's changes: often few, since a later change can hide one that the engine has missed. */
    void change() {
        switch (random.nextInt(16)) {
            case 0 -> nodes.forEach(this::move);
            case 1, 8 -> changeParent(pick(parents));
            case 2 -> pick(frames).getTexture().setFilter(pick(List.of(TextureFilter.values())));
            case 3 -> thinOut(pick(parents));
            case 4 -> nodes.forEach(this::nudge);
            case 5 -> nodes.subList(0, 20).forEach(this::nudge);
            case 6 -> parents.forEach(parent -> parent.setPositionX(parent.getPositionX() + between(-3, 3)));
            case 7 -> {}
            case 9 -> changeOne(pick(limbs));
            default -> {
                for (int i = random.nextInt(20); i > 0; i--) {
                    changeOne(pick(nodes));
                }
            }
        }
    }

    /** Fails unless each node still tells the position and the rotation that it was given. */
    void checkPoses() {
        assertThat(nodes)
                .allMatch(node -> node.getPosition().equals(positions.get(node)))
                .allMatch(node -> node.getRotation() == rotations.getOrDefault(node, 0f));
    }

    private void addOne() {
        Node node = new Sprite(frames.get(0));
        if (random.nextInt(rarity) == 0) {
            node = switch (random.nextInt(4)) {
                case 0 -> new Filler();
                case 1 -> new Node();
                case 2 -> new Sprite(pick(frames)) {};
                default -> new Sprite(pick(frames));
            };
        }
        move(node);
        nodes.add(node);
        pick(parents).addChild(node);
    }

    /** A few sprites that mostly move as one piece. */
    private void addFigure() {
        List<Node> parts = new ArrayList<>(List.of(random.nextBoolean() ? new Node() : new Sprite(frames.get(0))));
        move(parts.get(0));
        nodes.add(parts.get(0));
        pick(parents).addChild(parts.get(0));
        for (int i = random.nextInt(4); i >= 0; i--) {
            Node part = new Sprite(frames.get(random.nextInt(3)));
            part.setPosition(between(-20, 20), between(-20, 20));
            positions.put(part, part.getPosition());
            pick(parts).addChild(part, random.nextInt(2) - 1);
            parts.add(part);
            limbs.add(part);
        }
    }

    private void thinOut(Node parent) {
        for (int i = random.nextInt(1 + parent.getChildrenCount() / 2); i > 0; i--) {
            Node child = parent.getChildAt(random.nextInt(parent.getChildrenCount()));
            if (!parents.contains(child)) {
                child.removeFromParent();
                nodes.remove(child);
                addOne();
            }
        }
    }

    private void changeParent(Node parent) {
        if (parent instanceof Window window && random.nextBoolean()) {
            window.kind = pick(List.of(Window.Kind.values()));
            window.rect = new Rect(between(-20, 80), between(-20, 40), between(0, 200), between(0, 100));
            return;
        }
        switch (random.nextInt(10)) {
            case 9 -> parent.setSortChildrenByY(!parent.isSortChildrenByY());
            case 7 -> parent.setLocalZOrder(random.nextInt(3) - 1);
            case 8 -> parent.setGlobalZOrder(random.nextInt(3) - 1);
            case 0 -> parent.setPosition(between(-40, 40), between(-40, 40));
            case 1 -> parent.setRotation(between(-30, 30));
            case 2 -> parent.setScale(random.nextInt(8) == 0 ? 0 : between(0.4f, 1.5f), between(0.4f, 1.5f));
            case 3 -> parent.setSkew(between(-20, 20), between(-20, 20));
            case 4 -> parent.setVisible(random.nextInt(4) > 0);
            default -> {
                parent.setCascadeColorEnabled(random.nextBoolean());
                parent.setCascadeOpacityEnabled(random.nextBoolean());
                parent.setRgb(random.nextInt());
                parent.setOpacity(100 + random.nextInt(200));
            }
        }
    }

    private void changeOne(Node node) {
        switch (random.nextInt(24)) {
            case 0 -> move(node);
            case 1 -> {
                rotations.put(node, between(-400, 400) * (random.nextBoolean() ? 1 : 1e5f));
                node.setRotation(rotations.get(node));
            }
            case 2 -> {
                positions.put(
                        node, new Vec2(between(0, 200), positions.get(node).y()));
                node.setPositionX(positions.get(node).x());
            }
            case 3 -> node.setScale(between(-2, 6), between(-2, 2));
            case 4 -> {
                node.setSkew(random.nextInt(2) * 20, 0);
                node.setRotationSkew(node.getRotation(), node.getRotation() + random.nextInt(2) * 30);
            }
            case 5 -> node.setAnchorPoint(between(-3, 3), between(-3, 3));
            case 6 -> node.setContentSize(between(0, 60), between(0, 60));
            case 7 -> node.setIgnoreAnchorPointForPosition(random.nextBoolean());
            case 8 -> node.setVisible(random.nextBoolean());
            case 9 -> node.setOpacity(random.nextInt(400) - 100);
            case 10 -> node.setColor(Color.rgb(random.nextInt(1 << 24)));
            case 11 -> node.setBlendMode(pick(List.of(BlendMode.NORMAL, BlendMode.ADDITIVE, BlendMode.MULTIPLY)));
            case 12 -> node.setGlobalZOrder(random.nextInt(3) - 1);
            case 13 -> node.setLocalZOrder(random.nextInt(rarity) == 0 ? random.nextInt(3) - 1 : 0);
            case 14 -> node.setInterpolated(random.nextBoolean());
            case 15 -> node.removeFromParent(random.nextBoolean());
            case 16 -> adopt(pick(parents), node);
            case 17 -> adopt(node, pick(nodes));
            case 18 -> node.removeAllChildren();
            case 19 -> {
                if (node.getParent() != null) {
                    node.getParent().reorderChild(node, node.getLocalZOrder());
                }
            }
            default -> {
                if (node instanceof Sprite sprite) {
                    changePicture(sprite);
                }
            }
        }
    }

    private void changePicture(Sprite sprite) {
        if (sprite instanceof Filler filler) {
            filler.reach = between(-30, 30);
        }
        switch (random.nextInt(5)) {
            case 0 -> sprite.setFlippedX(!sprite.isFlippedX());
            case 1 -> sprite.setFlippedY(!sprite.isFlippedY());
            case 2 -> sprite.setTexture(pick(frames).getTexture());
            case 3 -> sprite.setTextureRect(new Rect(random.nextInt(9), 0, 1 + random.nextInt(9), 7));
            default -> sprite.setSpriteFrame(pick(frames));
        }
    }

    private void adopt(Node parent, Node child) {
        if (child != parent && child.getChildrenCount() == 0) {
            child.removeFromParent(false);
            parent.addChild(child);
        }
    }

    private void move(Node node) {
        positions.put(node, new Vec2(100 + spread * between(-110, 110), 50 + spread * between(-55, 55)));
        node.setPosition(positions.get(node));
    }

    /** Small steps are what stay inside a loose box, until one does not. */
    private void nudge(Node node) {
        positions.put(node, positions.get(node).plus(new Vec2(between(-2, 9), between(-6, 2))));
        node.setPosition(positions.get(node));
        if (random.nextInt(4) == 0 && node.getChildrenCount() == 0) {
            node.setScale(
                    Math.min(8, node.getScaleX() * between(0.8f, 1.4f)),
                    Math.min(8, node.getScaleY() * between(0.8f, 1.4f)));
        }
    }

    private float between(float low, float high) {
        return low + random.nextFloat() * (high - low);
    }

    private <T> T pick(List<T> list) {
        return list.get(random.nextInt(list.size()));
    }
}
