package org.copra2d.benchmarks.probes;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SizesTest {
    @Test
    void anArrayIsWeighedAtItsKnownSize() {
        assertThat(Sizes.ofEach(new long[20_000][], i -> new long[126])).isBetween(950.0, 1150.0);
    }
}
