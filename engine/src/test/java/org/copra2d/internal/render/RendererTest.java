package org.copra2d.internal.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.copra2d.internal.render.RecordingPlatform.Quad;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Canvas;
import org.copra2d.render.Image;
import org.copra2d.render.Texture;
import org.copra2d.render.TextureFilter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RendererTest {
    private static final int SHAPE = -1;
    private static final int WHITE = 0xFFFFFFFF;
    private static final Rect SCREEN = new Rect(0, 0, 200, 100);

    private final RecordingPlatform device = new RecordingPlatform();
    private final Renderer renderer = new Renderer(device.platform());
    private final Canvas canvas = renderer.canvas();
    private final List<Texture> textures = List.of(texture(), texture());

    private record Drawn(int layer, float z, int color, int texture, BlendMode blend) {}

    @BeforeEach
    void startFrame() {
        renderer.clear(Color.BLACK);
        renderer.begin(SCREEN);
    }

    @Test
    void randomFramesAreDrawnInStableOrderWithTheFewestCalls() {
        float[] depths = {0, -0f, 1, -1, 0.5f, -0.25f, 1e30f, -1e30f};
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            startFrame();
            List<Drawn> model = new ArrayList<>();
            int layer = 0;
            int entered = renderer.enterLayer();
            int kinds = 1 + random.nextInt(depths.length);
            for (int i = random.nextInt(600); i > 0; i--) {
                while (random.nextInt(40) == 0) {
                    renderer.leave(entered);
                    entered = renderer.enterLayer();
                    layer++;
                }
                float z = depths[random.nextInt(kinds)];
                Drawn next = new Drawn(
                        layer,
                        z + 0f,
                        0xFF000000 | i,
                        random.nextInt(4) == 0 ? SHAPE : random.nextInt(6) / 5,
                        random.nextInt(6) == 0 ? BlendMode.ADDITIVE : BlendMode.NORMAL);
                renderer.place(next.color, next.blend, z);
                if (next.texture == SHAPE) {
                    canvas.fillRect(0, 0, 1, 1, Color.WHITE);
                } else {
                    canvas.drawTexture(textures.get(next.texture), 0, 0, 1, 1);
                }
                model.add(next);
            }
            renderer.render();

            model.sort(Comparator.comparingInt(Drawn::layer).thenComparingDouble(Drawn::z));
            int calls = 0;
            int bound = SHAPE;
            for (int i = 0; i < model.size(); i++) {
                Drawn expected = model.get(i);
                Drawn before = i == 0 ? null : model.get(i - 1);
                if (before == null
                        || before.layer != expected.layer
                        || (bound != SHAPE && expected.texture != SHAPE && bound != expected.texture)
                        || before.blend != expected.blend) {
                    calls++;
                    bound = SHAPE;
                }
                bound = expected.texture == SHAPE ? bound : expected.texture;
                Quad quad = device.drawn.get(i);
                int number = expected.texture == SHAPE
                        ? RecordingPlatform.NO_TEXTURE
                        : QuadWriter.own(textures.get(expected.texture)).numberOn(renderer.out.textures);
                assertThat(List.of(quad.color(), quad.texture(), quad.blend()))
                        .as("seed %d", seed)
                        .isEqualTo(List.of(expected.color, number, expected.blend));
            }
            assertThat(device.drawn).as("seed %d", seed).hasSameSizeAs(model);
            assertThat(device.calls).as("seed %d", seed).hasSize(calls);
            assertThat(renderer.drawCalls()).isEqualTo(calls);
        }
    }

    @Test
    void aQuadIsTransformedAndTinted() {
        renderer.toWorld().set(0, 2, -2, 0, 50, 10);
        renderer.place(0x80FF0080, BlendMode.NORMAL, 0);
        canvas.fillRect(1, 2, 3, 4, Color.rgb(0x80FFFF));
        renderer.render();

        assertThat(device.drawn.get(0).corners())
                .containsExactly(new Vec2(46, 12), new Vec2(46, 18), new Vec2(38, 18), new Vec2(38, 12));
        assertThat(device.drawn.get(0).colors()).containsOnly(0x80800080);
    }

    @Test
    void onlyQuadsWhollyOutOfSightAreCulled() {
        for (Vec2 outside : List.of(
                new Vec2(-10, 5), new Vec2(200, 5), new Vec2(5, -10), new Vec2(5, 100), new Vec2(Float.NaN, 5))) {
            canvas.fillRect(outside.x(), outside.y(), 10, 10, Color.WHITE);
        }
        canvas.fillRect(-9.5f, 99.5f, 10, 10, Color.WHITE);
        canvas.fillRect(-1000, -1000, 3000, 3000, Color.WHITE);
        canvas.fillTriangle(-50, 50, 250, 50, 100, 500, Color.WHITE);
        renderer.render();

        assertThat(renderer.culled()).isEqualTo(5);
        assertThat(renderer.quads()).isEqualTo(3);
    }

    @Test
    void aClipCullsOnlyUntilItsEnd() {
        canvas.beginClip(0, 0, 50, 50);
        canvas.fillRect(60, 0, 10, 10, Color.WHITE);
        canvas.fillRect(45, 0, 10, 10, Color.WHITE);
        canvas.end();
        canvas.fillRect(60, 0, 10, 10, Color.WHITE);
        renderer.render();

        assertThat(device.calls).containsExactly("draw 1", "draw 1");
        assertThat(renderer.culled()).isEqualTo(1);
        assertThat(device.drawn).extracting(quad -> quad.pass().toColumn).containsExactly(50, 200);
    }

    @Test
    void clearingDropsAnUnfinishedFrameAndKeepsTheLastCounts() {
        canvas.fillRect(0, 0, 1, 1, Color.WHITE);
        renderer.render();
        startFrame();
        canvas.beginGroup(10);
        canvas.fillRect(0, 0, 1, 1, Color.WHITE);
        startFrame();
        assertThat(renderer.drawCalls()).isEqualTo(1);

        renderer.render();
        assertThat(device.calls).isEmpty();
        assertThat(renderer.drawCalls()).isZero();
    }

    @Test
    void theBlendModeDoesNotLeakToTheNextNode() {
        canvas.setBlendMode(BlendMode.ADDITIVE);
        renderer.place(WHITE, BlendMode.NORMAL, 0);
        canvas.fillRect(0, 0, 1, 1, Color.WHITE);
        renderer.render();

        assertThat(device.drawn.get(0).blend()).isEqualTo(BlendMode.NORMAL);
    }

    @Test
    void aTextureAndItsFilterAreSentOnce() {
        textures.get(0).setFilter(TextureFilter.NEAREST);
        canvas.drawTexture(textures.get(0), 0, 0, 1, 1);
        canvas.drawTexture(textures.get(0), 0, 0, 1, 1);

        assertThat(device.uploaded).hasSize(1);
        assertThat(device.filtersSet).containsExactly(TextureFilter.NEAREST);
    }

    @Test
    void anotherDirectorsTextureIsRefusedByName() {
        Texture foreign = new DeviceTexture("ship.png", new RecordingPlatform(), new Image(1, 1));

        assertThatThrownBy(() -> canvas.drawTexture(foreign, 0, 0, 1, 1))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContainingAll("ship.png", "another Director");
    }

    @Test
    void theStatisticsAreOneCallInsideTheirCornerWhateverTheNumbers() {
        StatsDisplay.draw(renderer, SCREEN, Double.POSITIVE_INFINITY, Double.NaN, -1, Integer.MAX_VALUE, 0);
        renderer.render();

        assertThat(renderer.drawCalls()).isEqualTo(1);
        List<Vec2> panel = device.drawn.get(0).corners();
        Rect inside = new Rect(0, 0, panel.get(2).x(), panel.get(2).y());
        assertThat(device.drawn)
                .hasSizeGreaterThan(100)
                .allMatch(quad -> quad.corners().stream().allMatch(inside::contains));
    }

    private Texture texture() {
        return new DeviceTexture("test", device, new Image(4, 4));
    }
}
