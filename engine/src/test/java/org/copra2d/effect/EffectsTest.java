package org.copra2d.effect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.copra2d.camera.World;
import org.copra2d.camera.WorldView;
import org.copra2d.file.WritableFolder;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.render.Shader;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.sprite.LayerColor;
import org.copra2d.testing.Allocations;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EffectsTest {
    private final Director director = Director.headless(new Size(200, 100));
    private final Scene scene = new Scene();

    @BeforeEach
    void start() {
        director.runWithScene(scene);
        director.mainLoop(0);
    }

    @Test
    void aShadersFileIsReadAsItWasSavedAndEachLoadHasItsOwnValues() throws IOException {
        WritableFolder folder = WritableFolder.inMemory();
        String source =
                "\uFEFFuniform highp float a, b[2],\r\n c; // uniform int d;\r\n/* uniform int e; */ uniform vec2 f";
        folder.write("glow.frag", source.getBytes(StandardCharsets.UTF_8));
        String name = director.getAssets().nameOf(folder.at("glow.frag"));
        Shader first = director.getAssets().shader(name);
        first.set("c", 2);

        assertThat(first.getUniforms()).hasToString("[float a, float[] b, float c, vec2 f]");
        assertThat(first.getName()).endsWith("glow.frag");
        assertThat(director.getAssets().shader(name).get("c")).isZero();
    }

    @Test
    void aUniformRefusesAWrongNameTypeOrNumberAndKeepsItsValue() {
        Grey grey = new Grey();

        assertThatThrownBy(() -> grey.set("amuont", 0)).hasMessageContainingAll("grey", "amuont", "float amount");
        assertThatThrownBy(() -> grey.set("amount", 0, 0)).hasMessageContainingAll("float amount", "vec2");
        assertThatThrownBy(() -> grey.setAmount(Float.NaN)).hasMessageContaining("amount");
        assertThat(grey.getAmount()).isEqualTo(1);
    }

    @Test
    void aClipInsideAWorldHoldsInEveryViewAndOneAroundAViewOnlyThere() {
        World world = new World();
        Node clipper = new ClippingNode(new LayerColor(Color.WHITE, 20, 20));
        Node button = new LayerColor(Color.WHITE, 40, 40);
        clipper.addChild(button);
        world.addChild(clipper);
        WorldView map = new WorldView(world, 40, 40);
        map.getCamera().fit(new Rect(0, 0, 40, 40));
        Node window = new ClippingRectangleNode(new Rect(0, 0, 10, 40));
        window.setPosition(100, 0);
        window.addChild(map);
        scene.addChild(world);
        scene.addChild(window);
        director.mainLoop(0);

        assertThat(button.containsWorldPoint(new Vec2(15, 15))).isTrue();
        assertThat(button.containsWorldPoint(new Vec2(15, 25))).isFalse();
        assertThat(button.containsWorldPoint(new Vec2(105, 15))).isTrue();
        assertThat(button.containsWorldPoint(new Vec2(105, 25))).isFalse();
        assertThat(button.containsWorldPoint(new Vec2(115, 15))).isFalse();
    }

    @Test
    void aStencilLivesByItsClippersClockUntilItIsReplaced() {
        Node stencil = new Node();
        float[] seconds = {0};
        stencil.schedule(dt -> seconds[0] += dt);
        ClippingNode clipper = new ClippingNode(stencil);
        clipper.setTimeScale(2);
        scene.addChild(clipper);
        director.mainLoop(0.125);
        assertThat(seconds[0]).isEqualTo(0.25f);
        assertThat(clipper.getChildren()).isEmpty();

        assertThatThrownBy(() -> clipper.setStencil(scene)).isInstanceOf(IllegalArgumentException.class);
        clipper.setStencil(null);
        assertThat(stencil.isRunning()).isFalse();
    }

    @Test
    void aFaultInAPaintedNodeIsThrownAndTheTextureGoesOnWorking() {
        RenderTexture canvas = new RenderTexture(director, 10, 10);
        Node again = new Node() {
            @Override
            protected void draw(Canvas unused) {
                canvas.paint(this);
            }
        };

        assertThatThrownBy(() -> canvas.paint(again)).rootCause().hasMessageContaining("is being drawn into one");
        canvas.paint(new LayerColor(Color.WHITE, 5, 5));
        assertThat(canvas.toImage().getWidth()).isEqualTo(10);
        assertThatThrownBy(() -> new RenderTexture(director, 9000, 10)).hasMessageContaining("9000 x 10");
    }

    @Test
    void aSteadyFrameOfEveryEffectMakesNoGarbage() {
        Flash flash = new Flash();
        Node hero = new LayerColor(Color.WHITE, 5, 5);
        hero.setShader(flash);
        hero.addChild(new MotionStreak(0.2, 4));
        Node clipper = new ClippingNode(new LayerColor(Color.WHITE, 90, 90));
        clipper.setTreeShader(new Outline(Color.WHITE, 1));
        clipper.addChild(hero);
        RenderTexture canvas = new RenderTexture(director, 100, 100);
        canvas.addChild(clipper);
        scene.addChild(canvas);
        director.setScreenShader(new Grey());
        Node brush = new LayerColor(Color.WHITE, 5, 5);

        Allocations.assertNoneInSteady(200, i -> {
            hero.setPosition(i % 50, i % 7);
            flash.setAmount(i % 10 / 10f);
            canvas.paint(brush);
            director.mainLoop(1 / 60.0);
        });
        assertThat(director.getStats().quads()).isGreaterThan(12);
    }

    @Test
    void aStreakThatNeverFadesKeepsOnlyItsNewestPart() {
        MotionStreak streak = new MotionStreak(1000, 4);
        streak.setVisible(false);
        scene.addChild(streak);
        for (int i = 0; i < Trail.MAX_POINTS + 10; i++) {
            streak.setPosition(i % 100, i % 7);
            director.mainLoop(0.01);
        }
        streak.setVisible(true);
        director.mainLoop(0);

        assertThat(director.getStats().quads()).isEqualTo(Trail.MAX_POINTS - 1);
    }
}
