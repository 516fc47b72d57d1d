package org.copra2d.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import org.copra2d.internal.render.DrawingTestBase;
import org.copra2d.math.Rect;
import org.junit.jupiter.api.Test;

class SpriteGridTest extends DrawingTestBase {
    private final SpriteGrid grid = new SpriteGrid(texture(60, 19), 16, 8, 1, 2);

    @Test
    void wholeCellsAreCountedInsideTheMarginAndBetweenTheSpacing() {
        assertThat(grid.getColumns()).isEqualTo(3);
        assertThat(grid.getRows()).isEqualTo(2);
        assertThat(grid.frames()).hasSize(6);
        assertThat(grid.frame(0).getRect()).isEqualTo(new Rect(1, 1, 16, 8));
        assertThat(grid.frame(2, 1).getRect()).isEqualTo(new Rect(37, 11, 16, 8));
    }

    @Test
    void aCountEndsTheLastRowAndARangeCanGoBackwards() {
        assertThat(grid.withCount(5).row(1)).map(frame -> frame.getRect().x()).containsExactly(1f, 19f);
        assertThat(grid.frames(3, 1)).map(frame -> frame.getRect().x()).containsExactly(1f, 37f, 19f);
    }

    @Test
    void whatDoesNotFitIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> grid.withCount(7)).withMessageContaining("1 to 6");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new SpriteGrid(texture(8, 8), 16, 8))
                .withMessageContaining("has room for 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new SpriteGrid(texture(8, 8), 0, 8))
                .withMessage("width must be at least 1, but is 0");
        assertThatIndexOutOfBoundsException()
                .isThrownBy(() -> grid.frame(3, 0))
                .withMessageContaining("column must be 0 to 2");
    }
}
