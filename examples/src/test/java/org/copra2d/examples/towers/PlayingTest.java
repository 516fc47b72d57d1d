package org.copra2d.examples.towers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.copra2d.input.GamepadButton;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.Key;
import org.copra2d.math.Vec2;
import org.junit.jupiter.api.Test;

class PlayingTest extends TowersFixture {
    private static final Vec2 FIRST = Meadow.PLOTS.get(0);

    @Test
    void tapsBuildUpgradeAndSell() {
        choose(FIRST, "buy-cannon");
        assertThat(field.towerOn(FIRST).kind).isEqualTo(Tower.Kind.CANNON);
        assertThat(field.gold()).isEqualTo(160);
        choose(FIRST, "upgrade");
        assertThat(field.towerOn(FIRST).level()).isEqualTo(2);
        assertThat(texts()).contains("70");
        choose(FIRST, "sell");
        assertThat(field.towerOn(FIRST)).isNull();
        assertThat(field.gold()).isEqualTo(70 + 112);
    }

    @Test
    void whatIsTooDearCanBeBoughtOnceTheGoldComes() {
        field.earn(79 - field.gold());
        choose(FIRST, "buy-cannon");
        assertThat(field.towerOn(FIRST)).isNull();
        assertThat(field.gold()).isEqualTo(79);
        field.earn(1);
        game.advanceFrames(1);
        tap("buy-cannon");
        assertThat(field.towerOn(FIRST)).isNotNull();
        assertThat(field.gold()).isZero();
    }

    @Test
    void aTapElsewhereOrEscapeClosesTheBuildMenu() {
        game.tap(FIRST);
        game.tap(new Vec2(560, 60));
        assertThat(named("buy-arrow")).isNull();
        game.tap(FIRST);
        assertThat(named("buy-arrow")).isNotNull();
        game.press(Key.ESCAPE);
        assertThat(named("buy-arrow")).isNull();
        assertThat(scene.isTreePaused()).isFalse();
    }

    @Test
    void theKeyboardBuildsAndShowsWhatEachTowerDoes() {
        Stream.of(Key.DOWN, Key.ENTER, Key.RIGHT).forEach(game::press);
        assertThat(texts()).contains(Tower.Kind.CANNON.blurb);
        game.press(Key.ENTER);
        assertThat(field.towerOn(Meadow.PLOTS.get(1)).kind).isEqualTo(Tower.Kind.CANNON);
    }

    @Test
    void aGamepadBuildsAndCallsAWave() {
        game.send(new GamepadEvent.Connected(0, "pad"));
        for (GamepadButton button : List.of(GamepadButton.SOUTH, GamepadButton.SOUTH, GamepadButton.WEST)) {
            game.send(new GamepadEvent.Pressed(0, button), new GamepadEvent.Released(0, button));
        }
        assertThat(field.towerOn(FIRST).kind).isEqualTo(Tower.Kind.ARROW);
        assertThat(field.waves().number()).isEqualTo(1);
    }

    @Test
    void nothingCanBeBuiltDuringAPause() {
        game.press(Key.P);
        game.tap(FIRST);
        assertThat(named("buy-arrow")).isNull();
        game.press(Key.P);
        game.tap(FIRST);
        assertThat(named("buy-arrow")).isNotNull();
    }

    @Test
    void callingAWaveEarlyPaysForTheSecondsSavedAndOnlyOnce() {
        game.advance(5);
        tap("call");
        game.press(Key.N);
        assertThat(field.waves().number()).isEqualTo(1);
        assertThat(field.gold()).isEqualTo(Playfield.FIRST_GOLD + 15);
    }

    @Test
    void anUndefendedKeepFallsAndTheNextGameStartsAfresh() {
        tap("speed");
        game.advanceUntil("the game ends", 60, () -> field.outcome() != null);
        game.advance(1);
        assertThat(field.outcome()).isEqualTo(Playfield.Outcome.DEFEAT);
        assertThat(field.lives()).isZero();
        assertThat(texts()).contains("Defeat");
        tap("Play again");
        game.advance(1);
        assertThat(campaign.describe()).isEqualTo("wave 0, lives 15, gold 240, game 2, won 0");
    }

    @Test
    void theGameIsWonWhenTheLastCreepOfTheLastWaveFalls() {
        Creep straggler = dummy();
        tap("speed");
        game.advanceUntil("all waves are out", 100, () -> {
            field.creepsNear(Vec2.ZERO, 2000).stream()
                    .filter(creep -> !creep.isTreePaused())
                    .forEach(field::slay);
            return field.waves().areAllOut();
        });
        assertThat(field.outcome()).isNull();
        field.slay(straggler);
        assertThat(texts()).contains("Victory!");
        assertThat(campaign.describe()).startsWith("wave 10, lives 15").endsWith("won 1");
    }

    private void choose(Vec2 plot, String offer) {
        game.tap(plot);
        game.advance(0.2);
        tap(offer);
    }
}
