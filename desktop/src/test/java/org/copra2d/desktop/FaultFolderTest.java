package org.copra2d.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FaultFolderTest {
    private static final LocalDateTime NOON = LocalDateTime.of(2026, 3, 4, 12, 0, 5);

    @TempDir
    Path folder;

    @Test
    void aFileIsNamedForItsTimeAndGameAndReplacesNone() throws IOException {
        FaultFolder faults = new FaultFolder(folder.resolve("new"));

        Path first = faults.save("../My game: 2", NOON, new byte[] {1});
        Path second = faults.save("../My game: 2", NOON, new byte[] {2});

        assertThat(first).hasFileName("20260304-120005-My-game-2.replay").hasBinaryContent(new byte[] {1});
        assertThat(second).hasFileName("20260304-120005_2-My-game-2.replay");
        assertThat(faults.save("游戏", NOON, new byte[0])).hasFileName("20260304-120005-game.replay");
    }

    @Test
    void onlyTheNewestAreKeptAndWhatTheUserHasNamed() throws IOException {
        FaultFolder faults = new FaultFolder(folder);
        Path renamed = Files.createFile(folder.resolve("0 keep this.replay"));
        Path oldest = faults.save("z", NOON, new byte[0]);
        for (int second = 1; second <= FaultFolder.MAX_FILES; second++) {
            faults.save("a", NOON.plusSeconds(second), new byte[0]);
        }
        Path afterTheClockWentBack = faults.save("a", NOON.minusDays(1), new byte[0]);

        assertThat(folder.toFile().list()).hasSize(FaultFolder.MAX_FILES + 1);
        assertThat(oldest).doesNotExist();
        assertThat(renamed).exists();
        assertThat(afterTheClockWentBack).exists();
    }
}
