package org.copra2d.examples.towers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.Stream;
import org.copra2d.input.Key;
import org.copra2d.math.Vec2;
import org.copra2d.testkit.AtEveryRate;
import org.copra2d.ui.RadialProgress;
import org.junit.jupiter.api.Test;

class TowerTest extends TowersFixture {
    @AtEveryRate
    void eachKindFiresExactlyAtItsInterval() {
        dummy();
        List<Tower> towers = Stream.of(Tower.Kind.values())
                .map(kind -> build(kind, BY_THE_START.plus(new Vec2(kind.price / 10f, 0))))
                .toList();
        game.advance(14.399);
        assertThat(towers).extracting(Tower::shots).containsExactly(23, 7, 5);
        game.advance(0.001);
        assertThat(towers).extracting(Tower::shots).containsExactly(24, 8, 6);
    }

    @Test
    void aTowerHoldsItsFireWhileNothingIsInRange() {
        dummy();
        Tower tower = build(Tower.Kind.ARROW, Meadow.PLOTS.get(8));
        game.advance(5);
        assertThat(tower.shots()).isZero();
    }

    @AtEveryRate
    void anUpgradeShortensTheIntervalAndKeepsTheTimeWaited() {
        dummy();
        Tower tower = build(Tower.Kind.CANNON, BY_THE_START);
        game.advance(0.5);
        field.upgrade(tower);
        game.advance(0.399);
        assertThat(tower.shots()).isZero();
        game.advance(0.001);
        assertThat(tower.shots()).isEqualTo(1);
        game.advance(9);
        assertThat(tower.shots()).isEqualTo(11);
    }

    @Test
    void thereIsNoLevelAfterTheThird() {
        dummy();
        Tower tower = build(Tower.Kind.ARROW, BY_THE_START);
        field.earn(1000);
        for (int i = 0; i < 3; i++) {
            field.upgrade(tower);
        }
        game.advance(2);
        assertThat(tower.shots()).isEqualTo(10);
        assertThat(field.gold()).isEqualTo(Playfield.FIRST_GOLD + 1000 - 50 - 60 - 70);
    }

    @Test
    void theDialShowsTheWaitThatIsLeft() {
        Tower tower = build(Tower.Kind.CANNON, BY_THE_START);
        RadialProgress dial = (RadialProgress) tower.getChildAt(tower.getChildrenCount() - 1);
        game.advance(0.45);
        assertThat(dial.getProgress()).isCloseTo(0.75, within(1e-6));
        field.upgrade(tower);
        assertThat(dial.getProgress()).isCloseTo(0.5, within(1e-6));
    }

    @Test
    void aShellHitsAllThatStandTogetherAndAnArrowOnlyOne() {
        List<Creep> creeps = List.of(dummy(), dummy());
        int full = creeps.get(0).health();
        Tower archers = build(Tower.Kind.ARROW, BY_THE_START);
        game.advance(1);
        assertThat(creeps).extracting(creep -> full - creep.health()).containsExactly(10, 0);
        field.sell(archers);
        build(Tower.Kind.CANNON, BY_THE_START);
        game.advance(3);
        assertThat(creeps).extracting(creep -> full - creep.health()).containsExactly(36, 26);
    }

    @Test
    void aCreepThatTwoArrowsReachPaysItsBountyOnce() {
        field.add(new Creep(field, Creep.Kind.SLIME, 0.1, Vec2.ZERO));
        build(Tower.Kind.ARROW, BY_THE_START);
        Tower second = build(Tower.Kind.ARROW, BY_THE_START.plus(new Vec2(1, 0)));
        int before = field.gold();
        game.advance(2);
        assertThat(second.shots()).isEqualTo(1);
        assertThat(field.gold()).isEqualTo(before + Creep.Kind.SLIME.bounty);
    }

    @AtEveryRate
    void frostHalvesACreepsSpeedForASecondAndAHalf() {
        Creep creep = walker(Creep.Kind.OGRE);
        build(Tower.Kind.FROST, BY_THE_START);
        game.advance(2.4);
        assertThat(creep.walked()).isCloseTo(36 * 2.4f, within(0.01f));
        game.advance(1.499);
        assertThat(creep.isChilled()).isTrue();
        game.advance(0.001);
        assertThat(creep.isChilled()).isFalse();
        game.advance(1);
        assertThat(creep.walked()).isCloseTo(36 * (2.4f + 1.5f / 2 + 1), within(0.01f));
    }

    @Test
    void aSecondChillStartsTheWaitAfreshAndDoesNotSlowItFurther() {
        Creep creep = walker(Creep.Kind.OGRE);
        creep.chill();
        game.advance(1);
        creep.chill();
        game.advance(1.5);
        assertThat(creep.isChilled()).isFalse();
        assertThat(creep.walked()).isCloseTo(36 * 2.5f / 2, within(0.01f));
    }

    @AtEveryRate
    void fastForwardTriplesTowersCreepsAndFrostAlike() {
        dummy();
        Creep creep = walker(Creep.Kind.OGRE);
        creep.chill();
        Tower tower = build(Tower.Kind.ARROW, BY_THE_START);
        tap("speed");
        game.advance(0.5);
        assertThat(creep.isChilled()).isFalse();
        game.advance(1.5);
        assertThat(tower.shots()).isEqualTo(10);
        assertThat(creep.walked()).isCloseTo(36 * (6 - 1.5f / 2), within(0.01f));
        game.press(Key.F);
        game.advance(1.2);
        assertThat(tower.shots()).isEqualTo(12);
    }

    @AtEveryRate
    void aPauseStopsEverythingAndLosesNoTime() {
        Creep creep = walker(Creep.Kind.OGRE);
        creep.chill();
        Tower tower = build(Tower.Kind.ARROW, BY_THE_START);
        game.advance(0.5);
        tap("pause");
        game.advance(25);
        assertThat(tower.shots()).isZero();
        assertThat(creep.walked()).isCloseTo(9, within(0.01f));
        assertThat(creep.isChilled()).isTrue();
        assertThat(field.waves().number()).isZero();
        tap("Resume");
        game.advance(0.099);
        assertThat(tower.shots()).isZero();
        game.advance(0.001);
        assertThat(tower.shots()).isEqualTo(1);
    }
}
