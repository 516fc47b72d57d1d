package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;

import org.copra2d.render.Image;
import org.copra2d.sprite.Sprite;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GrowingIntoSightTest {
    private static final float LEFT = -500;

    private final Director director = Director.headless();

    /** With an anchor of 3 the picture lies beyond its pivot, so it comes into sight by shrinking. */
    @ParameterizedTest
    @CsvSource({"0.5, 0, 1.05", "0.5, 30, 1.05", "-1, 0, 1.05", "3, 0, 0.95"})
    void aSpriteThatIsScaledIsDrawnAsSoonAsItReachesTheScreen(float anchor, float rotation, float factor) {
        Sprite sprite = new Sprite(director.getAssets().createTexture(new Image(100, 100)));
        sprite.setAnchorPoint(anchor, 0.5f);
        sprite.setRotation(rotation);
        sprite.setPosition(factor > 1 ? LEFT : 50, 100);
        Node group = new Node();
        group.addChild(sprite);
        Scene scene = new Scene();
        scene.addChild(group);
        director.runWithScene(scene);

        int drawn = 0;
        for (int frame = 0; frame < 52; frame++) {
            sprite.setScale(sprite.getScaleX() * factor);
            director.mainLoop(0);
            assertThat(director.getStats().quads())
                    .as("frame %d", frame)
                    .isEqualTo(sprite.getBoundingBox().maxX() > 0 ? 1 : 0);
            drawn += director.getStats().quads();
        }

        assertThat(drawn).isBetween(1, 51);
    }
}
