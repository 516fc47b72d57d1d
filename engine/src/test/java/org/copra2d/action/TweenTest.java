package org.copra2d.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.copra2d.action.Actions.actionFloat;
import static org.copra2d.action.Actions.bezierBy;
import static org.copra2d.action.Actions.bezierTo;
import static org.copra2d.action.Actions.blink;
import static org.copra2d.action.Actions.callFuncN;
import static org.copra2d.action.Actions.delayTime;
import static org.copra2d.action.Actions.fadeIn;
import static org.copra2d.action.Actions.flipX;
import static org.copra2d.action.Actions.flipY;
import static org.copra2d.action.Actions.hide;
import static org.copra2d.action.Actions.jumpBy;
import static org.copra2d.action.Actions.jumpTo;
import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.moveTo;
import static org.copra2d.action.Actions.place;
import static org.copra2d.action.Actions.repeat;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.scaleBy;
import static org.copra2d.action.Actions.scaleTo;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.action.Actions.skewBy;
import static org.copra2d.action.Actions.skewTo;
import static org.copra2d.action.Actions.spawn;
import static org.copra2d.action.Actions.speed;
import static org.copra2d.action.Actions.targetedAction;
import static org.copra2d.action.Actions.tintBy;
import static org.copra2d.action.Actions.tintTo;
import static org.copra2d.action.Actions.toggleVisibility;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.junit.jupiter.api.Test;

/** What each kind of action does to its node. */
class TweenTest extends Stage {
    @Test
    void anActionCountsFromWhenItIsRunAndKeepsItsFirstFrame() {
        step(5);
        node.runAction(moveBy(1, 100, 0));
        assertThat(x()).isZero();
        step(0.25);
        assertThat(x()).isEqualTo(25);
    }

    @Test
    void oneRecipeRunsOnManyNodesAtOnce() {
        Node other = add(new Node());
        other.setPosition(50, 0);
        Action move = moveTo(1, new Vec2(100, 0));
        play(move, 0.5);
        other.runAction(move);
        step(0.25);
        assertThat(x()).isEqualTo(75);
        assertThat(other.getPositionX()).isEqualTo(62.5f);
    }

    @Test
    void movesJumpsAndCurvesStackWithEachOtherAndWithSetPosition() {
        node.runAction(moveBy(1, new Vec2(100, 0)));
        node.runAction(jumpBy(0.7, 10, 20, 50, 3));
        node.runAction(bezierBy(0.9, 5, 80, -40, 30, 1, 2));
        steps(20, 1 / 60.0);
        node.setPosition(x() + 1000, node.getPositionY());
        steps(40, 1 / 60.0);
        assertThat(x()).isCloseTo(1111, within(2e-4f));
        assertThat(node.getPositionY()).isCloseTo(22, within(2e-5f));
    }

    @Test
    void aMoveThatIsAloneEndsExactlyOnItsTarget() {
        for (Action move : List.of(
                moveTo(0.7, 1e-9f, 0.3f).ease(Easing.ELASTIC_OUT),
                jumpTo(0.7, 1e-9f, 0.3f, 33.3f, 3),
                bezierTo(0.7, 1, 2, 3, 4, 1e-9f, 0.3f))) {
            node.setPosition(12345.678f, -0.007f);
            node.runAction(move);
            steps(42, 1 / 60.0);
            assertThat(node.getPosition()).isEqualTo(new Vec2(1e-9f, 0.3f));
        }
    }

    @Test
    void theToFormsOfJumpAndBezierFollowThePathsOfTheByForms() {
        Node other = add(new Node());
        node.setPosition(10, 20);
        other.setPosition(10, 20);
        node.runAction(sequence(jumpTo(1, 110, 60, 50, 2), bezierTo(1, 110, 160, 210, 210, 310, 40)));
        other.runAction(sequence(jumpBy(1, 100, 40, 50, 2), bezierBy(1, 0, 100, 100, 150, 200, -20)));
        for (int i = 0; i < 16; i++) {
            step(0.125);
            assertThat(node.getPosition()).isEqualTo(other.getPosition());
        }
    }

    @Test
    void aLongRepeatDoesNotDrift() {
        Node walker = add(new Node());
        walker.runAction(repeatForever(moveBy(0.01, 0.1f, 0)));
        node.setPosition(1000.1f, 0);
        node.runAction(repeatForever(sequence(
                spawn(moveBy(0.004, 0.1f, 0), moveBy(0.004, 0.1f, 0)),
                moveBy(0.003, 0.2f, 0),
                moveBy(0.003, -0.4f, 0))));
        steps(10_000, 0.1);
        assertThat(x()).isEqualTo(1000.1f);
        assertThat(walker.getPositionX()).isEqualTo((float) (100_000.0 * 0.1f));
    }

    @Test
    void scaleAndSkewGoToAndBy() {
        play(sequence(scaleTo(1, 3), scaleBy(1, 2), skewTo(1, 10, 20), skewBy(1, 4, -8)), 3.5);
        assertThat(List.of(node.getScaleX(), node.getScaleY(), node.getSkewX(), node.getSkewY()))
                .containsExactly(6f, 6f, 12f, 16f);
    }

    @Test
    void tintGoesToAndByAndStopsAtTheEndsOfItsRange() {
        play(sequence(tintTo(1, new Color(55, 155, 255)), tintBy(1, -100, 10, 100)), 0.5);
        assertThat(node.getColor()).isEqualTo(new Color(155, 205, 255));
        step(1.5);
        assertThat(node.getColor()).isEqualTo(new Color(0, 165, 255));
    }

    @Test
    void opacityAndTintClampUnderOvershoot() {
        node.setOpacity(0);
        node.setRgb(0x00FF00);
        play(spawn(fadeIn(1), tintTo(1, 255, 0, 255)).ease(Easing.BACK_OUT), 0.5);
        assertThat(node.getOpacity()).isEqualTo(255);
        assertThat(node.getRgb()).isEqualTo(0xFF00FF);
    }

    @Test
    void aBlinkRestoresVisibilityWhenStoppedToo() {
        ActionHandle handle = play(sequence(spawn(blink(1, 1).ease(Easing.LINEAR))), 0.25);
        assertThat(node.isVisible()).isFalse();
        handle.stop();
        assertThat(node.isVisible()).isTrue();

        node.setVisible(false);
        play(blink(1, 1), 0.75);
        assertThat(node.isVisible()).isTrue();
        node.removeFromParent();
        assertThat(node.isVisible()).isFalse();
    }

    @Test
    void aBlinkThatStartsDuringAnotherDoesNotLeaveTheNodeHidden() {
        play(blink(1, 1), 0.25);
        play(blink(1, 1), 2);
        assertThat(node.isVisible()).isTrue();
    }

    @Test
    void aFloatTweenFeedsItsSetterAndEndsExactly() {
        List<Float> values = new ArrayList<>();
        node.runAction(actionFloat(1, 8.5f, 0.5f, values::add));
        steps(4, 0.375);
        assertThat(values).containsExactly(5.5f, 2.5f, 0.5f);
    }

    @Test
    void instantsChangeTheNodeInTheFirstStep() {
        play(
                sequence(
                        place(new Vec2(5, 6)),
                        toggleVisibility(),
                        callFuncN(target -> log.add("" + target.isVisible()))),
                0);
        assertThat(node.getPosition()).isEqualTo(new Vec2(5, 6));
        assertThat(log).containsExactly("false");
    }

    @Test
    void flipsMirrorAPictureAndTheirReverseUndoesThat() {
        class Picture extends Node implements Flippable {
            @Override
            public void setFlippedX(boolean flipped) {
                log.add("x " + flipped);
            }

            @Override
            public void setFlippedY(boolean flipped) {
                log.add("y " + flipped);
            }
        }
        Action flips = sequence(flipX(true), flipY(true));
        play(targetedAction(add(new Picture()), sequence(flips, flips.reverse())), 0);
        assertThat(log).containsExactly("x true", "y true", "y false", "x false");
    }

    @Test
    void aUsersActionIsStartedUpdatedAndStoppedInEveryTurn() {
        class Frames extends IntervalAction {
            Frames() {
                super(1);
            }

            @Override
            protected Motion newMotion(ActionTarget target) {
                log.add("new");
                return new Motion() {
                    @Override
                    public void start() {
                        log.add("start");
                    }

                    @Override
                    public void update(double progress) {
                        log.add("" + progress);
                    }

                    @Override
                    public void stop() {
                        log.add("stop");
                    }
                };
            }
        }
        play(repeat(new Frames(), 3), 1.25).stop();
        assertThat(log).containsExactly("new", "start", "1.0", "stop", "start", "0.25", "stop");
        assertThatThrownBy(() -> sequence(new Frames()).reverse()).hasMessage("Frames(1) has no reverse");
    }

    @Test
    void anActionPrintsAsTheCallsThatBuildIt() {
        Action action = speed(
                repeatForever(spawn(
                        repeat(moveBy(0.5, 10, 0).reverse(), 2),
                        sequence(delayTime(0.1), hide()).ease(Easing.in(2)))),
                0.1f);
        assertThat(action)
                .hasToString("speed(repeatForever(spawn(repeat(moveBy(0.5, -10, 0), 2),"
                        + " sequence(delayTime(0.1), hide()).ease(in(2)))), 0.1)");
        assertThat(fadeIn(1).ease(Easing.SINE_IN).reverse()).hasToString("fadeOut(1).ease(mirrored SINE_IN)");
        assertThat(sequence(Collections.nCopies(100_000, hide())).toString())
                .hasSizeLessThan(500)
                .endsWith("...");
    }
}
