package org.copra2d.internal.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import org.junit.jupiter.api.Test;

class DiskTest {
    private int pauses;

    @Test
    void aFileThatAnotherProgramHoldsForAMomentIsWaitedFor() throws IOException {
        assertThat(refusedFor(30, new AccessDeniedException("a.txt"))).isEqualTo(30);
    }

    @Test
    void aFileThatStaysHeldIsGivenUpWithBothCauses() {
        assertThatThrownBy(() -> refusedFor(1000, new AccessDeniedException("a.txt")))
                .hasMessage("permission is denied for a.txt, or another program has it open");
    }

    @Test
    void aMissingFileIsNotWaitedFor() {
        assertThatThrownBy(() -> refusedFor(1, new NoSuchFileException("a.txt")))
                .isInstanceOf(NoSuchFileException.class);
        assertThat(pauses).isZero();
    }

    private int refusedFor(int count, IOException refusal) throws IOException {
        return Disk.retrying(
                () -> {
                    if (pauses < count) {
                        throw refusal;
                    }
                    return pauses;
                },
                () -> pauses++);
    }
}
