package org.copra2d.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.copra2d.internal.render.RecordingPlatform;
import org.copra2d.internal.sound.SampleWav;
import org.copra2d.math.Size;
import org.copra2d.platform.AudioDevice;
import org.copra2d.platform.SoundData;
import org.copra2d.prefs.Preferences;
import org.copra2d.render.Canvas;
import org.copra2d.render.Image;
import org.copra2d.render.Shader;
import org.copra2d.render.Texture;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;
import org.copra2d.testing.TestPlatform;
import org.copra2d.text.Label;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a timeline's games ask of the window's screen, its speakers and the player's disk. */
class TimelineDevicesTest {
    private static final Size SIZE = new Size(200, 100);

    @TempDir
    Path folder;

    @Test
    void goingBackLeavesNothingOnTheDevice() {
        RecordingPlatform device = new RecordingPlatform();
        Director window = new Director(device.platform());
        Timeline timeline = open(window, director -> {
            Texture texture = director.getAssets().createTexture(new Image(2, 2));
            Shader shader = new Shader("plain", "vec4 shade()");
            Scene scene = new Scene() {
                @Override
                public void draw(Canvas canvas) {
                    canvas.setShader(shader);
                    canvas.drawTexture(texture, 0, 0, 2, 2);
                }
            };
            scene.addChild(new Label("Score", 12));
            director.runWithScene(scene);
        });
        seek(timeline, 50);
        int textures = device.liveTextures.size();
        int fonts = device.openFonts;

        for (int frame = 49; frame > 40; frame--) {
            seek(timeline, frame);
        }
        assertThat(device.liveTextures).hasSize(textures);
        assertThat(device.openFonts).isEqualTo(fonts);
        assertThat(device.compiled).hasSize(1);

        device.calls.clear();
        seek(timeline, 42);
        List<String> oneFrame = List.copyOf(device.calls);
        device.calls.clear();
        seek(timeline, 100);
        assertThat(device.calls).as("only the last frame is drawn").isNotEmpty().isEqualTo(oneFrame);

        window.end();
        window.mainLoop(0);
        assertThat(device.liveTextures).isEmpty();
        assertThat(device.openFonts).isZero();
    }

    @Test
    void aSeekIsSilentAndTheMusicThenGoesOnFromItsPlace() throws IOException {
        Files.write(folder.resolve("tune.wav"), SampleWav.lasting(1));
        Files.write(folder.resolve("beep.wav"), SampleWav.lasting(0.05));
        Speakers speakers = new Speakers();
        Director window = new Director(new TestPlatform(SIZE) {
            @Override
            public AudioDevice audio() {
                return speakers;
            }
        });
        Timeline timeline = open(window, director -> {
            director.getAssets().addSearchPath(folder.toString());
            director.getAudio().playMusic("tune.wav", true);
            director.getScheduler().every(0.2, dt -> director.getAudio().playEffect("beep.wav"));
            director.runWithScene(new Scene());
        });
        seek(timeline, 110);
        seek(timeline, 90);
        window.mainLoop(0);
        assertThat(speakers.started).isEmpty();

        timeline.setPaused(false);
        window.mainLoop(1 / 60.0);
        assertThat(speakers.started).containsExactly("a loop from 0.5 s");

        timeline.stepBack();
        window.mainLoop(0);
        assertThat(speakers.voices).isZero();
        assertThat(speakers.closed).isFalse();
    }

    @Test
    void everyRunReadsWhatWasSavedThenAndNoneSaves() throws IOException {
        Path file = folder.resolve("prefs.json");
        List<Integer> levels = new ArrayList<>();
        Director window = Director.headless(SIZE);
        Timeline timeline = open(window, director -> {
            Preferences prefs = Preferences.open(file);
            levels.add(prefs.getInt("level", 1));
            director.runWithScene(new Scene() {
                @Override
                public void onExit() {
                    prefs.setInt("level", prefs.getInt("level", 1) + 1);
                    prefs.flush();
                    save(director);
                }
            });
        });
        String saved = Files.readString(file);

        for (int frame : new int[] {50, 20, 120, 3}) {
            timeline.seek(frame);
            window.mainLoop(0);
            timeline.finishSeek();
        }
        window.end();
        window.mainLoop(0);

        assertThat(levels).containsExactly(1, 1, 1, 1);
        assertThat(file).hasContent(saved);
        assertThat(window.getWritableFolder("Game").list("")).isEmpty();
    }

    private static void save(Director director) {
        try {
            director.getWritableFolder("Game").write("slot", "saved".getBytes(UTF_8));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void seek(Timeline timeline, long frame) {
        timeline.seek(frame);
        timeline.finishSeek();
    }

    /** Records two seconds of a game, and opens them paused. */
    private static Timeline open(Director window, Consumer<Director> start) {
        Director live = Director.headless(SIZE);
        Recorder recorder = Recorder.inMemory(live, Map.of());
        start.accept(live);
        for (int frame = 0; frame < 120; frame++) {
            live.mainLoop(1 / 60.0);
        }
        live.end();
        live.mainLoop(0);
        Timeline timeline = Timeline.open(window, Recording.of("game", recorder.toBytes()), start);
        timeline.setFaultHandler(fault -> {
            throw new AssertionError(fault);
        });
        timeline.setPaused(true);
        return timeline;
    }

    private static final class Speakers implements AudioDevice, AudioDevice.Voice {
        final List<String> started = new ArrayList<>();
        int voices;
        boolean closed;

        @Override
        public Voice play(SoundData sound, long firstFrame, boolean loop, float volume, float pitch, float pan) {
            started.add((loop ? "a loop" : "an effect") + " from " + firstFrame / (double) sound.sampleRate() + " s");
            voices++;
            return this;
        }

        @Override
        public void stop() {
            voices--;
        }

        @Override
        public void close() {
            closed = true;
        }

        @Override
        public boolean isDone() {
            return false;
        }

        @Override
        public void prepare(SoundData sound) {}

        @Override
        public void adjust(float volume, float pitch, float pan) {}

        @Override
        public void setPaused(boolean paused) {}
    }
}
