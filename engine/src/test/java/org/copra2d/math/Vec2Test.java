package org.copra2d.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.copra2d.input.GamepadAxis;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.MouseEvent;
import org.copra2d.scene.Node;
import org.junit.jupiter.api.Test;

class Vec2Test {
    @Test
    void aHeadingIsANodesRotation() {
        Node node = new Node();
        node.setRotation(-120);
        Vec2 up = node.convertToWorldSpace(new Vec2(0, 1));

        assertThat(Vec2.fromHeading(-120).distanceTo(up)).isCloseTo(0, within(1e-6f));
        assertThat(up.times(7).heading()).isCloseTo(-120, within(1e-4f));
    }

    @Test
    void lerpGoesPartOfTheWay() {
        assertThat(new Vec2(2, 10).lerp(new Vec2(6, 2), 0.25f)).isEqualTo(new Vec2(3, 8));
    }

    @Test
    void normalizingKeepsTheDirectionAndLeavesZeroAlone() {
        assertThat(new Vec2(-3, 4).normalized()).isEqualTo(new Vec2(-0.6f, 0.8f));
        assertThat(Vec2.ZERO.normalized()).isEqualTo(Vec2.ZERO);
    }

    @Test
    void theSignOfAZeroMakesNoValueDifferent() {
        assertSame(new Vec2(0, 1).times(-1), new Vec2(0, -1));
        assertSame(new Size(-0f, -0f), new Size(0, 0));
        assertSame(new Rect(-0f, -0f, -0f, -0f), new Rect(0, 0, 0, 0));
        assertSame(new MouseEvent.Scrolled(-0f, -0f, new Vec2(-0f, 1)), new MouseEvent.Scrolled(0, 0, new Vec2(0, 1)));
        assertSame(
                new GamepadEvent.AxisMoved(1, GamepadAxis.LEFT_Y, -0f),
                new GamepadEvent.AxisMoved(1, GamepadAxis.LEFT_Y, 0));
        assertSame(new Vec2(Float.NaN, 1), new Vec2(Float.NaN, 1));
        assertThat(new Vec2(1, 2)).isNotEqualTo(new Vec2(1, -2));
        assertThat(Vec2.ZERO.times(-1).heading()).isCloseTo(0, within(1e-6f));
    }

    @Test
    void aZeroKeepsTheSignThatStoredChecksumsHold() {
        assertThat(Float.floatToIntBits(Vec2.ZERO.times(-1).x())).isEqualTo(Float.floatToIntBits(-0f));
    }

    private static void assertSame(Object value, Object other) {
        assertThat(value).isEqualTo(other).hasSameHashCodeAs(other);
    }
}
