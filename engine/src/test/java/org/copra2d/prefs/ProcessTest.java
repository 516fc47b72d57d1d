package org.copra2d.prefs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Preferences against other processes, and against the death of their own. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ProcessTest {
    private final List<Process> children = new ArrayList<>();
    private Path folder;
    private Path file;

    @BeforeEach
    void nameFile(@TempDir Path temporary) {
        folder = temporary;
        file = folder.resolve("game.txt");
    }

    @AfterEach
    void endChildren() {
        children.forEach(child -> child.destroyForcibly().onExit().join());
    }

    @Test
    void aKillDuringASaveLeavesTheOldValuesOrTheNewAndNoLitter() throws Exception {
        Path temporary = folder.resolve("game.txt.tmp");
        int caughtSaving = 0;
        for (int kills = 0; caughtSaving < 3; kills++) {
            assertThat(kills).as("kills that missed the save").isLessThan(100);
            Process child = start(new ProcessBuilder(Saver.command("forever", file)));
            BufferedReader saved = child.inputReader(UTF_8);
            int confirmed = Integer.parseInt(saved.readLine());
            while (!Files.exists(temporary) && child.isAlive()) {
                Thread.onSpinWait();
            }
            child.toHandle().destroyForcibly();
            child.waitFor();
            confirmed = saved.lines().mapToInt(Integer::parseInt).max().orElse(confirmed);
            caughtSaving += Files.exists(temporary) ? 1 : 0;

            Preferences after = Preferences.open(file);
            int round = after.getInt("round", 0);
            assertThat(after.getProblem()).isEmpty();
            assertThat(round).isBetween(confirmed, confirmed + 1);
            assertThat(after.getString("filler", "").equals(Saver.filler(round)))
                    .isTrue();
            assertThat(folder.toFile().list()).isSubsetOf("game.txt", "game.txt.lock", "game.txt.tmp");
        }
        Saver.addKeys(Preferences.open(file), "later");
        assertThat(folder.toFile().list()).containsOnly("game.txt", "game.txt.lock");
    }

    @Test
    void processesAndThreadsThatSaveAtOnceKeepEachOthersKeys() throws Exception {
        for (String name : List.of("a", "b")) {
            Process child = start(new ProcessBuilder(Saver.command(name, file)));
            assertThat(child.inputReader(UTF_8).readLine()).isEqualTo("ready");
        }
        for (Process child : children) {
            child.getOutputStream().close();
        }
        CompletableFuture<Void> thread = CompletableFuture.runAsync(() -> Saver.addKeys(Preferences.open(file), "c"));
        Saver.addKeys(Preferences.open(file), "d");
        thread.join();
        for (Process child : children) {
            assertThat(child.waitFor()).isZero();
        }

        assertThat(Preferences.open(file).getKeys()).hasSize(4 * Saver.KEYS);
        assertThat(folder.toFile().list()).containsOnly("game.txt", "game.txt.lock");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void runningOutOfRoomHalfWayIsReportedAndLeavesTheFile() throws Exception {
        Saver.addKeys(Preferences.open(file), "old");
        byte[] before = Files.readAllBytes(file);
        List<String> command = new ArrayList<>(List.of("sh", "-c", "ulimit -f 100 && exec \"$@\"", "sh"));
        command.addAll(Saver.command("large", file));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("LC_ALL", "C");

        assertThat(start(builder).inputReader(UTF_8).readLine()).isEqualTo(file + " cannot be saved: File too large");
        assertThat(file).hasBinaryContent(before);
        assertThat(folder.toFile().list()).containsOnly("game.txt", "game.txt.lock");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anApplicationSavesInTheUsersFolderForSettings() throws Exception {
        ProcessBuilder builder = new ProcessBuilder(Saver.command("application", file));
        builder.environment().put("HOME", folder.toString());
        builder.environment().put("XDG_CONFIG_HOME", folder.resolve("config").toString());

        assertThat(start(builder).waitFor()).isZero();
        assertThat(Preferences.open(folder.resolve("config/Test Game/preferences.txt"))
                        .getInt("round", 0))
                .isEqualTo(7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"return", "exit", "hook"})
    void aValueThatIsNeverFlushedIsSavedAtAnOrderlyExit(String way) throws Exception {
        assertThat(start(new ProcessBuilder(Saver.command(way, file))).waitFor())
                .isZero();
        assertThat(Preferences.open(file).getInt("round", 0)).isEqualTo(7);
    }

    private Process start(ProcessBuilder builder) throws IOException {
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        Process child = builder.redirectErrorStream(true).start();
        children.add(child);
        return child;
    }
}
