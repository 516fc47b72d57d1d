package org.copra2d.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.copra2d.file.SharedFile;
import org.copra2d.file.WritableFolder;
import org.copra2d.jvm.Folders;
import org.copra2d.platform.Outside;
import org.copra2d.prefs.Preferences;
import org.copra2d.prefs.PreferencesException;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;
import org.copra2d.testing.Allocations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedValuesTest {
    private static final int FRAMES = 3;

    /** What a game does as it is set up, which is frame 0, and in each frame. It logs what it reads. */
    private interface Play {
        void frame(int frame, Outside outside, List<Object> log) throws IOException;
    }

    @TempDir
    Path home;

    private final List<Object> recorded = new ArrayList<>();
    private byte[] bytes;
    private Director replayed;

    @Test
    void aReplayReadsThePreferencesThatWereRecordedAndLeavesThePlayersAlone() {
        Preferences prefs = Preferences.open(home.resolve("p.txt"));
        prefs.setInt("level", 7);
        Play play = (frame, outside, log) -> {
            log.add(prefs.getInt("level", 1));
            prefs.setInt("level", prefs.getInt("level", 1) + 1);
            prefs.flush();
        };
        record(play);
        prefs.setInt("level", 50);
        prefs.flush();

        assertThat(replay(play)).isEqualTo(recorded).containsExactly(7, 8, 9, 10);
        assertThat(replay(play)).isEqualTo(recorded);
        assertThat(prefs.getInt("level", 0)).isEqualTo(50);
        assertThat(Preferences.open(home.resolve("p.txt")).getInt("level", 0)).isEqualTo(50);
    }

    @Test
    void everyTypeComesBackOnAMachineThatHasNoneOfThem() {
        Preferences prefs = Preferences.inMemory();
        prefs.setBoolean("a", true);
        prefs.setLong("b", Long.MIN_VALUE);
        prefs.setFloat("c", 0.1f);
        prefs.setDouble("d", -0.0);
        prefs.setString("e", "é\ud800".repeat(60_000));
        prefs.setBytes("f", new byte[] {1, -1});
        record(readingAll(prefs));

        assertThat(replay(readingAll(Preferences.inMemory()))).isEqualTo(recorded);
        assertThat(recorded).contains(true, Long.MIN_VALUE, 0.1f, -0.0, "[1, -1]");
    }

    @Test
    void twoSetsOfPreferencesKeepTheirOwnValuesUnderOneKey() {
        Preferences first = Preferences.inMemory();
        Preferences second = Preferences.inMemory();
        first.setInt("n", 1);
        second.setInt("n", 2);
        record(sharingAKey(first, second));

        assertThat(replay(sharingAKey(Preferences.inMemory(), Preferences.inMemory())))
                .isEqualTo(recorded)
                .startsWith(1, 2, 1, 10);
    }

    @Test
    void aRecordingHoldsOnlyWhatWasReadAndNotWhatTheGameSavedItself() throws IOException {
        WritableFolder folder = Folders.writable(home);
        Preferences old = Preferences.open(folder);
        old.setString("name", "Zoe");
        old.setString("password", "swordfish");
        old.flush();
        folder.write("diary.txt", "dear diary".getBytes(UTF_8));
        record((frame, outside, log) -> {
            Preferences prefs = Preferences.open(folder);
            log.add(prefs.getString("name", "") + prefs.contains("password") + folder.kind("diary.txt"));
            folder.write("auto.sav", ("autosave " + frame).getBytes(UTF_8));
            log.add(folder.at("auto.sav").readText(1));
        });

        assertThat(new String(bytes, ISO_8859_1))
                .containsOnlyOnce("Zoe")
                .doesNotContain("swordfish", "dear diary", "autosave");
    }

    @Test
    void filesReplayWithTheirFailuresAndTheDiskIsLeftAlone() throws IOException {
        WritableFolder first = Folders.writable(home.resolve("first"));
        first.write("slots/1.sav", "one".getBytes(UTF_8));
        first.write("log", "start".getBytes(UTF_8));
        first.write("old/unread", new byte[1]);
        record(usingFiles(first));
        WritableFolder second = Folders.writable(home.resolve("second"));
        second.write("log", "mine".getBytes(UTF_8));
        second.write("old/mine", new byte[1]);

        assertThat(replay(usingFiles(second))).isEqualTo(recorded).contains("one", "start++", "it is a folder");
        assertThat(second.list("")).containsExactly("log", "old");
        assertThat(second.at("log").readText(1)).isEqualTo("mine");
    }

    @Test
    void whatWasReadBeforeTheRecordingBeganIsInIt() throws IOException {
        WritableFolder players = Folders.writable(home.resolve("player"));
        players.write("slots/1.sav", "castle".getBytes(UTF_8));
        Preferences prefs = Preferences.open(players);
        prefs.setInt("level", 7);
        prefs.flush();
        List<Object> inMain = progressIn(players);
        record((frame, outside, log) -> {});

        assertThat(replay((frame, outside, log) -> log.addAll(progressIn(Folders.writable(home.resolve("other"))))))
                .startsWith(inMain.toArray())
                .contains(7, "castle");
    }

    @Test
    void whatWasReadTooEarlyForTheReplayIsNamedIfItDiffers() {
        Preferences prefs = Preferences.inMemory();
        prefs.setInt("level", 7);
        prefs.setInt("volume", 3);
        Supplier<Scene> main = () -> {
            Scene title = new Scene();
            title.setPosition(prefs.getInt("level", 1), prefs.getInt("volume", 1));
            return title;
        };
        Scene first = main.get();
        Director director = Director.headless();
        Recorder recorder = Recorder.inMemory(director, Map.of());
        director.runWithScene(first);
        director.mainLoop(0.1);
        prefs.setInt("level", 8);

        Scene second = main.get();
        Director again = Director.headless();
        Replay replay = Replay.start(again, Recording.of("early", recorder.toBytes()));
        again.runWithScene(second);
        assertThatThrownBy(replay::playToEnd)
                .hasMessageContaining("the game asked for the preference \"level\" before the replay began")
                .hasMessageNotContaining("volume");
    }

    private static List<Object> progressIn(WritableFolder folder) throws IOException {
        return List.of(
                Preferences.open(folder).getInt("level", 1),
                folder.subfolder("slots").at("1.sav").readText(1),
                folder.kind("slots/2.sav"));
    }

    @Test
    void aSaveThatFailedFailsInTheReplayToo() throws IOException {
        Files.writeString(home.resolve("blocked"), "");
        Preferences blocked = Preferences.open(home.resolve("blocked/p.txt"));
        record(saving(blocked));
        Files.delete(home.resolve("blocked"));
        blocked.flush();

        assertThat(replay(saving(Preferences.inMemory()))).isEqualTo(recorded).hasSize(FRAMES + 1);
    }

    @Test
    void aReplayDoesNotEvenMendADamagedFile() throws IOException {
        Play play = (frame, outside, log) ->
                log.add(Preferences.open(home.resolve("p.txt")).getInt("n", 0));
        record(play);
        Files.writeString(home.resolve("p.txt"), "int n = 3\n");

        assertThat(replay(play)).containsOnly(0);
        assertThat(home.toFile().list()).containsExactly("p.txt");
    }

    @Test
    void nothingIsSavedFromAnotherThreadOrAfterTheLastFrameOrAsTheGameEnds() {
        Preferences prefs = Preferences.open(home.resolve("p.txt"));
        record((frame, outside, log) -> {});
        List<Object> log = replay((frame, outside, seen) -> {
            seen.add(prefs.getInt("n", -1));
            CompletableFuture.runAsync(() -> prefs.setInt("n", frame)).join();
        });
        replayed.mainLoop(0);
        replayed.setNotificationNode(new Scene() {
            @Override
            public void onExit() {
                prefs.setInt("n", 99);
                prefs.flush();
            }
        });
        replayed.end();
        replayed.mainLoop(0);

        assertThat(log).containsExactly(-1, 0, 1, 2, 3);
        assertThat(prefs.contains("n")).isFalse();
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void aLiveGameBesideAReplayStillSaves() {
        Preferences prefs = Preferences.open(home.resolve("p.txt"));
        record((frame, outside, log) -> {});
        Replay.start(Director.headless(), Recording.of("given up", bytes));
        Director live = Director.headless();
        prefs.setInt("set up", 1);
        live.runWithScene(new Scene());
        live.getScheduler().post(() -> {
            replay((frame, outside, log) -> prefs.setInt("replayed", 1));
            prefs.setInt("after", 1);
        });
        live.mainLoop(0);
        prefs.flush();

        assertThat(Preferences.open(home.resolve("p.txt")).getKeys()).containsExactly("after", "set up");
    }

    @Test
    void aReplayOfFormatOneReadsThePlayersFilesAndChangesOnlyACopy() throws IOException {
        WritableFolder folder = Folders.writable(home);
        folder.write("slots/1.sav", "one".getBytes(UTF_8));
        folder.write("log", "start".getBytes(UTF_8));
        folder.write("old/unread", new byte[1]);
        Director director = Director.headless(FakeWindow.SIZE);
        Replay replay = Replay.start(director, RecordingTest.fixture(1));
        List<Object> onCopy = new ArrayList<>();
        for (int frame = 0; frame < FRAMES; frame++) {
            usingFiles(folder).frame(frame, director.getOutside(), onCopy);
        }
        new Game(director);
        replay.playToEnd();

        for (int frame = 0; frame < FRAMES; frame++) {
            usingFiles(folder).frame(frame, director.getOutside(), recorded);
        }
        assertThat(onCopy).isEqualTo(recorded).contains("one", "start++");
    }

    @Test
    void eachReadOfAnOutsideValueComesBackAndTheSourceIsNotAsked() {
        AtomicLong clock = new AtomicLong(1_700_000_000_000L);
        Play play = (frame, outside, log) -> {
            for (int read = 0; read < 5; read++) {
                log.add(outside.readLong("clock", () -> clock.incrementAndGet() / 2));
            }
            log.add(outside.readDouble("battery", () -> 1.0 / clock.get()));
            log.add(outside.readString("paste", clock::toString));
            log.add(Arrays.toString(outside.readBytes("salt", () -> new byte[] {clock.byteValue()})));
        };
        record(play);
        clock.set(0);

        assertThat(replay(play)).isEqualTo(recorded);
        assertThat(clock).hasValue(0);
        assertThat(replayed.getOutside().readLong("clock", () -> 5)).isEqualTo(5);
    }

    @Test
    void aReadMoreOrLessInOneFrameLeavesTheOthersAlone() {
        record((frame, outside, log) -> outside.readLong("n", () -> frame));

        List<Object> log = replay((frame, outside, seen) -> {
            for (int read = 0; read < (frame == 1 ? 0 : 2); read++) {
                seen.add(outside.readLong("n", () -> -1));
            }
        });
        assertThat(log).containsExactly(0L, 0L, 2L, 2L, 3L, 3L);
    }

    @Test
    void aDivergenceEndsWithWhatCouldNotReplay() {
        record((frame, outside, log) -> {});

        assertThatThrownBy(() -> replay((frame, outside, log) -> {
                    outside.suspect("main.lua:3: a weak table");
                    Preferences.inMemory().getInt("new", 0);
                    replayed.getRandom().nextInt();
                }))
                .hasMessageEndingWith("""
                        These cannot replay, and may be the cause:
                          main.lua:3: a weak table
                          the game asked for the preference "new", and the recorded one did not""");
    }

    @Test
    void readingWhatHasNotChangedAddsNothingAndAllocatesNothing() {
        Director director = Director.headless();
        Recorder recorder = Recorder.inMemory(director, Map.of());
        Preferences prefs = Preferences.inMemory();
        prefs.setInt("best", 1000);
        Scene scene = new Scene();
        Outside outside = director.getOutside();
        scene.schedule(dt -> scene.setTag(prefs.getInt("best", 0) + (int) outside.readLong("day", () -> 20_000)));
        director.runWithScene(scene);
        Allocations.assertNoneInSteady(100, frame -> director.mainLoop(0.25));

        FrameReader frames = Recording.of("steady", recorder.toBytes()).frames();
        int entries = 0;
        while (frames.next()) {
            entries += frames.values().size();
        }
        assertThat(entries).isOne();
    }

    @Test
    void tooManyNamesStopTheRecordingAndTheGameGoesOn() {
        Director director = Director.headless();
        List<RecordingException> failures = new ArrayList<>();
        Recorder.inMemory(director, Map.of()).setFailureHandler(failures::add);
        director.runWithScene(new Scene());
        for (int i = 0; i <= 100_000; i++) {
            director.getOutside().readLong("n" + i, () -> 1);
        }
        director.mainLoop(0);

        assertThat(failures).singleElement().asString().contains("more than 100000 names");
        assertThat(director.getOutside().isRecording()).isFalse();
    }

    private static Play readingAll(Preferences prefs) {
        return (frame, outside, log) -> {
            log.add(prefs.contains("a") + " " + prefs.contains("z"));
            for (String key : prefs.getKeys()) {
                log.add(prefs.get(key) instanceof byte[] array ? Arrays.toString(array) : prefs.get(key));
            }
            prefs.remove("e");
        };
    }

    private static Play sharingAKey(Preferences first, Preferences second) {
        return (frame, outside, log) -> {
            log.add(first.getInt("n", 0));
            log.add(second.getInt("n", 0));
            second.setInt("n", 10 + frame);
        };
    }

    private static Play saving(Preferences prefs) {
        return (frame, outside, log) -> {
            prefs.setInt("n", frame);
            try {
                prefs.flush();
            } catch (PreferencesException failed) {
                log.add(failed.getMessage() + prefs.getProblem());
            }
        };
    }

    private static Play usingFiles(WritableFolder folder) {
        return (frame, outside, log) -> {
            log.add(folder.subfolder("slots").at("1.sav").readText(1));
            folder.write("tmp", ("save " + frame).getBytes(UTF_8));
            folder.rename("tmp", "slots/1.sav");
            folder.append("log", "+".getBytes(UTF_8));
            folder.makeFolder("made/" + frame);
            SharedFile shared = folder.share("shared");
            log.add(Arrays.toString(shared.read(9)));
            shared.locked(() -> shared.replace(new byte[] {(byte) frame}));
            log.add(folder.at("log").readText(1));
            log.add(List.of(folder.removeFolder("old"), folder.delete("none"), folder.kind("old/unread")));
            log.add(List.of(folder.list("made"), folder.list("slots"), folder.size("log")));
            try {
                folder.write("slots", new byte[0]);
            } catch (IOException refused) {
                log.add(refused.getMessage());
            }
        };
    }

    private void record(Play play) {
        Director director = Director.headless();
        try (Recorder recorder = Recorder.inMemory(director, Map.of())) {
            start(director, play, recorded);
            for (int frame = 0; frame < FRAMES; frame++) {
                director.mainLoop(0.1);
            }
            bytes = recorder.toBytes();
        }
    }

    private List<Object> replay(Play play) {
        replayed = Director.headless();
        Replay replay = Replay.start(replayed, Recording.of("saved", bytes));
        List<Object> log = new ArrayList<>();
        start(replayed, play, log);
        replay.playToEnd();
        return log;
    }

    private static void start(Director director, Play play, List<Object> log) {
        int[] frames = {0};
        Runnable frame = () -> {
            try {
                play.frame(frames[0]++, director.getOutside(), log);
            } catch (IOException failed) {
                throw new AssertionError(failed);
            }
        };
        frame.run();
        director.getScheduler().every(0, dt -> frame.run());
        director.runWithScene(new Scene());
    }
}
