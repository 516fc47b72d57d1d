package org.copra2d.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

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
}
