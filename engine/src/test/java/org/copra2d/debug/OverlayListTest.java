package org.copra2d.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.copra2d.action.Actions.moveBy;

import java.util.List;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.junit.jupiter.api.Test;

class OverlayListTest extends InspectedGame {
    private static final Vec2 FIRST_LINE = new Vec2(100, 500);

    private final InspectorTool tool = new InspectorTool(director, Key.F12);

    OverlayListTest() {
        director.addTool(tool, 0);
        tool.setShown(true);
    }

    private List<Line> lines() {
        return tool.census.result().lines();
    }

    private void press(Key key) {
        platform.events.add(new KeyEvent.Pressed(key));
        frames(1);
    }

    @Test
    void likeRowsAreGroupedWithThoseThatStandStillFirst() {
        enemy(scene, "a").runAction(moveBy(1, 1, 1));
        enemy(scene, "b").runAction(moveBy(2, 2, 2));
        enemy(scene, "c").pause();
        enemy(scene, "d").pause();
        frames(1);

        assertThat(lines())
                .extracting(line -> line.count, Line::owner, Line::callback, Line::why)
                .containsExactly(
                        tuple(2, "Enemy", "Enemy::fire", "Enemy \"c\" is paused, and others"),
                        tuple(2, "Enemy", "Enemy::fire", ""),
                        tuple(2, "Enemy", "moveBy(...)", ""));
        press(Key.F9);
        assertThat(lines()).hasSize(1);
        press(Key.F9);
        assertThat(lines()).extracting(Line::callback).containsExactly("Enemy::fire", "Enemy::fire");
    }

    @Test
    void aClickOpensAGroupAndAnotherGoesBack() {
        enemy(scene, "a");
        enemy(scene, "b").scheduleUpdate();
        frames(1);
        platform.events.add(new MouseEvent.Pressed(MouseButton.LEFT, FIRST_LINE));
        frames(1);
        assertThat(lines()).extracting(Line::owner).containsExactly("Enemy \"a\"", "Enemy \"b\"");
        platform.events.add(new MouseEvent.Pressed(MouseButton.LEFT, FIRST_LINE));
        frames(1);
        assertThat(lines()).extracting(line -> line.count).containsExactly(2, 1);
    }

    @Test
    void sortingByCostPutsTheDearestFirstAndTheUnmeasuredLast() {
        for (int millis : new int[] {1, 3, 2}) {
            Enemy enemy = enemy(scene, millis + " ms");
            enemy.millis = millis;
            enemy.scheduleUpdate();
        }
        press(Key.F8);
        assertThat(lines()).extracting(line -> Words.cost(line.cost)).containsExactly("6.000 ms", "-");
        press(Key.F10);
        assertThat(lines())
                .extracting(line -> Words.cost(line.cost))
                .containsExactly("3.000 ms", "2.000 ms", "1.000 ms", "-", "-", "-");
    }

    @Test
    void scrollingStaysWithinTheList() {
        for (int i = 0; i < 20; i++) {
            enemy(scene, "enemy " + i);
        }
        press(Key.F10);
        int page = tool.shownOverlay().pageSize();
        press(Key.PAGE_UP);
        press(Key.PAGE_DOWN);
        assertThat(tool.census.firstOnPage(page)).isEqualTo(page);
        platform.events.add(new MouseEvent.Scrolled(0, -100, FIRST_LINE));
        frames(1);
        assertThat(tool.census.firstOnPage(page)).isEqualTo(20 - page);
    }

    @Test
    void aHundredThousandTimersAreReadAFewAtATime() {
        int[] reads = {0};
        Node crowd = new Node() {
            @Override
            public String toString() {
                reads[0]++;
                return "crowd";
            }
        };
        for (int i = 100_000; i > 0; i--) {
            crowd.timers().after(100 + i, dt -> {});
        }
        scene.addChild(crowd);
        frames(1);
        assertThat(reads[0]).isEqualTo(Census.ROWS_PER_FRAME);
        frames(49);
        assertThat(lines()).extracting(line -> line.count).containsExactly(100_000);

        press(Key.F8);
        press(Key.F8);
        press(Key.F10);
        frames(49);
        assertThat(tool.census.result().matching()).isEqualTo(100_000);
        assertThat(lines()).hasSize(Census.MAX_LINES);
        assertThat(lines().get(0).remaining).isBetween(99.0, 100.0);

        // Timers that end during a pass are left out of it.
        press(Key.F10);
        crowd.removeFromParent();
        frames(70);
        assertThat(lines()).isEmpty();
    }
}
