package org.copra2d.internal.render;

import static org.assertj.core.api.Assertions.assertThat;

import org.copra2d.sprite.Sprite;
import org.junit.jupiter.api.Test;

class ForgottenTextureTest extends DrawingTestBase {
    private static final int MOST_COLLECTIONS = 200;

    private void showForgottenTexture() {
        assets.forget(add(new Sprite(texture(8, 8)), 50, 50).getTexture());
        frame();
    }

    @Test
    void itIsDrawnWhileASpriteHasItAndDeletedAfterwards() {
        showForgottenTexture();
        System.gc();
        frame();
        assertThat(device.drawn).hasSize(1);

        scene.removeAllChildren();
        for (int i = 0; i < MOST_COLLECTIONS && !device.liveTextures.isEmpty(); i++) {
            System.gc();
            frame();
        }
        assertThat(device.liveTextures).isEmpty();
    }

    @Test
    void itIsDeletedWhenTheDirectorEnds() {
        showForgottenTexture();
        director.end();
        frame();
        assertThat(device.liveTextures).isEmpty();
    }
}
