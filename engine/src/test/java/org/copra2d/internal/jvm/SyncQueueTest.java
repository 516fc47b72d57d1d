package org.copra2d.internal.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SyncQueueTest {
    private final Queue<Runnable> started = new ArrayDeque<>();

    @Test
    void aWrittenFileIsInPlaceBeforeAnyBackgroundWorkHasRun(@TempDir Path folder) throws IOException {
        WritableDiskFolder saves = new WritableDiskFolder(folder, started::add);
        saves.write("slot", new byte[] {'1'});
        saves.write("slot.new", new byte[] {'2'});
        saves.rename("slot.new", "slot");
        assertThat(folder.resolve("slot")).hasContent("2");

        started.remove().run();
        assertThat(folder.toFile().list()).containsExactly("slot");
        assertThat(folder.resolve("slot")).hasContent("2");
    }

    @Test
    void oneTaskSyncsEachWaitingFileOnceAndThenEnds() {
        List<String> synced = new ArrayList<>();
        SyncQueue queue = new SyncQueue(started::add, file -> synced.add(file.toString()));
        List.of("a", "b", "a").forEach(name -> queue.add(Path.of(name)));
        assertThat(synced).isEmpty();
        started.remove().run();
        assertThat(started).isEmpty();

        queue.add(Path.of("a"));
        started.remove().run();
        assertThat(synced).containsExactly("a", "b", "a");
    }
}
