package org.copra2d.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.copra2d.desktop.testing.NeedsOpenGl;
import org.copra2d.desktop.testing.Program;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.render.Canvas;
import org.copra2d.render.Image;
import org.copra2d.render.Texture;
import org.copra2d.replay.Recorder;
import org.copra2d.replay.Recording;
import org.copra2d.replay.Timeline;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;
import org.copra2d.text.Label;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class GoingBackTest {
    private static final WindowConfig CONFIG = new WindowConfig("Painter", 64, 48).withWindowSize(128, 120);

    @TempDir
    Path folder;

    @Test
    @NeedsOpenGl
    void theFrameThatIsGoneBackToHasThePixelsThatItHad() {
        Recorder recorder;
        Image played;
        try (Desktop live = Desktop.openOffscreen(CONFIG)) {
            Director director = live.getDirector();
            recorder = Recorder.inMemory(director, Map.of());
            director.runWithScene(new Painter(director));
            play(director, 12);
            played = live.readPixels();
            play(director, 7);
        }

        try (Desktop window = Desktop.openOffscreen(CONFIG)) {
            Timeline timeline = Timeline.open(
                    window.getDirector(),
                    Recording.of("painter", recorder.toBytes()),
                    director -> director.runWithScene(new Painter(director)));
            timeline.setPaused(true);
            for (int frame : new int[] {18, 12}) {
                timeline.seek(frame);
                timeline.finishSeek();
                play(window.getDirector(), 2);
            }

            assertThat(window.readPixels()).usingRecursiveComparison().isEqualTo(played);
        }
    }

    @Test
    @NeedsOpenGl
    @EnabledOnOs(value = OS.LINUX, disabledReason = "it moves the user's settings")
    void aRecordedGameThatFaultsEndsWithTheCommandThatOpensIt() {
        try (Program game = Program.start(offscreen(Program.java(Painter.class, "it's easy")))) {
            assertThat(game.awaitExit()).isOne();
            assertThat(game.output()).contains("out of paint", "The fault in frame 20 is recorded");
            assertThat(game.lines())
                    .contains("replayed 19 strokes")
                    .last()
                    .asString()
                    .contains(Shell.POSIX.line(List.of(Painter.class.getName(), "it's easy", "--replay")))
                    .contains(folder + "/my settings/Copra/faults/")
                    .endsWith(" --seek 19");
        }
    }

    @Test
    void aGameGoesOnPastTheLimitOfItsRecordingAndALaterFaultSaysSo() {
        Director director = Director.headless();
        FaultRecorder recorder = FaultRecorder.start(director, "hoarder", Map.of(), 1000);
        director.runWithScene(new Scene());
        director.getOutside().readBytes("hoard", () -> new byte[1 << 20]);
        play(director, 3);

        assertThat(director.getTotalFrames()).isEqualTo(3);
        assertThat(director.getOutside().isRecording()).isFalse();
        assertThat(recorder.save(3, List.of(), List.of()))
                .startsWith("The fault was not recorded: ")
                .contains("limit");
    }

    @Test
    void aRecordedGameRefusesFlagsThatMakeNoSense() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RecordedGame.run(CONFIG, new String[] {"--seek", "1"}, Painter::new))
                .withMessage("--seek is for --replay");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RecordedGame.run(CONFIG, new String[] {"--replay"}, Painter::new))
                .withMessage("--replay needs a value after it");
    }

    private ProcessBuilder offscreen(ProcessBuilder program) {
        program.environment().put("COPRA_FRAMES", "30");
        program.environment().put("XDG_CONFIG_HOME", folder + "/my settings");
        return program;
    }

    private static void play(Director director, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            director.mainLoop(1 / 60.0);
        }
    }

    /** Adds a stroke to a texture in each frame, shows that through a mask and a group, and fails at the twentieth. */
    static final class Painter extends Scene {
        private final Texture sheet;
        private int strokes;

        Painter(Director director) {
            sheet = director.getAssets().createTexture(new Image(64, 48));
            director.setClearColor(Color.rgb(0x204060));
            Label label = new Label("Up", 12);
            label.setPosition(30, 36);
            addChild(label);
        }

        /** Plays until it fails, and opens the recording in the same process, since a second would take as long again. */
        public static void main(String[] arguments) throws IOException {
            try {
                RecordedGame.run(CONFIG, arguments, Painter::new);
            } finally {
                AtomicReference<Painter> replayed = new AtomicReference<>();
                try (Stream<Path> files = Files.list(FaultFolder.ofThisUser().folder())) {
                    String[] flags = {
                        "--replay", files.findFirst().orElseThrow().toString(), "--seek", "19"
                    };
                    RecordedGame.run(CONFIG, flags, director -> replayed.updateAndGet(none -> new Painter(director)));
                }
                System.out.println("replayed " + replayed.get().strokes + " strokes");
            }
        }

        @Override
        public void draw(Canvas canvas) {
            canvas.redrawEveryFrame();
            strokes++;
            if (strokes == 20) {
                throw new IllegalStateException("out of paint");
            }
            canvas.beginTarget(sheet, new Rect(0, 0, 64, 48), null);
            canvas.fillRect(3 * strokes, 2 * strokes, 2, 2, Color.WHITE);
            canvas.end();
            canvas.beginGroup(200);
            canvas.beginMask(0);
            canvas.fillTriangle(0, 0, 64, 0, 20, 48, Color.WHITE);
            canvas.clipToMask(false);
            canvas.drawTexture(sheet, 0, 0, 64, 48);
            canvas.end();
            canvas.end();
        }
    }
}
