package org.copra2d.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;

import org.copra2d.camera.World;
import org.copra2d.effect.ClippingNode;
import org.copra2d.effect.ClippingRectangleNode;
import org.copra2d.effect.MotionStreak;
import org.copra2d.effect.RenderTexture;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.Image;
import org.copra2d.scene.Node;
import org.copra2d.sprite.DrawNode;
import org.copra2d.sprite.LayerColor;
import org.copra2d.sprite.LayerRadialGradient;
import org.copra2d.sprite.Sprite;
import org.copra2d.text.Label;
import org.junit.jupiter.api.Test;

class EffectPixelsTest extends PixelTestBase {
    private static final Color RED = Color.rgb(0xFF0000);
    private static final Color BLUE = Color.rgb(0x0000FF);

    @Test
    void nestedClipsShowAndHitTheSamePoints() {
        DrawNode disc = new DrawNode();
        disc.drawSolidCircle(new Vec2(50, 50), 40, RED.withAlpha(0));
        ClippingNode round = new ClippingNode(disc);
        ClippingNode holed = new ClippingNode(new LayerColor(RED.withAlpha(0), 50, 50));
        holed.setInverted(true);
        Node window = add(new ClippingRectangleNode(new Rect(0, 0, 100, 70)), 30, 10);
        Node paint = new LayerColor(BLUE);
        window.setRotation(10);
        window.addChild(round);
        round.addChild(holed);
        holed.addChild(paint);
        draw();

        assertThat(ink()).isBetween(2700.0, 2950.0);
        int differing = 0;
        for (int x = 1; x < WIDTH; x += 4) {
            for (int y = 1; y < HEIGHT; y += 4) {
                differing += paint.containsWorldPoint(new Vec2(x + 0.5f, y + 0.5f)) != (rgb(x, y) != 0) ? 1 : 0;
            }
        }
        assertThat(differing).isLessThanOrEqualTo(2);
    }

    @Test
    void anAlphaThresholdGivesAStencilItsPicturesShape() {
        Sprite stencil = new Sprite(texture(2, 0xFFFFFFFF, 0x00FFFFFF));
        stencil.setContentSize(40, 10);
        ClippingNode clipper = add(new ClippingNode(stencil), 50, 50);
        Node paint = new LayerColor(BLUE);
        paint.setPosition(-50, -50);
        clipper.addChild(paint);
        draw();
        assertThat(ink()).isEqualTo(400);

        clipper.setAlphaThreshold(0.5f);
        draw();
        assertThat(ink()).isEqualTo(200);
        assertPixel(35, 50, 0x0000FF);
    }

    @Test
    void aRenderTextureIsPaintedAtOnceAndKeepsItsPixels() {
        RenderTexture canvas = new RenderTexture(director, 40, 20);
        Node brush = new LayerColor(RED, 5, 5);
        canvas.clear(BLUE.withAlpha(128));
        canvas.paint(brush);
        brush.setPosition(30, 15);
        canvas.paint(brush);

        Image image = canvas.toImage();
        assertThat(image.getPixel(0, 19)).isEqualTo(0xFFFF0000);
        assertThat(image.getPixel(30, 0)).isEqualTo(0xFFFF0000);
        assertThat(image.getPixel(0, 0)).isEqualTo(0x800000FF);

        add(canvas, 0, 0);
        add(new Sprite(canvas.getTexture()), 120, 10);
        draw();
        draw();
        assertPixel(2, 2, 0xFF0000);
        assertPixel(132, 17, 0xFF0000);
        assertPixel(120, 10, 0x000080);

        canvas.clear();
        draw();
        assertThat(frame.getPixels()).containsOnly(0xFF000000);
    }

    @Test
    void paintingARunningSceneGivesItsPictureAndLeavesTheFrameAlone() {
        add(new Label("Copra", 30), 100, 50);
        add(new Sprite(solid(10, 0xFF00FF00)), 20, 20);
        draw();
        int[] before = frame.getPixels();
        RenderTexture shot = new RenderTexture(director, WIDTH, HEIGHT);

        shot.clear(Color.BLACK);
        shot.paint(scene);
        draw();

        assertThat(frame.getPixels()).isEqualTo(before);
        assertThat(shot.toImage().getPixels()).isEqualTo(before);
    }

    @Test
    void aRenderTexturesChildrenAreDrawnAfreshOrLeaveMarks() {
        RenderTexture canvas = add(new RenderTexture(director, 100, 20, 0.5f), 0, 0);
        Node dot = new LayerColor(BLUE, 10, 10);
        canvas.addChild(dot);
        draw();
        dot.setPosition(40, 0);
        draw();
        assertPixel(5, 5, 0);
        assertPixel(45, 5, 0x0000FF);

        canvas.setBackground(null);
        dot.setPosition(80, 0);
        draw();
        assertPixel(45, 5, 0x0000FF);
        assertPixel(85, 5, 0x0000FF);
    }

    @Test
    void aStreakStaysInTheWorldAndFadesByItsNodesClock() {
        World world = add(new World(), 0, 0);
        Node hero = new Node();
        MotionStreak streak = new MotionStreak(1, 10);
        streak.setColor(BLUE);
        hero.setScale(-3, 3);
        hero.addChild(streak);
        world.addChild(hero);
        draw();
        for (int i = 0; i <= 4; i++) {
            hero.setPosition(50 + 20 * i, 50);
            draw(0.125);
        }
        assertPixel(129, 54, 0x0000FE);
        assertPixel(129, 56, 0);
        assertPixel(50, 50, 0x000080);
        assertPixel(45, 45, 0);

        hero.pauseTree();
        world.getCamera().setPosition(130, 50);
        draw(0.25);
        assertPixel(20, 50, 0x000080);

        hero.resumeTree();
        hero.setTimeScale(5);
        draw(0.25);
        assertThat(ink()).isZero();
    }

    @Test
    void aRadialGradientChangesFromItsCoreToItsRadius() {
        LayerRadialGradient glow = add(new LayerRadialGradient(RED, BLUE, 40), 0, 0);
        glow.setCenter(new Vec2(50.5f, 50.5f));
        glow.setCore(0.5f);
        draw();
        assertPixel(65, 50, 0xFF0000);
        assertPixel(50, 80, 0x800080);
        assertPixel(190, 5, 0x0000FF);

        glow.setDisc(true);
        glow.setOpacity(128);
        draw();
        assertPixel(65, 50, 0x800000);
        assertPixel(190, 5, 0);
    }
}
