package org.copra2d.internal.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import org.copra2d.action.Actions;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.render.Image;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.sprite.Animation;
import org.copra2d.sprite.DrawNode;
import org.copra2d.sprite.LayerColor;
import org.copra2d.sprite.Sprite;
import org.copra2d.testing.Allocations;
import org.copra2d.text.Label;
import org.junit.jupiter.api.Test;

class SteadyFrameTest {
    private final Director director = Director.headless();
    private final Texture texture = director.getAssets().createTexture(new Image(8, 8));
    private final Scene scene = new Scene();

    @Test
    void drawingEveryKindOfNodeAllocatesNothing() {
        addSprites(500);
        scene.addChild(new LayerColor(Color.BLACK));
        DrawNode shapes = new DrawNode();
        shapes.drawCircle(new Vec2(50, 50), 20, 2, Color.WHITE);
        shapes.drawSolidCircle(new Vec2(50, 50), 20, Color.WHITE);
        shapes.drawSegment(new Vec2(10, 10), new Vec2(30, 20), 0.1f, Color.WHITE);
        scene.addChild(shapes);
        Label moving = new Label("Score 100", 20);
        Label turning = new Label("Game\nover", 20);
        moving.enableOutline(Color.BLACK, 2);
        scene.addChild(moving);
        scene.addChild(turning);
        SpriteFrame packed = new SpriteFrame(texture, new Rect(0, 0, 4, 6), true, new Vec2(1, 0), new Size(9, 9));
        Sprite animated = new Sprite(packed) {
            @Override
            protected void draw(Canvas canvas) {
                super.draw(canvas);
                canvas.drawFramePart(packed, 0, 0, 9, 9, 0, 0, 0.5f, 1);
                canvas.drawFrameTriangle(packed, 0, 0, 9, 9, 0.5f, 0.5f, 0, 1, 1, 1);
            }
        };
        animated.runAction(Actions.repeatForever(
                new Animation(List.of(packed.withAnchorPoint(Vec2.ZERO), new SpriteFrame(texture)), 0.05)));
        scene.addChild(animated);
        director.setDisplayStats(true);
        director.runWithScene(scene);
        Allocations.assertNoneInSteady(20, frame -> {
            moving.setPosition(100 + frame * 0.37f, 100);
            Node changing = scene.getChildAt(frame % 500);
            changing.setPosition(frame % 900, 100);
            changing.setRotation(frame);
            changing.setOpacity(100 + frame % 100);
            moving.setOpacity(100 + frame % 100);
            moving.setString("Score 100");
            turning.setRotation(frame + 1);
            director.mainLoop(1 / 60.0);
        });
        assertThat(director.getStats().quads()).isGreaterThan(500);
    }

    @Test
    void clearingDrawNodesAndDrawingThemAgainAllocatesNothing() {
        List<Vec2> arrow = List.of(new Vec2(0, 0), new Vec2(20, 9), new Vec2(0, 18), new Vec2(6, 9));
        List<Vec2> knot = List.of(new Vec2(0, 0), new Vec2(20, 20), new Vec2(20, 0), new Vec2(0, 20));
        Rect box = new Rect(0, 0, 20, 12);
        Color half = Color.WHITE.withAlpha(128);
        List<Consumer<DrawNode>> drawings = List.of(
                node -> node.drawSolidPolygon(arrow, half),
                node -> node.drawPolyline(knot, 2, half),
                node -> node.drawHairline(arrow, true, Color.WHITE),
                node -> node.drawLine(arrow.get(0), arrow.get(1), 2, half),
                node -> node.drawSegment(arrow.get(0), arrow.get(1), 2, half),
                node -> node.drawCircle(Vec2.ZERO, 5, 1, half),
                node -> node.drawRect(box, 1, Color.WHITE),
                node -> node.drawSolidRoundedRect(box, 3, Color.WHITE));
        for (int i = 0; i < 1000; i++) {
            DrawNode node = new DrawNode();
            node.setPosition(i % 40 * 200, i / 40 * 100);
            scene.addChild(node);
        }
        director.runWithScene(scene);
        Allocations.assertNoneInSteady(2 * drawings.size(), frame -> {
            for (int i = 0; i < scene.getChildrenCount(); i++) {
                DrawNode node = (DrawNode) scene.getChildAt(i);
                node.clear();
                drawings.get((i + frame) % drawings.size()).accept(node);
            }
            director.mainLoop(1 / 60.0);
        });
        assertThat(director.getStats().quads()).isGreaterThan(500);
    }

    @Test
    void aHundredThousandSpritesAtSeveralDepthsAreOneCall() {
        addSprites(100_000);
        director.runWithScene(scene);
        director.mainLoop(0);

        assertThat(director.getStats().quads()).isEqualTo(100_000);
        assertThat(director.getStats().drawCalls()).isEqualTo(1);
    }

    private void addSprites(int count) {
        for (int i = 0; i < count; i++) {
            Sprite sprite = new Sprite(texture);
            sprite.setPosition(i % 960, i % 640);
            sprite.setGlobalZOrder(i % 7);
            scene.addChild(sprite);
        }
    }
}
