package org.copra2d.sprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.copra2d.action.Actions;
import org.copra2d.action.Easing;
import org.copra2d.internal.render.DrawingTestBase;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;
import org.copra2d.scene.Node;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AnimationTest extends DrawingTestBase {
    private final Texture texture = texture(64, 8);
    private final SpriteFrame idle = new SpriteFrame(texture);
    private final Sprite sprite = add(new Sprite(idle), 50, 50);

    @BeforeEach
    void enter() {
        frame();
    }

    @Test
    void delayUnitsHoldOrSkipFramesInBothDirections() {
        List<SpriteFrame> frames = frames(4);
        Animation animation = new Animation(frames, 1 / 60.0).withDelayUnits(2, 0, 3, 1);
        sprite.runAction(Actions.sequence(animation, animation.reverse()));
        List<Integer> shown = new ArrayList<>();
        for (int step = 0; step < 12; step++) {
            frame();
            shown.add(frames.indexOf(sprite.getSpriteFrame()));
        }
        assertThat(shown).containsExactly(0, 2, 2, 2, 3, 3, 2, 2, 2, 0, 0, 0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> animation.withDelayUnits(1, -1, 1, 1))
                .withMessageContaining("-1");
    }

    @Test
    void eachFrameStartsInTheStepInWhichItIsDueForEver() {
        for (int count : new int[] {1, 3, 7, 49}) {
            List<SpriteFrame> frames = frames(count);
            sprite.stopAllActions();
            sprite.runAction(Actions.repeatForever(new Animation(frames, 0.1f)));
            for (int step = 1; step <= 1000; step++) {
                frame();
                assertThat(frames.indexOf(sprite.getSpriteFrame()))
                        .as("step %d", step)
                        .isEqualTo(step / 6 % count);
            }
        }
    }

    @Test
    void anAnimationThatIsRunFromTheMiddleShowsItsFrameAtOnce() {
        List<SpriteFrame> frames = frames(7);
        sprite.actions().runFrom(Actions.repeatForever(new Animation(frames, 0.1)), 7e6 + 0.35);
        assertThat(sprite.getSpriteFrame()).isSameAs(frames.get(3));
        director.mainLoop(0.05);
        assertThat(sprite.getSpriteFrame()).isSameAs(frames.get(4));
    }

    @Test
    void theReverseRunsBackwardsAndTheLastFrameStays() {
        List<SpriteFrame> frames = frames(3);
        sprite.runAction(new Animation(frames, 1).reverse());
        List<Integer> shown = new ArrayList<>();
        for (int step = 0; step < 7; step++) {
            director.mainLoop(0.5);
            shown.add(frames.indexOf(sprite.getSpriteFrame()));
        }

        assertThat(shown).containsExactly(2, 1, 1, 0, 0, 0, 0);
        assertThat(sprite.getNumberOfRunningActions()).isZero();
    }

    @Test
    void theFrameSizeAndAnchorComeBackAtTheEndOrWhenStopped() {
        Animation blink = new Animation(List.of(frames(1).get(0).withAnchorPoint(Vec2.ZERO)), 1).restoringFrame();
        sprite.setContentSize(5, 6);
        for (Runnable ending : List.<Runnable>of(() -> director.mainLoop(1), sprite::stopAllActions)) {
            sprite.runAction(blink.reverse());
            frame();
            assertThat(sprite.getAnchorPoint()).isEqualTo(Vec2.ZERO);
            ending.run();

            assertThat(List.of(sprite.getSpriteFrame(), sprite.getContentSize(), sprite.getAnchorPoint()))
                    .containsExactly(idle, new Size(5, 6), new Vec2(0.5f, 0.5f));
        }
    }

    @Test
    void anEasingThatOvershootsStaysAmongTheFrames() {
        List<SpriteFrame> frames = frames(40);
        sprite.runAction(new Animation(frames, 0.025).ease(Easing.BACK_IN_OUT));
        for (int step = 0; step < 60; step++) {
            frame();
            assertThat(sprite.getSpriteFrame()).isIn(frames);
        }
    }

    @Test
    void badArgumentsAndTargetsAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Animation(List.of(), 1))
                .withMessageContaining("empty");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Animation(frames(2), -1))
                .withMessageContainingAll("delay", "-1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Node().runAction(new Animation(frames(2), 1)))
                .withMessageContaining("needs a Sprite");
    }

    private List<SpriteFrame> frames(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> new SpriteFrame(texture, new Rect(i, 0, 1, 8)))
                .toList();
    }
}
