package org.copra2d.examples.tour;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.copra2d.action.Actions;
import org.copra2d.action.Easing;
import org.copra2d.input.Key;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.text.Label;
import org.copra2d.transition.Transitions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TourTest {
    @Test
    void everyPageShowsItsOwnTitleAndACaptionWithinTheMargins() {
        Set<String> titles = new HashSet<>();
        onEveryPage(visit -> {
            Page page = visit.page();
            Node navigator = visit.director.getNotificationNode();
            assertThat(titles.add(page.title)).as(page.title).isTrue();
            assertThat(page.caption).endsWith(".");
            assertThat(Visit.texts(navigator)).contains(page.title, page.caption);
            assertTextIsInside(navigator, new Rect(Theme.MARGIN, 0, Theme.CONTENT.width(), Theme.HEIGHT));
        });
    }

    @Test
    void cardsStayInTheContentAreaAndTextStaysOnItsCard() {
        onEveryPage(visit -> {
            visit.skim(7.5);
            assertThat(visit.cards()).isNotEmpty().allSatisfy(card -> {
                assertThat(Theme.CONTENT.contains(card.getBoundingBox().center()))
                        .isTrue();
                assertTextIsInside(card, card.getBoundingBox());
            });
        });
    }

    @Test
    void noPageGathersNodesOrTimersAsItRuns() {
        onEveryPage(visit -> {
            Load first = peakLoad(visit);
            Load second = peakLoad(visit);
            assertThat(first.nodes()).as(visit.page().title).isLessThan(1000);
            assertThat(first.timers()).as(visit.page().title).isLessThan(100);
            assertThat(second.nodes()).as(visit.page().title).isLessThanOrEqualTo(first.nodes());
            assertThat(second.timers()).as(visit.page().title).isLessThanOrEqualTo(first.timers());
        });
    }

    @ParameterizedTest
    @ValueSource(classes = {Actions.class, Transitions.class, Easing.class})
    void everyFactoryIsShown(Class<?> type) {
        List<String> calls = calls();
        List<String> factories = Stream.of(type.getMethods())
                .filter(method -> Modifier.isStatic(method.getModifiers()))
                .map(Method::getName)
                .toList();
        assertThat(factories)
                .isNotEmpty()
                .allSatisfy(name -> assertThat(calls)
                        .as(name)
                        .anyMatch(Pattern.compile("(?<![\\w.])" + name + "\\(").asPredicate()));
    }

    @Test
    void everyEasingConstantIsPlotted() {
        assertThat(calls())
                .containsAll(
                        Stream.of(Easing.class.getFields()).map(Field::getName).toList());
    }

    @Test
    void theArrowKeysTurnPagesAndWrapRound() {
        Visit visit = new Visit(false);
        visit.press(Key.RIGHT);
        assertThat(visit.page()).isInstanceOf(HitchPage.class);
        visit.press(Key.LEFT);
        visit.press(Key.LEFT);
        assertThat(visit.result.describe())
                .isEqualTo("page %1$d of %1$d, Transitions: flips and zooms".formatted(visit.pageCount));
        visit.press(Key.RIGHT);
        visit.press(Key.UP);
        assertThat(visit.page()).isInstanceOf(TimersPage.class);
    }

    @Test
    void theButtonsTurnPages() {
        Visit visit = new Visit(false);
        Node navigator = visit.director.getNotificationNode();
        visit.click(navigator.getChildByName("Next"));
        visit.click(navigator.getChildByName("Next"));
        assertThat(visit.page()).isInstanceOf(PrioritiesPage.class);
        visit.click(navigator.getChildByName("Previous"));
        assertThat(visit.page()).isInstanceOf(HitchPage.class);
        assertThat(Visit.texts(navigator)).contains("2 / " + visit.pageCount);
    }

    @Test
    void pagesDoNotTurnByThemselvesWithoutAutoplay() {
        Visit visit = new Visit(false);
        visit.skim(2 * Navigator.PAGE_SECONDS);
        assertThat(visit.page()).isInstanceOf(TimersPage.class);
    }

    @Test
    void autoplayGoesRoundAtASteadyPaceAndShowsTheSameEachTime() {
        Visit visit = new Visit(true);
        visit.skim(Navigator.PAGE_SECONDS - 0.25);
        assertThat(round(visit)).isEqualTo(round(visit));
    }

    @Test
    void autoplayRunsEveryTransitionOnOffer() {
        Visit visit = new Visit(true);
        int offered = 0;
        int run = 0;
        for (int page = 0; page < visit.pageCount; page++) {
            if (visit.page().title.startsWith("Transitions")) {
                offered += visit.cards().size();
            }
            for (int step = 0; step < Navigator.PAGE_SECONDS * 4; step++) {
                boolean before = visit.director.isInTransition();
                visit.director.mainLoop(0.25);
                run += !before && visit.director.isInTransition() ? 1 : 0;
            }
        }
        assertThat(run).isPositive().isEqualTo(offered);
    }

    @Test
    void theResultOutlivesTheDirector() {
        Visit visit = Visit.at("Pausing");
        visit.director.end();
        visit.director.mainLoop(0);
        assertThat(visit.result.describe()).startsWith("page 4 of ").endsWith("Pausing");
    }

    private record Load(long nodes, int timers) {}

    private static Load peakLoad(Visit visit) {
        long nodes = 0;
        int timers = 0;
        for (int step = 0; step < Navigator.PAGE_SECONDS * 6; step++) {
            visit.director.mainLoop(1 / 6.0);
            nodes = Math.max(nodes, Visit.tree(visit.page()).count());
            timers = Math.max(timers, visit.director.getScheduler().getTimerCount());
        }
        return new Load(nodes, timers);
    }

    private static List<Object> round(Visit visit) {
        List<Object> seen = new ArrayList<>();
        for (int page = 1; page <= visit.pageCount; page++) {
            assertThat(visit.result.describe()).startsWith("page " + page + " of ");
            seen.add(Visit.texts(visit.page()));
            seen.add(Visit.tree(visit.page()).map(Node::getPosition).toList());
            visit.skim(Navigator.PAGE_SECONDS);
        }
        return seen;
    }

    private static List<String> calls() {
        List<String> calls = new ArrayList<>();
        onEveryPage(visit -> visit.cards().forEach(card -> calls.addAll(Visit.texts(card.getChildByName("call")))));
        return calls;
    }

    private static void onEveryPage(Consumer<Visit> check) {
        Visit visit = new Visit(false);
        for (int page = 0; page < visit.pageCount; page++) {
            check.accept(visit);
            visit.press(Key.RIGHT);
        }
    }

    private static void assertTextIsInside(Node root, Rect area) {
        Visit.tree(root)
                .filter(Label.class::isInstance)
                .forEach(label -> assertThat(List.of(Vec2.ZERO, new Vec2(label.getWidth(), label.getHeight())))
                        .as(((Label) label).getString())
                        .allMatch(corner -> area.contains(label.convertToWorldSpace(corner))));
    }
}
