package org.copra2d.benchmarks.cliffs;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.copra2d.scene.Director;
import org.junit.jupiter.api.Test;

class CliffsTest {
    @Test
    void everyCallCanBeMadeAndPassesItsOwnChecks() {
        for (Call call : Cliffs.all()) {
            Director director = Director.headless();
            assertThatCode(() -> {
                        call.builder().build(director, 50).accept(call.wholeCrowd() ? 1 : 120);
                        director.mainLoop(0);
                        director.end();
                        director.mainLoop(0);
                    })
                    .as(call.name())
                    .doesNotThrowAnyException();
        }
    }

    @Test
    void wordsThatNameNoCallAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Cliffs.print(List.of("teleport")))
                .withMessageContaining("teleport");
    }
}
