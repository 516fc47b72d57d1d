package org.copra2d.internal.director;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.copra2d.scheduler.CallbackException;
import org.copra2d.scheduler.Faults;
import org.junit.jupiter.api.Test;

class ReleaseQueueTest {
    private final ReleaseQueue pool = new ReleaseQueue();
    private final List<String> closed = new ArrayList<>();

    @Test
    void resourcesAreClosedOnceInOrderWithThoseThatTheyLetGo() {
        pool.add(() -> {
            closed.add("a");
            pool.add(() -> closed.add("c"));
        });
        pool.add(() -> closed.add("b"));
        assertThat(closed).isEmpty();

        pool.drain(new Faults());
        assertThat(closed).containsExactly("a", "b", "c");
        pool.drain(new Faults());
        assertThat(closed).hasSize(3);
    }

    @Test
    void oneThatThrowsStopsNoOther() {
        IOException failure = new IOException("stuck");
        pool.add(() -> {
            throw failure;
        });
        pool.add(() -> closed.add("b"));

        assertThatThrownBy(() -> pool.drain(new Faults()))
                .isInstanceOf(CallbackException.class)
                .hasCause(failure);
        assertThat(closed).containsExactly("b");
    }
}
