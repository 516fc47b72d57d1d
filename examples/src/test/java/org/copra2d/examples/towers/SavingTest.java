package org.copra2d.examples.towers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.copra2d.input.Key;
import org.copra2d.math.Vec2;
import org.copra2d.prefs.Preferences;
import org.copra2d.ui.Button;
import org.junit.jupiter.api.Test;

class SavingTest extends TowersFixture {
    @Test
    void aGameSavedInMidBattleGoesOnAsTheUnbrokenOne() {
        field.earn(100);
        build(Tower.Kind.FROST, Meadow.PLOTS.get(0));
        build(Tower.Kind.CANNON, Meadow.PLOTS.get(2));
        field.upgrade(build(Tower.Kind.ARROW, Meadow.PLOTS.get(1)));
        field.waves().callEarly();
        game.advanceUntil(
                "a shot flies while a creep is chilled",
                20,
                () -> !field.effects().getChildren(Shot.class).isEmpty()
                        && creeps().stream().anyMatch(Creep::isChilled));
        campaign.save();
        long random = game.getDirector().getRandomState();
        List<String> unbroken = play();
        assertThat(field.waves().number()).isEqualTo(2);
        assertThat(game.getDirector().getRandomState()).isNotEqualTo(random);

        GameScene loaded = campaign.savedGame().orElseThrow();
        game.getDirector().replaceScene(loaded);
        game.advance(0);
        field = loaded.field();
        assertThat(play()).isEqualTo(unbroken);
    }

    @Test
    void pausingSavesAndTheTitleThenOffersToContinue() {
        build(Tower.Kind.CANNON, Meadow.PLOTS.get(0));
        game.advance(5);
        assertThat(campaign.hasSavedGame()).isFalse();
        game.press(Key.P);
        assertThat(campaign.hasSavedGame()).isTrue();
        double restLeft = field.waves().restLeft();

        showTitle();
        tap("Continue");
        Playfield loaded = ((GameScene) game.getDirector().getScenes().get(0)).field();
        assertThat(loaded).isNotSameAs(field);
        assertThat(loaded.towerOn(Meadow.PLOTS.get(0)).kind).isEqualTo(Tower.Kind.CANNON);
        assertThat(loaded.gold()).isEqualTo(160);
        assertThat(loaded.waves().restLeft()).isBetween(restLeft - 0.01, restLeft);
    }

    @Test
    void closingTheWindowSaves() {
        game.getDirector().end();
        game.getDirector().mainLoop(0);
        assertThat(campaign.hasSavedGame()).isTrue();
    }

    @Test
    void aGameThatIsDecidedIsForgotten() {
        campaign.save();
        for (int ogres = 0; ogres < 3; ogres++) {
            field.breach(walker(Creep.Kind.OGRE));
        }
        assertThat(campaign.hasSavedGame()).isFalse();
    }

    @Test
    void aSaveOfFormat1KeepsOpeningAndANewerOneIsRefused() throws IOException {
        store(saveOfFormat1());
        field = campaign.savedGame().orElseThrow().field();
        assertThat(field.towerOn(Meadow.PLOTS.get(2)).kind).isEqualTo(Tower.Kind.CANNON);
        assertThat(creeps()).anyMatch(Creep::isChilled);
        assertThat(field.effects().getChildren(Shot.class)).isNotEmpty();

        store(saveOfFormat1().replace("\"format\":1", "\"format\":2"));
        assertThat(campaign.savedGame()).isEmpty();
    }

    @Test
    void aDamagedSaveIsReportedAndKept() throws IOException {
        store(saveOfFormat1().replace("place=", "place=1"));

        showTitle();
        tap("Continue");
        assertThat(texts()).contains("The saved game cannot be read.");
        assertThat(campaign.hasSavedGame()).isTrue();
    }

    private static String saveOfFormat1() throws IOException {
        try (InputStream file = SavingTest.class.getResourceAsStream("save-format-1.json")) {
            return new String(file.readAllBytes(), UTF_8);
        }
    }

    private void store(String saved) {
        Preferences preferences = Preferences.open(game.getDirector().getWritableFolder(SaveSlot.FOLDER));
        preferences.setString(SaveSlot.KEY, saved);
        preferences.flush();
        campaign = new Campaign(game.getDirector(), false);
    }

    private void showTitle() {
        game.getDirector().replaceScene(new TitleScene(campaign));
        game.advance(0);
        Button button = (Button) named("Continue");
        while (!button.isEnabled()) {
            game.advance(0);
        }
    }

    private List<Creep> creeps() {
        return field.creepsNear(Vec2.ZERO, 2000);
    }

    private List<String> play() {
        List<String> frames = new ArrayList<>();
        for (int frame = 0; frame < 400; frame++) {
            game.advance(0.05);
            frames.add(field.gold() + " "
                    + creeps().stream()
                            .map(creep -> creep.health() + " " + creep.getPosition())
                            .toList());
        }
        return frames;
    }
}
