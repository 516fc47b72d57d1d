package org.copra2d.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.copra2d.scene.Director;
import org.copra2d.scheduler.Scheduler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlightRecorderTest extends InspectedGame {
    private static final String SLOW = "org.copra2d.SlowCallback";

    @TempDir
    Path folder;

    private Path recordTwoFrames(Consumer<Recording> settings) throws IOException {
        Enemy enemy = enemy(scene, "boss");
        enemy.scheduleOnce(enemy::fire, 0);
        Path file = folder.resolve("game.jfr");
        try (Recording recording = new Recording()) {
            settings.accept(recording);
            recording.start();
            frames(2);
            recording.stop();
            frames(1);
            recording.dump(file);
        }
        return file;
    }

    private static List<RecordedEvent> read(Path file, String type) throws IOException {
        return RecordingFile.readAllEvents(file).stream()
                .filter(event -> event.getEventType().getName().equals(type))
                .filter(event -> event.getThread()
                        .getJavaName()
                        .equals(Thread.currentThread().getName()))
                .toList();
    }

    @Test
    void anyRecordingHasTheFramesAndTheirPhases() throws IOException {
        Path file = recordTwoFrames(recording -> {});

        List<RecordedEvent> frames = read(file, "org.copra2d.Frame");
        assertThat(frames).extracting(event -> event.getLong("frame")).containsExactly(2L, 3L);
        List<RecordedEvent> phases = read(file, "org.copra2d.Phase").stream()
                .filter(event -> event.getLong("frame") == 3)
                .toList();
        assertThat(String.join(
                        " ",
                        phases.stream().map(event -> event.getString("phase")).toList()))
                .isEqualTo("input events timers fixed actions updates timers scripts posts events render switch visit"
                        + " tools render tools swap");
        assertThat(phases.get(0).getStartTime()).isAfterOrEqualTo(frames.get(1).getStartTime());
        assertThat(phases).extracting(RecordedEvent::getStartTime).isSorted();
    }

    @Test
    void aCallbackOverTheThresholdIsNamedEvenInItsLastCall() throws IOException {
        Path file = recordTwoFrames(recording -> recording.enable(SLOW).withoutThreshold());
        assertThat(read(file, SLOW))
                .extracting(
                        event -> event.getString("owner"),
                        event -> event.getString("callback"),
                        event -> event.getString("phase"))
                .containsExactly(tuple("Enemy \"boss\"", "Enemy::fire", "timers"));
    }

    @Test
    void aCallbackUnderTheThresholdIsLeftOut() throws IOException {
        Path file = recordTwoFrames(recording -> recording.enable(SLOW).withThreshold(Duration.ofHours(1)));
        assertThat(read(file, SLOW)).isEmpty();
    }

    @Test
    void framesNeitherNeedNorStartTheRecorder() throws Exception {
        assertThat(classesLoadedByAGame("--limit-modules", "java.base,java.xml"))
                .contains("profile.Profiler")
                .doesNotContain("jdk.jfr");
        assertThat(classesLoadedByAGame()).contains("profile.Profiler").doesNotContain("jdk.jfr.internal");
    }

    private String classesLoadedByAGame(String... flags) throws Exception {
        List<String> places = new ArrayList<>();
        for (Class<?> type : List.of(Scheduler.class, Director.class, Game.class)) {
            places.add(Path.of(type.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString());
        }
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(flags));
        command.addAll(List.of("-verbose:class", "-cp", String.join(File.pathSeparator, places), Game.class.getName()));
        Path log = folder.resolve("classes.log");
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        assertThat(process.waitFor()).isZero();
        return Files.readString(log);
    }

    /** Runs in a JVM of its own. */
    static final class Game {
        private Game() {}

        public static void main(String[] args) {
            Director director = Director.headless();
            Inspector.install(director).setMeasuring(true);
            director.getScheduler().every(0, dt -> {});
            director.mainLoop(1);
        }
    }
}
