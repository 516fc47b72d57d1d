package org.copra2d.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseEvent;
import org.copra2d.launcher.Listening.Heard;
import org.copra2d.launcher.testing.Launch;
import org.copra2d.math.Rect;
import org.copra2d.text.Label;
import org.copra2d.ui.Button;
import org.copra2d.ui.Menu;
import org.junit.jupiter.api.Test;

/** {@code --monkey}. */
class MonkeyTest {
    private final Listening game = new Listening();

    @Test
    void theSeedDecidesWhatItDoes() {
        List<Heard> first = heardWithSeed(5);

        assertThat(heardWithSeed(5)).isEqualTo(first);
        assertThat(heardWithSeed(6)).isNotEqualTo(first);
    }

    @Test
    void itPlaysExactlyItsFramesAndLeavesTheGamesRandomNumbersAlone() {
        String alone = game.launch("--headless", "--frames", 777).out().get(0);

        assertThat(game.launch("--headless", "--frames", 777, "--monkey").out())
                .containsExactly(alone.replace("autoplay true", "autoplay false"));
    }

    @Test
    void itClicksAndPressesKeysAndStaysOnTheScreen() {
        heardWithSeed(1);

        assertThat(game.events())
                .hasAtLeastOneElementOfType(MouseEvent.Pressed.class)
                .hasAtLeastOneElementOfType(KeyEvent.Pressed.class)
                .filteredOn(MouseEvent.class::isInstance)
                .allMatch(event -> new Rect(0, 0, 400, 300).contains(((MouseEvent) event).location()));
    }

    @Test
    void itFindsATinyButton() {
        List<String> chosen = new ArrayList<>();
        Listening title = new Listening(scene -> {
            Button play = new Button(new Label("Play", 24), () -> chosen.add("play"));
            play.setPosition(31, 277);
            play.setScale(0.01f, 0.01f);
            scene.addChild(play);
        });

        title.launch("--headless", "--monkey", "--frames", 600);

        assertThat(chosen).isNotEmpty();
    }

    @Test
    void itKeepsAwayFromAnItemThatSaysQuit() {
        List<String> chosen = new ArrayList<>();
        Listening title = new Listening(scene -> {
            Menu menu = new Menu(
                    new Button(new Label("Play", 24), () -> chosen.add("play")),
                    new Button(new Label("Quit", 24), () -> chosen.add("quit")));
            menu.alignItemsVertically(10);
            menu.setPosition(200, 150);
            scene.addChild(menu);
        });

        title.launch("--headless", "--monkey", "--frames", 20_000);

        assertThat(chosen).containsOnly("play");
    }

    @Test
    void aGameThatEndsItselfIsNoFailureAndItsFrameIsTold() {
        Listening brief = new Listening(
                scene -> scene.scheduleOnce(dt -> scene.getDirector().end(), 1));

        Launch run = brief.launch("--headless", "--monkey", "--frames", 5000);

        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("The game ended itself at frame 61");
    }

    private List<Heard> heardWithSeed(long seed) {
        game.launch("--headless", "--monkey", "--frames", 2000, "--seed", seed);
        return List.copyOf(game.heard);
    }
}
