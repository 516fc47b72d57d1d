package org.copra2d.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.copra2d.benchmarks.results.Case;
import org.junit.jupiter.api.Test;

class SelectionTest {
    @Test
    void wordsPickJobsContendersAndSizesInAnyOrder() {
        assertThat(Selection.of(List.of("agrona", "500", "busy", "copra")))
                .containsExactly(new Case("busy", "copra", 500), new Case("busy", "agrona", 500));
    }

    @Test
    void aJobAloneMeansAllItsContendersAtItsUsualSize() {
        assertThat(Selection.of(List.of("sprites")))
                .containsExactly(new Case("sprites", "copra", 50_000), new Case("sprites", "scene2d", 50_000));
    }

    @Test
    void wordsThatPickNothingAreRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Selection.of(List.of("bussy")))
                .withMessageContaining("bussy");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Selection.of(List.of("busy", "0")))
                .withMessageContaining("\"0\"");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Selection.of(List.of("sprites", "agrona")))
                .withMessageContaining("sprites agrona");
    }
}
