package org.copra2d.internal.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.render.Texture;
import org.copra2d.scene.Node;
import org.copra2d.scene.Retained;
import org.copra2d.sprite.Sprite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** When a node's draw is called, among a few siblings and in a crowd. */
class RetainedTest extends DrawingTestBase {
    private int draws;

    private class Bar extends Node {
        private float left;

        void setLeft(float x) {
            left = x;
            invalidateDrawing();
        }

        @Override
        @Retained
        protected void draw(Canvas canvas) {
            draws++;
            canvas.fillRect(left, 0, 10, 10, Color.WHITE);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 300})
    void onlyWhatHasMovedDrawsAgain(int count) {
        List<Bar> bars = addBars(scene, count, 20);
        frame();

        assertThat(drawsInFrame()).isZero();
        bars.get(1).setPositionX(30);
        assertThat(drawsInFrame()).isEqualTo(1);
        assertThat(device.drawn).hasSize(count);
        assertThat(device.drawn.get(1).corners().get(0)).isEqualTo(new Vec2(30, 20));
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 300})
    void whatIsOffTheScreenDoesNotDrawHoweverItMoves(int count) {
        Node world = add(new Node(), 0, 0);
        Node faraway = new Node();
        world.addChild(faraway);
        List<Bar> bars = addBars(faraway, count, 5000);
        frame();

        for (int i = 1; i <= 100; i++) {
            world.setPositionX(-i);
            bars.forEach(bar -> bar.setPositionY(bar.getPositionY() - 7));
            assertThat(drawsInFrame()).isZero();
        }
        assertThat(director.getStats().culled()).isEqualTo(count);
        world.setPosition(-4990, -4290);
        frame();
        assertThat(device.drawn).hasSize(count);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 300})
    void boundsFollowWhatIsDrawnAndNotTheContentSize(int count) {
        Bar bar = addBars(scene, count, 5000).get(1);
        bar.setPositionY(20);
        frame();
        bar.setLeft(-4950);
        frame();

        assertThat(device.drawn).extracting(quad -> quad.corners().get(0)).containsExactly(new Vec2(50, 20));
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 300})
    void anOverrideThatIsNotMarkedDrawsOnceInEveryFrameWhereverItIs(int count) {
        Node faraway = add(new Node(), 5000, 5000);
        for (int i = 0; i < count; i++) {
            faraway.addChild(new Sprite(texture(1, 1)));
        }
        float[] reach = {0};
        faraway.addChild(new Bar() {
            @Override
            protected void draw(Canvas canvas) {
                draws++;
                canvas.fillRect(reach[0], reach[0], 10, 10, Color.WHITE);
            }
        });
        frame();

        assertThat(drawsInFrame()).isEqualTo(1);
        assertThat(device.drawn).isEmpty();
        reach[0] = -4950;
        assertThat(drawsInFrame()).isEqualTo(1);
        assertThat(device.drawn).hasSize(1);
    }

    @Test
    void aDrawThatAsksWhatIsVisibleIsNeverCulledAndHearsOfEachScroll() {
        List<Rect> seen = new ArrayList<>();
        Node tiles = add(
                new Node() {
                    @Override
                    @Retained
                    protected void draw(Canvas canvas) {
                        seen.add(canvas.getVisibleBounds().toRect());
                    }
                },
                -1000,
                0);
        frame();
        tiles.setScale(2);
        frame();

        Rect last = seen.get(seen.size() - 1);
        assertThat(last.x()).isBetween(490f, 500f);
        assertThat(last.maxX()).isBetween(600f, 610f);
    }

    @Test
    void aChangeInPlaceShowsThoughTheQuadsWereCached() {
        Texture texture = texture(4, 4);
        class Lamp extends Node {
            int color = 0xFF00FF00;

            void turnRed() {
                color = 0xFFFF0000;
                invalidateDrawingInPlace();
            }

            @Override
            @Retained
            protected void draw(Canvas canvas) {
                canvas.tint(color);
                canvas.drawTexture(texture, 0, 0, 4, 4);
            }
        }
        Lamp lamp = add(new Lamp(), 10, 10);
        frame();
        lamp.turnRed();
        frame();

        assertThat(device.drawn.get(0).color()).isEqualTo(0xFFFF0000);
    }

    @Test
    void aDrawThatThrowsIsBlamedOnceInEachFrame() {
        add(
                        new Node() {
                            @Override
                            @Retained
                            protected void draw(Canvas canvas) {
                                throw new IllegalStateException("broken");
                            }
                        },
                        5000,
                        0)
                .setName("culprit");

        for (int i = 0; i < 3; i++) {
            assertThatThrownBy(this::frame).hasMessageContaining("culprit").hasNoSuppressedExceptions();
        }
    }

    @Test
    void aFigureThatHasLongMovedAsOnePieceStillShowsEachChangeInside() {
        Texture texture = texture(4, 4);
        Node figure = add(new Node(), 0, 50);
        Node arm = new Node();
        Sprite hand = new Sprite(texture);
        figure.addChild(new Sprite(texture));
        figure.addChild(arm);
        arm.addChild(hand);
        List<Runnable> changes = List.of(
                () -> hand.setPositionY(10),
                () -> arm.setRotation(90),
                () -> hand.setOpacity(99),
                () -> hand.setTextureRect(new Rect(1, 1, 2, 2)),
                () -> figure.setCascadeOpacityEnabled(true),
                () -> figure.setOpacity(100),
                () -> hand.setGlobalZOrder(-1),
                () -> hand.setGlobalZOrder(0),
                () -> arm.setLocalZOrder(-1),
                () -> arm.setVisible(false),
                () -> arm.setVisible(true),
                hand::removeFromParent);

        for (Runnable change : changes) {
            for (int i = 0; i < 8; i++) {
                figure.setPositionX(figure.getPositionX() + 1);
                frame();
                new PlainWalk(scene).check(device, "moving");
            }
            change.run();
            frame();
            new PlainWalk(scene).check(device, "change " + changes.indexOf(change));
        }
    }

    private List<Bar> addBars(Node parent, int count, float at) {
        List<Bar> bars = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            bars.add(new Bar());
            bars.get(i).setPosition(at, at);
            parent.addChild(bars.get(i));
        }
        return bars;
    }

    private int drawsInFrame() {
        draws = 0;
        frame();
        return draws;
    }
}
