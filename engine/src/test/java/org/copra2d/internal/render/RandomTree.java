package org.copra2d.internal.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.copra2d.asset.Assets;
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
import org.copra2d.sprite.Sprite;

/** A few crowded parents and many sprites, changed at random through every public setter that affects drawing. */
final class RandomTree {
    /** A sprite that fills its content in place of showing its frame, and may change the tree as it does. */
    final class Filler extends Sprite {
        Filler() {
            super(pick(frames));
        }

        @Override
        protected void draw(Canvas canvas) {
            canvas.fillRect(0, 0, getWidth(), getHeight(), Color.WHITE);
            for (int i = 0; meddling && i < 3; i++) {
                changeOne(pick(nodes));
            }
        }
    }

    /** Whether draws change the tree. */
    boolean meddling;

    private final Random random;
    private final List<SpriteFrame> frames = new ArrayList<>();
    private final List<Node> parents = new ArrayList<>();
    private final List<Node> nodes = new ArrayList<>();
    private final Map<Node, Vec2> positions = new HashMap<>();
    private final Map<Node, Float> rotations = new HashMap<>();

    /** One in so many sprites is out of the ordinary, so that some trees have long runs and some have none. */
    private final int rarity;

    private final float spread;

    RandomTree(int seed, Scene scene, Assets assets) {
        random = new Random(seed);
        rarity = new int[] {3, 20, 400}[seed % 3];
        spread = seed % 2 == 0 ? 1 : 5;
        for (int side : new int[] {32, 64}) {
            Texture texture = assets.createTexture(new Image(side, side));
            frames.add(new SpriteFrame(texture, new Rect(2, 3, 9, 12)));
            frames.add(new SpriteFrame(texture));
            frames.add(new SpriteFrame(texture, new Rect(1, 2, 8, 6), true, new Vec2(1, -2), new Size(12, 14)));
            frames.add(new SpriteFrame(texture, new Rect(0.5f, 1, 8.25f, 6)).withAnchorPoint(Vec2.ZERO));
        }
        parents.add(scene);
        for (int i = 0; i < 3; i++) {
            Node parent = i == 0 ? new Sprite(pick(frames)) : new Node();
            pick(parents).addChild(parent);
            parents.add(parent);
        }
        for (int i = 0; i < 500; i++) {
            addOne();
        }
    }

    /** Makes one frame's changes: often few, since a later change can hide one that the engine has missed. */
    void change() {
        switch (random.nextInt(12)) {
            case 0 -> nodes.forEach(this::move);
            case 1 -> changeParent(pick(parents));
            case 2 -> pick(frames).getTexture().setFilter(pick(List.of(TextureFilter.values())));
            case 3 -> thinOut(pick(parents));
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
        switch (random.nextInt(7)) {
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
            case 11 -> node.setBlendMode(pick(List.of(BlendMode.values())));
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

    private float between(float low, float high) {
        return low + random.nextFloat() * (high - low);
    }

    private <T> T pick(List<T> list) {
        return list.get(random.nextInt(list.size()));
    }
}
