package org.copra2d.desktop.decode;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.copra2d.desktop.Desktop;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.desktop.testing.NeedsOpenGl;
import org.copra2d.desktop.testing.Program;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;
import org.copra2d.text.Label;
import org.junit.jupiter.api.Test;

/** The headless side runs in a JVM of its own, in which no window was ever open. */
class LabelSizesTest {
    @Test
    @NeedsOpenGl
    void sizesAreTheSameHeadlessAndOffscreenAtAnyScale() {
        String headless = measuredHeadless(entry -> true);
        for (int pixels : new int[] {100, 137, 400}) {
            try (Desktop desktop =
                    Desktop.openOffscreen(new WindowConfig("", 100, 100).withWindowSize(pixels, pixels))) {
                assertThat(Probe.measure(desktop.getDirector())).isEqualTo(headless);
            }
        }
    }

    @Test
    void withoutTheNativeLibrariesAHeadlessDirectorStillMeasuresButUnshaped() {
        assertThat(measuredHeadless(entry -> !entry.contains("-natives-")))
                .startsWith("Size[")
                .isEqualTo(measuredHeadless(entry -> !entry.contains("lwjgl")))
                .isNotEqualTo(Probe.measure(Director.headless()));
    }

    private static String measuredHeadless(Predicate<String> keptOnTheClassPath) {
        ProcessBuilder builder = Program.java(Probe.class);
        List<String> command = builder.command();
        int at = command.indexOf("-cp") + 1;
        command.set(
                at,
                Pattern.compile(File.pathSeparator)
                        .splitAsStream(command.get(at))
                        .filter(keptOnTheClassPath)
                        .collect(joining(File.pathSeparator)));
        try (Program probe = Program.start(builder)) {
            return probe.awaitLine("sizes ");
        }
    }

    static final class Probe {
        public static void main(String[] arguments) {
            System.out.println("sizes " + measure(Director.headless()));
        }

        static String measure(Director director) {
            Scene scene = new Scene();
            for (String text : List.of("AVATAR To. office fi", "定时器每秒运行一次，直到被取消。", "abc שלום مرحبا")) {
                for (float width : new float[] {0, 61.5f}) {
                    Label label = new Label(text, 13.3f);
                    label.setMaxLineWidth(width);
                    scene.addChild(label);
                }
            }
            director.runWithScene(scene);
            director.mainLoop(0);
            return scene.getChildren().stream()
                    .map(label -> label.getContentSize().toString())
                    .collect(joining(" "));
        }
    }
}
