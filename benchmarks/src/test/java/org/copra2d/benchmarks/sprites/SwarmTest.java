package org.copra2d.benchmarks.sprites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import org.junit.jupiter.api.Test;

class SwarmTest {
    @Test
    void theCheckNoticesASpriteThatIsDrawnInTheWrongPose() {
        for (Swarm swarm :
                List.of(new CopraSwarm(50, Swarm.Scenario.MOVING), new Scene2dSwarm(50, Swarm.Scenario.MOVING))) {
            swarm.step();
            swarm.place(7, 500, 500, 0);
            assertThatIllegalStateException().isThrownBy(() -> swarm.check(1)).withMessageContaining("corner");
        }
    }

    @Test
    void scene2dFlushesWheneverItsBatchIsFull() {
        Swarm swarm = new Scene2dSwarm(8192, Swarm.Scenario.STILL);
        swarm.step();
        assertThat(swarm.check(1)).containsEntry("draws", 2.0);
    }
}
