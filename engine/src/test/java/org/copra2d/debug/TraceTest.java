package org.copra2d.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.google.gson.GsonBuilder;
import com.google.gson.Strictness;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.copra2d.debug.Trace.Level;
import org.copra2d.internal.profile.Phase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TraceTest extends InspectedGame {
    private final Inspector inspector = Inspector.install(director);

    @TempDir
    Path folder;

    record Args(long frame, String owner) {}

    record Event(String ph, Integer pid, Integer tid, String cat, String name, double ts, double dur, Args args) {}

    record Json(List<Event> traceEvents) {}

    private List<Event> saved() throws IOException {
        Path file = Files.writeString(folder.resolve("trace.json"), "an older trace");
        inspector.saveTrace(file);
        assertThat(folder.toFile().list()).containsExactly("trace.json");
        List<Event> all = new GsonBuilder()
                .setStrictness(Strictness.STRICT)
                .create()
                .fromJson(Files.readString(file), Json.class)
                .traceEvents();
        assertThat(all).allMatch(event -> event.pid() != null && event.tid() != null);
        return all.stream().filter(event -> event.ph().equals("X")).toList();
    }

    @Test
    void framesPhasesAndSlowCallbacksNestInMicrosecondsEvenAfterTheEnd() throws IOException {
        Enemy slow = enemy(scene, "slow");
        slow.millis = 2;
        slow.scheduleOnce(slow::fire, 0);
        Enemy quick = enemy(scene, "quick");
        quick.millis = 0.0505;
        quick.scheduleUpdate();
        platform.swapMillis = 10;
        inspector.setMeasuring(true);
        frames(1);
        inspector.setFrozen(true);
        frames(1);
        director.end();
        frames(1);

        assertThat(saved())
                .extracting(Event::cat, Event::name, Event::ts, Event::dur, Event::args)
                .containsExactly(
                        tuple("frame", "frame", 0.0, 12_050.5, new Args(2, null)),
                        tuple("phase", "updates", 0.0, 50.5, new Args(2, null)),
                        tuple("phase", "timers", 50.5, 2_000.0, new Args(2, null)),
                        tuple("callback", "Enemy::fire", 50.5, 2_000.0, new Args(2, "Enemy \"slow\"")),
                        tuple("phase", "swap", 2_050.5, 10_000.0, new Args(2, null)),
                        tuple("frame", "skipped frame", 12_050.5, 10_000.0, new Args(3, null)),
                        tuple("phase", "swap", 12_050.5, 10_000.0, new Args(3, null)));
    }

    @Test
    void anyNameStaysText() throws IOException {
        String name = "\"},{\\ \n\t\0 定时器 \uD83D\uDE80 ";
        Enemy enemy = enemy(scene, name + '\uD83D');
        enemy.millis = 1;
        enemy.scheduleUpdate();
        inspector.setShown(true);
        frames(1);
        assertThat(saved()).extracting(event -> event.args().owner()).contains("Enemy \"" + name + "?\"");
    }

    @Test
    void aTraceOfNothingIsStillValid() throws IOException {
        frames(1);
        assertThat(saved()).isEmpty();
    }

    @Test
    void aFileThatCannotBeWrittenIsNamedWithTheCause() {
        Path lost = folder.resolve("missing").resolve("trace.json");
        assertThatThrownBy(() -> inspector.saveTrace(lost)).hasMessageContainingAll(lost.toString(), "no folder");
        assertThatThrownBy(() -> inspector.saveTrace(folder)).hasMessageContaining("it is a folder");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void onlyTheLatestSlicesAreKeptAndLongNamesAreCut() {
        Trace trace = new Trace();
        for (int i = 0; i < Trace.MAX_SLICES + 5; i++) {
            trace.add(Level.CALLBACK, i == 5 ? "x".repeat(10_000) : "", "", i, i, i + 1);
        }
        List<Trace.Slice> slices = trace.inOrder();
        assertThat(slices).hasSize(Trace.MAX_SLICES);
        assertThat(slices.get(0).name()).hasSize(120);
    }

    @Test
    void theGraphKeepsTheLatestPlayedFramesAndLeavesTheSwapOutOfTheWork() {
        FrameHistory history = new FrameHistory();
        for (int frame = 1; frame <= 201; frame++) {
            history.add(Phase.TIMERS, frame * 1_000_000L);
            history.add(Phase.SWAP, 7_000_000);
            history.endFrame(frame <= 200);
        }
        assertThat(history.millis(0, Phase.TIMERS)).isEqualTo(200);
        assertThat(history.mean(Phase.SWAP)).isEqualTo(7);
        assertThat(history.work(0)).isEqualTo(101);
        assertThat(history.work(1)).isEqualTo(200);
    }
}
