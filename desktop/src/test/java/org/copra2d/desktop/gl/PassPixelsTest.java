package org.copra2d.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Canvas;
import org.copra2d.render.Image;
import org.copra2d.render.Texture;
import org.copra2d.scene.Node;
import org.copra2d.scene.Visit;
import org.copra2d.sprite.LayerColor;
import org.copra2d.sprite.Sprite;
import org.junit.jupiter.api.Test;

/** Clips, masks, groups and targets, made as a game would make them: by overriding {@code visit}. */
class PassPixelsTest extends PixelTestBase {
    private static final Color BLUE = Color.rgb(0x0000FF);
    private static final Color RED = Color.rgb(0xFF0000);

    @Test
    void clipsIntersectAndEnd() {
        Node outer = add(around(canvas -> canvas.beginClip(10, 10, 50, 50)), 0, 0);
        Node inner = around(canvas -> canvas.beginClip(40, 40, 50, 50));
        outer.addChild(inner);
        inner.addChild(new LayerColor(BLUE));
        add(new LayerColor(RED, 10, 10), 150, 50);
        draw();

        assertThat(ink()).isEqualTo(20 * 20);
        assertPixel(40, 59, 0x0000FF);
        assertPixel(155, 55, 0xFF0000);
    }

    @Test
    void aTurnedClipCutsAlongItsEdges() {
        Node clip = add(around(canvas -> canvas.beginClip(-20, -20, 40, 40)), 100, 50);
        clip.setRotation(45);
        clip.addChild(new Sprite(solid(90, 0xFF0000FF)));
        draw();

        assertThat(ink()).isBetween(1550.0, 1650.0);
        assertPixel(125, 50, 0x0000FF);
        assertPixel(118, 68, 0);
    }

    @Test
    void masksNestInvertAndLeaveNoTrace() {
        Node outer = add(masked(new LayerColor(RED, 60, 60), 0, false), 10, 10);
        Node inner = masked(new LayerColor(RED, 20, 20), 0, true);
        outer.addChild(inner);
        inner.addChild(new LayerColor(BLUE, 200, 100));
        Node later = add(masked(new LayerColor(RED, 10, 10), 0, false), 100, 10);
        later.addChild(new Sprite(solid(400, 0xFF0000FF)));

        for (int i = 0; i < 3; i++) {
            draw();
            assertThat(ink()).isEqualTo(60 * 60 - 20 * 20 + 10 * 10);
            assertPixel(15, 15, 0);
            assertPixel(35, 15, 0x0000FF);
        }
    }

    @Test
    void aThresholdTakesTheMasksShapeFromItsAlpha() {
        int[] half = new int[20 * 20];
        Arrays.fill(half, 0, 200, 0xFFFFFFFF);
        add(masked(new Sprite(texture(20, half)), 0.5f, false), 50, 50).addChild(new Sprite(solid(90, 0xFF0000FF)));
        draw();

        assertThat(ink()).isEqualTo(200);
        assertPixel(50, 55, 0x0000FF);
    }

    @Test
    void groupsFadeAsOnePictureInsideEachOtherAndInsideAMask() {
        Node mask = add(masked(new LayerColor(RED, 50, 100), 0, false), 0, 0);
        Node outer = around(canvas -> canvas.beginGroup(128));
        Node inner = around(canvas -> canvas.beginGroup(128));
        mask.addChild(outer);
        outer.addChild(new LayerColor(RED, 80, 40));
        outer.addChild(new LayerColor(BLUE, 80, 20));
        outer.addChild(inner);
        inner.setPosition(0, 60);
        inner.addChild(new LayerColor(BLUE, 80, 20));
        draw();

        assertPixel(10, 10, 0x000080);
        assertPixel(10, 30, 0x800000);
        assertPixel(10, 70, 0x000040);
        assertPixel(10, 50, 0);
        assertPixel(60, 10, 0);
    }

    @Test
    void lightInAGroupHidesNothingBelowIt() {
        add(new LayerColor(RED), 0, 0);
        Node light = new LayerColor(BLUE, 20, 20);
        light.setBlendMode(BlendMode.ADDITIVE);
        add(around(canvas -> canvas.beginGroup(255)), 0, 0).addChild(light);
        draw();

        assertPixel(10, 10, 0xFF00FF);
    }

    @Test
    void aTargetIsUprightHoldsPassesOfItsOwnAndKeepsWhatWasDrawn() {
        Texture target = director.getAssets().createTexture(new Image(40, 40));
        Node recorder = add(around(canvas -> canvas.beginTarget(target, new Rect(0, 0, 20, 20), null)), 5000, 0);
        Node clip = around(canvas -> canvas.beginClip(0, 0, 10, 5));
        Node group = around(canvas -> canvas.beginGroup(255));
        recorder.addChild(clip);
        clip.addChild(group);
        group.addChild(new LayerColor(BLUE, 100, 100));
        add(new Sprite(target), 120, 70);
        draw();
        assertThat(ink()).isEqualTo(20 * 10);
        assertPixel(100, 50, 0x0000FF);

        clip.setPosition(10, 15);
        draw();
        assertThat(ink()).isEqualTo(2 * 20 * 10);
        assertPixel(139, 89, 0x0000FF);
    }

    @Test
    void aPassStaysTogetherAtItsNodesGlobalZ() {
        Node clip = add(around(canvas -> canvas.beginClip(0, 0, 50, 50)), 0, 0);
        Node inside = new LayerColor(BLUE, 50, 50);
        inside.setGlobalZOrder(5);
        clip.addChild(inside);
        add(new LayerColor(RED, 20, 20), 0, 0);
        draw();
        assertPixel(10, 10, 0xFF0000);

        clip.setGlobalZOrder(1);
        draw();
        assertPixel(10, 10, 0x0000FF);
    }

    private static Node masked(Node stencil, float threshold, boolean inverted) {
        return visiting((canvas, visit) -> {
            canvas.beginMask(threshold);
            visit.drawTree(stencil);
            canvas.clipToMask(inverted);
        });
    }

    private static Node around(Consumer<Canvas> begin) {
        return visiting((canvas, visit) -> begin.accept(canvas));
    }

    private static Node visiting(BiConsumer<Canvas, Visit> begin) {
        return new Node() {
            @Override
            protected void visit(Canvas canvas, Visit visit) {
                begin.accept(canvas, visit);
                visit.drawContents();
                canvas.end();
            }
        };
    }
}
