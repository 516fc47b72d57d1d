package org.copra2d.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.copra2d.action.Actions.bezierBy;
import static org.copra2d.action.Actions.blink;
import static org.copra2d.action.Actions.delayTime;
import static org.copra2d.action.Actions.fadeIn;
import static org.copra2d.action.Actions.fadeOut;
import static org.copra2d.action.Actions.fadeTo;
import static org.copra2d.action.Actions.hide;
import static org.copra2d.action.Actions.jumpBy;
import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.moveTo;
import static org.copra2d.action.Actions.place;
import static org.copra2d.action.Actions.repeat;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.rotateBy;
import static org.copra2d.action.Actions.rotateTo;
import static org.copra2d.action.Actions.scaleBy;
import static org.copra2d.action.Actions.scaleTo;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.action.Actions.show;
import static org.copra2d.action.Actions.spawn;
import static org.copra2d.action.Actions.speed;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.copra2d.scene.Node;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Compares with figures measured from cocos2d-x, and states the right result where those are wrong. */
class RecordedTest {
    @TestFactory
    Stream<DynamicTest> actionsMoveAsInCocos() {
        Map<String, List<String>> scenarios = new LinkedHashMap<>();
        List<String> rows = null;
        for (String line : lines("actions.txt")) {
            if (line.startsWith("=")) {
                rows = scenarios.computeIfAbsent(words(line).get(1), name -> new ArrayList<>());
            }
            rows.add(line);
        }
        assertThat(scenarios).hasSize(49);
        return scenarios.keySet().stream()
                .map(name -> DynamicTest.dynamicTest(name, () -> replay(name, scenarios.get(name))));
    }

    @TestFactory
    Stream<DynamicTest> easingsHaveTheShapesOfCocos() {
        List<String> curves = lines("easing.txt");
        assertThat(curves).hasSize(39);
        return curves.stream()
                .map(RecordedTest::words)
                .map(row -> DynamicTest.dynamicTest(row.get(0), () -> {
                    Easing easing = easing(row.get(0));
                    for (int i = 1; i <= 20; i++) {
                        double shortfall = row.get(0).equals("EaseExponentialIn") ? 0.001 : 0;
                        assertThat(easing.apply(i / 20.0)).isCloseTo(number(row, i + 1) + shortfall, within(1e-5));
                    }
                    assertThat(easing.apply(0)).isZero();
                    assertThat(easing.apply(1)).isOne();
                }));
    }

    @Test
    void rotateToTakesTheShortWayHoweverManyTurnsAreNamed() {
        Stage stage = new Stage();
        stage.play(rotateTo(1, 730), 0.5);
        assertThat(stage.node.getRotation()).isEqualTo(5);
    }

    @Test
    void aRepeatKeepsItsPaceAcrossATurn() {
        Stage stage = new Stage();
        stage.node.runAction(repeat(moveBy(0.36, 36, 0), 3));
        stage.steps(24, 1 / 64.0);
        assertThat(stage.x()).isEqualTo(37.5f);
    }

    @Test
    void anExponentialMoveArrives() {
        Stage stage = new Stage();
        stage.play(moveTo(1, 1024, 0).ease(Easing.EXPONENTIAL_IN), 0.5);
        assertThat(stage.x()).isEqualTo(32);
        stage.step(0.5);
        assertThat(stage.x()).isEqualTo(1024);
    }

    @Test
    void everyTurnThatFitsInAFrameRuns() {
        Stage stage = new Stage();
        stage.node.runAction(repeatForever(sequence(moveBy(1 / 256.0, 1, 0), stage.say("turn"))));
        stage.steps(32, 1 / 64.0);
        assertThat(stage.x()).isEqualTo(128);
        assertThat(stage.log).hasSize(128);
    }

    private static void replay(String name, List<String> rows) {
        Stage stage = new Stage();
        Node node = stage.node;
        List<String> start = words(rows.get(0));
        node.setPosition((float) number(start, 2), (float) number(start, 3));
        node.setRotation((float) number(start, 4));
        node.setScale((float) number(start, 5), (float) number(start, 6));
        node.setOpacity((int) number(start, 7));
        node.setVisible(number(start, 8) == 1);
        scenario(name, stage.say("call")).forEach(node::runAction);
        stage.step(0);
        int frame = 0;
        for (String line : rows.subList(1, rows.size())) {
            List<String> row = words(line);
            for (; frame < number(row, 0) * 64; frame++) {
                stage.step(1 / 64.0);
            }
            double[] seen = {
                node.getPositionX(),
                node.getPositionY(),
                node.getRotation(),
                node.getScaleX(),
                node.getScaleY(),
                node.getOpacity(),
                node.isVisible() ? 1 : 0,
                node.getNumberOfRunningActions() == 0 ? 1 : 0,
                stage.log.size()
            };
            double[] slack = {0.01, 0.01, 0.01, 1e-4, 1e-4, 1, 0, 0, 0};
            for (int i = 0; i < seen.length; i++) {
                assertThat(seen[i]).as("column %d of %s", i + 1, line).isCloseTo(number(row, i + 1), within(slack[i]));
            }
        }
    }

    private static List<Action> scenario(String name, Action count) {
        return switch (name) {
            case "move_to" -> List.of(moveTo(1, 110, -60));
            case "move_by" -> List.of(moveBy(1, 100, -80));
            case "move_by_stacked" -> List.of(moveBy(1, 100, 0), moveBy(0.5, 40, 80));
            case "rotate_to_across_360" -> List.of(rotateTo(1, 10));
            case "rotate_to_270" -> List.of(rotateTo(1, 270));
            case "rotate_to_from_negative" -> List.of(rotateTo(1, 45));
            case "rotate_to_720" -> List.of(rotateTo(1, 720));
            case "rotate_to_180" -> List.of(rotateTo(1, 180));
            case "rotate_by" -> List.of(rotateBy(1, 450));
            case "rotate_by_stacked" -> List.of(rotateBy(1, 90), rotateBy(1, 30));
            case "scale_to" -> List.of(scaleTo(1, 3, 0.5f));
            case "fade_in" -> List.of(fadeIn(1));
            case "fade_in_from_100" -> List.of(fadeIn(1));
            case "fade_out" -> List.of(fadeOut(1));
            case "fade_to" -> List.of(fadeTo(1, 64));
            case "blink" -> List.of(blink(1.3, 3));
            case "jump_by" -> List.of(jumpBy(1, 100, 40, 50, 2));
            case "bezier_by" -> List.of(bezierBy(1, 0, 100, 100, 150, 200, -20));
            case "sequence" -> List.of(sequence(moveBy(1, 100, 0), delayTime(0.5), rotateBy(1, 90)));
            case "sequence_subframe" ->
                List.of(sequence(moveBy(0.001, 10, 0), moveBy(0.001, 0, 10), moveBy(0.001, 10, 0), moveBy(0.4, 40, 0)));
            case "spawn" -> List.of(spawn(moveBy(1, 100, 0), rotateBy(0.5, 90), fadeOut(0.75)));
            case "repeat" -> List.of(repeat(moveBy(0.5, 50, 0), 3));
            case "repeat_uneven" -> List.of(repeat(moveBy(0.36, 36, 0), 3));
            case "repeat_forever" -> List.of(repeatForever(sequence(moveBy(0.5, 100, 0), moveBy(0.5, -100, 0))));
            case "speed_2" -> List.of(speed(moveBy(2, 100, 0), 2));
            case "reverse_move_by" -> List.of(moveBy(1, 100, -80).reverse());
            case "reverse_scale_by" -> List.of(scaleBy(1, 2, 4).reverse());
            case "reverse_bezier_by" ->
                List.of(bezierBy(1, 0, 100, 100, 150, 200, -20).reverse());
            case "reverse_spawn" ->
                List.of(spawn(moveBy(1, 100, 0), rotateBy(0.5, 90)).reverse());
            case "fade_out_then_reverse" ->
                List.of(sequence(fadeOut(0.5), fadeOut(0.5).reverse()));
            case "reverse_ease_sine_in" ->
                List.of(moveBy(1, 100, 0).ease(Easing.SINE_IN).reverse());
            case "reverse_ease_in" ->
                List.of(moveBy(1, 100, 0).ease(Easing.in(2)).reverse());
            case "reverse_ease_in_out" ->
                List.of(moveBy(1, 100, 0).ease(Easing.inOut(2)).reverse());
            case "reverse_ease_cubic_in" ->
                List.of(moveBy(1, 100, 0).ease(Easing.CUBIC_IN).reverse());
            case "ease_in" -> List.of(moveBy(1, 100, 0).ease(Easing.in(2)));
            case "ease_out" -> List.of(moveBy(1, 100, 0).ease(Easing.out(2)));
            case "ease_in_out" -> List.of(moveBy(1, 100, 0).ease(Easing.inOut(3)));
            case "ease_bounce_out" -> List.of(moveTo(1, 110, 120).ease(Easing.BOUNCE_OUT));
            case "ease_back_in_out" -> List.of(rotateBy(1, 90).ease(Easing.BACK_IN_OUT));
            case "ease_back_out_fade" -> List.of(fadeIn(1).ease(Easing.BACK_OUT));
            case "zero_move_by" -> List.of(moveBy(0, 100, 0));
            case "zero_in_sequence" ->
                List.of(sequence(moveBy(0, 100, 0), delayTime(0), rotateBy(0.5, 90), scaleTo(0, 2, 2)));
            case "instant_alone" -> List.of(place(50, 60));
            case "instants_in_sequence" ->
                List.of(sequence(hide(), delayTime(0.3), show(), place(50, 60), count, moveBy(0.5, 100, 0), count));
            case "instants_only_sequence" -> List.of(sequence(count, place(50, 60), count, count));
            case "repeat_instant" -> List.of(repeat(count, 3));
            case "repeat_delay_call" -> List.of(repeat(sequence(delayTime(0.3), count), 3));
            case "repeat_forever_delay_call" -> List.of(repeatForever(sequence(delayTime(0.3), count)));
            case "repeat_forever_subframe" -> List.of(repeatForever(sequence(moveBy(0.00390625, 1, 0), count)));
            default -> throw new AssertionError(name);
        };
    }

    private static Easing easing(String name) throws ReflectiveOperationException {
        return switch (name) {
            case "EaseIn(2)" -> Easing.in(2);
            case "EaseIn(3)" -> Easing.in(3);
            case "EaseOut(2)" -> Easing.out(2);
            case "EaseOut(3)" -> Easing.out(3);
            case "EaseInOut(2)" -> Easing.inOut(2);
            case "EaseInOut(3)" -> Easing.inOut(3);
            case "EaseBezierAction(0,0.1,0.9,1)" -> Easing.bezier(0.1, 0.9);
            case "Custom(0,0,0.25,0.1,0.25,1,1,1)" -> Easing.bezier(0.1, 1);
            default -> {
                String constant = name.replaceAll("Ease|Action", "").replaceAll("\\B(?=[A-Z])", "_");
                yield (Easing)
                        Easing.class.getField(constant.toUpperCase(Locale.ROOT)).get(null);
            }
        };
    }

    private static List<String> words(String line) {
        return List.of(line.split(" ", -1));
    }

    private static double number(List<String> row, int column) {
        return Double.parseDouble(row.get(column));
    }

    private static List<String> lines(String resource) {
        try (InputStream in = RecordedTest.class.getResourceAsStream(resource)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
