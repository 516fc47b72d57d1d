package org.copra2d.sprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CompletableFuture;
import org.copra2d.internal.render.DrawingTestBase;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.render.Texture;
import org.junit.jupiter.api.Test;

class SpriteTest extends DrawingTestBase {
    @Test
    void aPartOfATextureIsCentredOnThePosition() {
        Sprite sprite = add(new Sprite(texture(40, 20), new Rect(10, 5, 20, 10)), 100, 50);
        frame();

        assertThat(sprite.getBoundingBox()).isEqualTo(new Rect(90, 45, 20, 10));
        assertThat(device.drawn.get(0).corners()).startsWith(new Vec2(90, 45), new Vec2(110, 45), new Vec2(110, 55));
        assertThat(device.drawn.get(0).texels())
                .startsWith(new Vec2(0.25f, 0.75f), new Vec2(0.75f, 0.75f), new Vec2(0.75f, 0.25f));
    }

    @Test
    void flippingKeepsThePlaceWhateverTheAnchor() {
        Sprite sprite = add(new Sprite(texture(20, 10)), 100, 50);
        sprite.setAnchorPoint(0, 0);
        sprite.setFlippedX(true);
        frame();

        assertThat(device.drawn.get(0).corners()).startsWith(new Vec2(120, 50), new Vec2(100, 50), new Vec2(100, 60));
    }

    @Test
    void anotherTextureBringsItsSizeAndABadPartChangesNothing() {
        Sprite sprite = new Sprite(texture(20, 10), new Rect(0, 0, 5, 5));
        Texture other = texture(8, 6);
        sprite.setTexture(other);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> sprite.setTextureRect(new Rect(1, 0, 8, 6)))
                .withMessageContainingAll("8 x 6", "x=1.0");
        assertThatIllegalArgumentException().isThrownBy(() -> sprite.setTextureRect(new Rect(0, Float.NaN, 1, 1)));
        assertThat(sprite.getTexture()).isSameAs(other);
        assertThat(sprite.getContentSize()).isEqualTo(new Size(8, 6));
    }

    @Test
    void aTransparentOrCulledSpriteDoesNotBreakABatch() {
        Texture shared = texture(4, 4);
        add(new Sprite(shared), 10, 10);
        add(new Sprite(texture(4, 4)), 10, 10).setOpacity(0);
        add(new Sprite(texture(4, 4)), -10, 10);
        add(new Sprite(shared), 10, 10);
        frame();

        assertThat(device.calls).containsExactly("draw 2");
        assertThat(director.getStats().culled()).isEqualTo(2);
    }

    @Test
    void aRunningSpriteCannotBeChangedFromAnotherThread() {
        Sprite sprite = add(new Sprite(texture(4, 4)), 10, 10);
        frame();

        assertThatThrownBy(CompletableFuture.runAsync(() -> sprite.setFlippedY(true))::join)
                .hasCauseInstanceOf(IllegalStateException.class);
        assertThat(sprite.isFlippedY()).isFalse();
    }

    @Test
    void aColouredLayerFillsTheScreenUnlessItHasASize() {
        scene.addChild(new LayerColor(Color.argb(0x80102030)));
        add(new LayerColor(Color.WHITE, 30, 20), 5, 5);
        frame();

        assertThat(device.drawn.get(0).corners()).contains(Vec2.ZERO, new Vec2(200, 100));
        assertThat(device.drawn.get(0).color()).isEqualTo(0x80102030);
        assertThat(device.drawn.get(1).corners()).contains(new Vec2(5, 5), new Vec2(35, 25));
    }
}
