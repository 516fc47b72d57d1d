package org.copra2d.examples.tour;

import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.copra2d.input.Key;
import org.copra2d.input.TextEvent;
import org.copra2d.scene.Node;
import org.junit.jupiter.api.Test;

/** Each page does what its caption says. */
class PagesTest {
    @Test
    void timersMarkTheirCalls() {
        Visit visit = Visit.at("Timers");
        visit.play(7);
        assertThat(marks(visit, 0)).hasSize(14).containsOnly("0.5");
        assertThat(marks(visit, 1)).containsExactly("3.0");
        assertThat(marks(visit, 2)).containsExactly("2.5", "1.0", "1.0", "1.0");
        assertThat(Visit.texts(visit.cards().get(3))).contains("calls() 4     remaining() 0.5");
    }

    @Test
    void thePoliciesDifferAfterTheLateFrame() {
        Visit visit = Visit.at("When a frame is late");
        visit.play(4.3);
        assertThat(marks(visit, 0)).hasSize(6).endsWith("1.7", "0.3");
        assertThat(marks(visit, 1)).hasSize(8).containsOnly("0.5");
        assertThat(marks(visit, 2)).hasSize(6).endsWith("1.7", "0.5");
    }

    @Test
    void chipsLineUpByPriority() {
        Visit visit = Visit.at("Update priorities");
        visit.play(1);
        assertThat(leftToRight(visit)).containsExactly("input", "player", "physics", "camera");
        visit.play(2);
        assertThat(leftToRight(visit)).containsExactly("input", "camera", "player", "physics");
    }

    @Test
    void eachWayOfPausingStopsItsOwnDials() {
        Visit visit = Visit.at("Pausing");
        visit.play(3);
        assertThat(visit.cards().stream()
                        .map(card -> Visit.texts(card).stream()
                                .filter(text -> text.contains("has run"))
                                .map(text -> Math.round(Double.parseDouble(text.replaceAll("[^\\d.]", ""))))
                                .toList()))
                .containsExactly(List.of(2L, 3L, 3L), List.of(2L, 2L, 3L), List.of(2L, 2L, 2L), List.of(2L, 2L, 2L));
    }

    @Test
    void theStackNeitherEmptiesNorOutgrowsItsCard() {
        Visit visit = Visit.at("Transitions: pushing");
        Page bottom = visit.page();
        clickCards(visit, 2, 3);
        assertThat(visit.page()).isSameAs(bottom);
        clickCards(visit, 0, 1, 0, 1);
        assertThat(Visit.texts(visit.page())).contains("Scene 3").doesNotContain("Scene 4");
        clickCards(visit, 2, 3);
        assertThat(visit.page()).isSameAs(bottom);
    }

    @Test
    void turningThePageDropsPushedScenes() {
        Visit visit = Visit.at("Transitions: pushing");
        clickCards(visit, 0, 1);
        visit.press(Key.RIGHT);
        assertThat(visit.page()).isInstanceOf(PointerPage.class);
        visit.director.popScene();
        visit.director.mainLoop(0);
        assertThat(visit.director.hasEnded()).isTrue();
    }

    @Test
    void aSwallowedTouchReachesOnlyTheTopBox() {
        Visit visit = Visit.at("Touches");
        List<Card> cards = visit.cards();
        visit.click(cards.get(0).stage);
        visit.click(cards.get(1).stage);
        assertThat(Visit.texts(cards.get(0).stage)).containsExactly("1", "1");
        assertThat(Visit.texts(cards.get(1).stage)).containsExactly("0", "1");
    }

    @Test
    void theFieldKeepsTheLastLettersUntilBackspace() {
        Visit visit = Visit.at("Keys");
        visit.director.getInput().inject(new TextEvent("x".repeat(500) + "é"));
        visit.director.mainLoop(0);
        String shown = "x".repeat(19) + "é";
        assertThat(Visit.texts(visit.page())).contains(shown);
        visit.press(Key.BACKSPACE);
        assertThat(Visit.texts(visit.page())).doesNotContain(shown);
    }

    private static List<String> marks(Visit visit, int card) {
        return Visit.texts(visit.cards().get(card).stage).stream()
                .filter(text -> text.matches("\\d\\.\\d"))
                .toList();
    }

    private static List<String> leftToRight(Visit visit) {
        return visit.cards().get(0).stage.getChildren().stream()
                .sorted(comparing(Node::getPositionX))
                .map(Node::getName)
                .toList();
    }

    private static void clickCards(Visit visit, int... cards) {
        for (int card : cards) {
            visit.click(visit.cards().get(card));
            visit.play(1.5);
        }
    }
}
