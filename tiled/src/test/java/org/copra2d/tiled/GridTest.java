package org.copra2d.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.tiled.internal.grid.Sparse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridTest extends MapRig {
    /** The last two numbers are a step from a cell's middle to just inside the middle of its upper right edge. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            orthogonal | y | odd  | 128 | 48 | 48 | 24 | 15.9 | 7.9
            isometric  | y | odd  | 112 | 56 | 48 | 32 | 7.9  | 3.9
            staggered  | y | odd  | 144 | 32 | 64 | 16 | 7.9  | 3.9
            staggered  | x | even | 80  | 56 | 32 | 32 | 7.9  | 3.9
            hexagonal  | y | even | 144 | 40 | 48 | 20 | 7.9  | 5.9
            hexagonal  | x | odd  | 92  | 56 | 36 | 24 | 9.9  | 3.9
            """)
    void pointsAndCellsConvertBothWays(
            String orientation, String axis, String index, int width, int height, int x, int y, float right, float up) {
        TileMap map = load("""
                <map width='4' height='3' tilewidth='32' tileheight='16' hexsidelength='8'
                     orientation='%s' staggeraxis='%s' staggerindex='%s'/>""".formatted(orientation, axis, index));

        assertThat(map.getContentSize()).isEqualTo(new Size(width, height));
        assertThat(map.centerOf(1, 1)).isEqualTo(new Vec2(x, y));
        for (int i = 0; i < 7 * 7 * 4; i++) {
            Cell cell = new Cell(i / 4 % 7 - 3, i / 28 - 3);
            Vec2 step = new Vec2(i % 2 == 0 ? right : -right, i % 4 < 2 ? up : -up);
            assertThat(map.cellAt(map.centerOf(cell).plus(step))).isEqualTo(cell);
            assertThat(map.cellAt(map.centerOf(cell).plus(step.times(1.05f)))).isNotEqualTo(cell);
        }
    }

    @Test
    void aPointFarOutsideHasNoTile() {
        TileLayer layer = load(tmx(1, 1, layer("a", 1))).getTileLayer("a");

        assertThat(layer.getTileAt(8, 8)).isNotNull();
        assertThat(layer.getTileAt(Float.MAX_VALUE, -Float.MAX_VALUE)).isNull();
        assertThat(layer.getTileAt(Float.NaN, 8)).isNull();
        assertThat(layer.getTile(Integer.MIN_VALUE, Integer.MAX_VALUE)).isNull();
    }

    @Test
    void theSparseTableAgreesWithAMap() {
        Random random = new Random(1);
        Sparse<Integer> table = new Sparse<>();
        Map<Cell, Integer> model = new HashMap<>();
        for (int i = 0; i < 20_000; i++) {
            Cell cell = new Cell(random.nextInt(20) - 10, random.nextInt(20) - 10);
            assertThat(table.get(cell.column(), cell.row())).isEqualTo(model.get(cell));
            if (random.nextBoolean()) {
                table.put(cell.column(), cell.row(), i);
                model.put(cell, i);
            } else {
                table.remove(cell.column(), cell.row());
                model.remove(cell);
            }
        }
    }
}
