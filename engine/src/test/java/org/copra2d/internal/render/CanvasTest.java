package org.copra2d.internal.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.logging.Logger;
import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.render.Mesh;
import org.copra2d.render.Shader;
import org.copra2d.render.Texture;
import org.copra2d.scene.Node;
import org.copra2d.scene.Visit;
import org.copra2d.sprite.Sprite;
import org.junit.jupiter.api.Test;

/** What a game's own node can ask of the canvas, and what it is told when it asks wrongly. */
class CanvasTest extends DrawingTestBase {
    private static final Rect SCREEN = new Rect(0, 0, 200, 100);

    private final Texture texture = texture(8, 8);

    @Test
    void aStreamedMeshJoinsTheSpritesBatchAndAKeptOneIsSentOnlyWhenItChanges() {
        Mesh streamed = withTile(Mesh.streamed());
        Mesh kept = withTile(Mesh.kept());
        add(new Sprite(texture), 10, 10);
        Node node = drawing(canvas -> {
            canvas.drawMesh(streamed, texture);
            canvas.drawMesh(kept, texture);
        });
        frame();
        node.setPosition(30, 20);
        node.setOpacity(128);
        frame();

        assertThat(device.calls).containsExactly("draw 2", "mesh 1");
        assertThat(device.drawn.get(2)).isEqualTo(device.drawn.get(1));
        assertThat(device.drawn.get(2).corners().get(0)).isEqualTo(new Vec2(31, 22));
        assertThat(device.drawn.get(2).color()).isEqualTo(0x80FF0000);
        assertThat(device.meshes).containsOnlyKeys(1);

        withTile(kept);
        frame();
        assertThat(device.calls).endsWith("mesh 2");
        assertThat(device.meshes).containsOnlyKeys(2);
    }

    @Test
    void aMeshAndAGroupsTextureAreFreedOnceTheyHaveLongBeenIdle() {
        Mesh kept = withTile(Mesh.kept());
        Node node = drawing(canvas -> {
            canvas.beginGroup(100);
            canvas.drawMesh(kept, null);
        });
        frame();
        assertThat(device.liveTextures).hasSize(1);
        node.removeFromParent();
        for (int i = 0; i < 310; i++) {
            frame();
        }

        assertThat(device.meshes).isEmpty();
        assertThat(device.liveTextures).isEmpty();
    }

    @Test
    void aMeshRefusesWhatItCannotDrawAndStaysAsItWas() {
        Mesh mesh = withTile(Mesh.streamed());
        Rect bounds = mesh.getBounds();
        int far = mesh.addVertex(500, 500, 0, 0, 0);

        assertThatThrownBy(() -> mesh.addVertex(Float.NaN, 0, 0, 0, 0)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> mesh.addTriangle(far, 0, 9)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThat(mesh.getQuadCount()).isEqualTo(1);
        assertThat(mesh.getBounds()).isEqualTo(bounds);
    }

    @Test
    void aShaderThatDoesNotCompileIsLoggedOnceAndTheGameGoesOn() {
        Shader broken = new Shader("glow.frag", "nonsense");
        drawing(canvas -> {
            canvas.setShader(broken);
            canvas.fillRect(0, 0, 5, 5, Color.WHITE);
        });

        List<String> errors = new ArrayList<>();
        Logger log = Logger.getLogger(Shader.class.getName());
        log.setFilter(error -> !errors.add(error.getMessage()));
        try {
            frame();
            frame();
        } finally {
            log.setFilter(null);
        }
        assertThat(errors).singleElement().asString().contains("glow.frag:1: no function");
        assertThat(device.drawn).hasSize(1);
        assertThat(device.compiled).hasSize(1);
    }

    @Test
    void whatANodeLeavesOpenOrThrowsOutOfDoesNotReachTheNext() {
        drawing(canvas -> {
            canvas.beginClip(0, 0, 5, 5);
            canvas.beginMask(0);
            throw new IllegalStateException("half way");
        });
        add(new Sprite(texture), 100, 50);

        assertThatThrownBy(this::frame).rootCause().hasMessage("half way");
        assertThat(RecordingPlatform.describe(
                        device.drawn.get(device.drawn.size() - 1).pass()))
                .isEqualTo("target 0, pixels 0,0 to 200,100, TEST 0");
    }

    @Test
    void aChildCannotEndItsParentsClip() {
        Node child = drawing(Canvas::end);
        child.removeFromParent();
        visiting((canvas, visit) -> {
                    canvas.beginClip(0, 0, 5, 5);
                    visit.drawContents();
                })
                .addChild(child);

        assertThatThrownBy(this::frame).rootCause().hasMessageContaining("nothing to end");
    }

    @Test
    void eachMisuseIsNamed() {
        assertRefused("must follow beginMask", canvas -> canvas.clipToMask(false));
        assertRefused("opacity must be 0 to 255, but is 256", canvas -> canvas.beginGroup(256));
        assertRefused("alphaThreshold must be 0 to 1", canvas -> canvas.beginMask(Float.NaN));
        assertRefused("width must be finite", canvas -> canvas.beginClip(0, 0, Float.NaN, 1));
        assertRefused("region must be finite", canvas -> canvas.beginView(SCREEN, new Rect(0, 0, 0, 1)));
        assertRefused("inside a mask", canvas -> {
            canvas.beginMask(0);
            canvas.beginGroup(1);
        });
        assertRefused("drawn into itself", canvas -> {
            canvas.beginTarget(texture, SCREEN, null);
            canvas.drawTexture(texture, 0, 0, 5, 5);
        });
        assertRefused("at most " + Canvas.MAX_NESTING, canvas -> {
            for (int i = 0; i < Canvas.MAX_NESTING; i++) {
                canvas.beginTransform(new Affine());
            }
        });
    }

    @Test
    void aSpriteIsNotDrawnIntoItsOwnTexture() {
        add(new Sprite(texture), 50, 50);
        frame();
        visiting((canvas, visit) -> {
                    canvas.beginTarget(texture, SCREEN, null);
                    visit.drawContents();
                })
                .addChild(new Sprite(texture));

        assertThatThrownBy(this::frame).rootCause().hasMessageContaining("drawn into itself");
    }

    @Test
    void aMinimapInsideTheWorldThatItShowsLeavesItselfOut() {
        for (int i = 0; i < 20; i++) {
            add(new Sprite(texture), 100 * i + 4, 4);
        }
        visiting((canvas, visit) -> {
            canvas.beginView(new Rect(0, 50, 100, 50), new Rect(0, 0, 1000, 500));
            visit.drawTree(scene);
        });

        for (int i = 0; i < 3; i++) {
            frame();
            assertThat(device.calls).containsExactly("draw 2", "draw 10");
            assertThat(device.drawn.get(3).corners().get(0)).isEqualTo(new Vec2(10, 50));
        }
    }

    private void assertRefused(String message, Consumer<Canvas> draw) {
        Node node = drawing(draw);
        assertThatThrownBy(this::frame).rootCause().hasMessageContaining(message);
        node.removeFromParent();
        frame();
    }

    private static Mesh withTile(Mesh mesh) {
        mesh.addRect(new Rect(0, 0, 4, 4), 1, 2, 10, 10, 0xFFFF0000);
        return mesh;
    }

    private Node drawing(Consumer<Canvas> draw) {
        return visiting((canvas, visit) -> draw.accept(canvas));
    }

    private Node visiting(BiConsumer<Canvas, Visit> around) {
        return add(
                new Node() {
                    @Override
                    protected void visit(Canvas canvas, Visit visit) {
                        around.accept(canvas, visit);
                    }
                },
                0,
                0);
    }
}
