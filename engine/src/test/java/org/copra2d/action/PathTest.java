package org.copra2d.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.copra2d.action.Actions.cardinalSplineBy;
import static org.copra2d.action.Actions.cardinalSplineTo;
import static org.copra2d.action.Actions.catmullRomBy;
import static org.copra2d.action.Actions.catmullRomTo;
import static org.copra2d.action.Actions.follow;
import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.resizeBy;
import static org.copra2d.action.Actions.resizeTo;
import static org.copra2d.action.Actions.rotateBy;
import static org.copra2d.action.Actions.rotateTo;
import static org.copra2d.action.Actions.sequence;

import java.util.List;
import org.copra2d.action.ActionHandle.State;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.junit.jupiter.api.Test;

/** Splines, following, and the tweens of two values. */
class PathTest extends Stage {
    private static final List<Vec2> CORNER = List.of(Vec2.ZERO, new Vec2(160, 0), new Vec2(160, 320));
    private static final Rect SCREEN = new Rect(0, 0, 400, 200);

    @Test
    void aSplinePassesItsPointsAtEvenTimesAndBendsBetweenThem() {
        node.setPosition(7, 7);
        play(cardinalSplineTo(2, CORNER, 0), 0.5);
        // Half way along a stretch, the four points weigh -1, 9, 9 and -1 sixteenths.
        assertThat(node.getPosition()).isEqualTo(new Vec2(80, -20));
        step(0.5);
        assertThat(node.getPosition()).isEqualTo(new Vec2(160, 0));
        step(1);
        assertThat(node.getPosition()).isEqualTo(new Vec2(160, 320));
    }

    @Test
    void catmullRomHasHalfTheBendAndFullTensionHasNone() {
        play(catmullRomTo(2, CORNER), 0.5);
        assertThat(node.getPosition()).isEqualTo(new Vec2(80, -10));
        node.stopAllActions();
        play(cardinalSplineTo(2, CORNER, 1), 0.5);
        assertThat(node.getPosition()).isEqualTo(new Vec2(80, 0));
    }

    @Test
    void offsetsCountFromTheStartAndStackWithOtherMoves() {
        node.setPosition(10, 20);
        node.runAction(moveBy(2, 2, 4));
        play(catmullRomBy(2, CORNER), 2);
        assertThat(node.getPosition()).isEqualTo(new Vec2(172, 344));
    }

    @Test
    void theReverseOfOffsetsRetracesThePathAndEndsAtTheStart() {
        Action there = cardinalSplineBy(2, List.of(new Vec2(16, 0), new Vec2(160, 0), new Vec2(160, 320)), 0);
        play(sequence(there, there.reverse()), 0.5);
        Vec2 onTheWay = node.getPosition();
        step(3);
        assertThat(node.getPosition()).isEqualTo(onTheWay);
        step(0.5);
        assertThat(node.getPosition()).isEqualTo(Vec2.ZERO);
    }

    @Test
    void theReverseOfPlacesTakesThemInTheOtherOrder() {
        play(catmullRomTo(2, CORNER).reverse(), 1.5);
        assertThat(node.getPosition()).isEqualTo(new Vec2(80, -10));
    }

    @Test
    void aSplineOfOnePointStaysThere() {
        play(catmullRomTo(2, List.of(new Vec2(3, 4))).ease(Easing.BACK_IN), 0.5);
        assertThat(node.getPosition()).isEqualTo(new Vec2(3, 4));
    }

    @Test
    void followingKeepsTheLeaderAtItsPlaceUntilItLeaves() {
        node.runAction(moveBy(1, 100, 60));
        ActionHandle run = scene.runAction(follow(node, SCREEN, new Vec2(10, -20)));
        step(0.5);
        assertThat(scene.getPosition()).isEqualTo(new Vec2(160, 50));
        node.removeFromParent();
        step(0.5);
        assertThat(run.getState()).isEqualTo(State.FINISHED);
    }

    @Test
    void followingStopsAtTheWorldsEdgesAndCentresAWorldThatIsTooSmall() {
        scene.runAction(follow(node, SCREEN, new Rect(-100, 0, 1100, 120)));
        for (float[] pair : new float[][] {{-50, 100}, {500, -300}, {990, -600}}) {
            node.setPosition(pair[0], pair[0]);
            step(0);
            assertThat(scene.getPosition()).isEqualTo(new Vec2(pair[1], 40));
        }
    }

    @Test
    void eachAxisTurnsByItsOwnAngle() {
        Action turn = rotateBy(1, 40, -20);
        play(sequence(turn, turn.reverse(), rotateTo(1, 350, 30), rotateTo(1, 0)), 0.5);
        for (float[] angles : new float[][] {{20, -10}, {20, -10}, {-5, 15}, {-5, 15}, {0, 0}}) {
            assertThat(new float[] {node.getRotationSkewX(), node.getRotationSkewY()})
                    .containsExactly(angles);
            step(1);
        }
    }

    @Test
    void aSizeStopsAtZero() {
        play(sequence(resizeTo(1, 40, 20), resizeBy(1, -20, -60)), 1.5);
        assertThat(node.getContentSize()).isEqualTo(new Size(30, 0));
    }
}
