package org.copra2d.benchmarks;

import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.util.stream.Stream;
import org.copra2d.benchmarks.results.Case;
import org.copra2d.benchmarks.work.Work;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WorkTest {
    private static final int SIZE = 200;

    static Stream<Case> contenders() {
        return Catalog.jobs().stream()
                .flatMap(job -> job.contenders().keySet().stream().map(name -> new Case(job.name(), name, SIZE)));
    }

    /** Over two laps of the longest interval where that matters, and not a round number. */
    private static int steps(Case tried) {
        if (Catalog.job(tried.job()).timing() == Job.Timing.ONCE) {
            return 1;
        }
        return tried.job().equals("waiting") ? 7777 : 277;
    }

    private static Work after(int steps, Case tried) {
        Work work = Catalog.job(tried.job()).build(tried.contender(), tried.n());
        for (int i = 0; i < steps; i++) {
            work.step();
        }
        return work;
    }

    @ParameterizedTest
    @MethodSource("contenders")
    void everyContenderDoesTheWorkThatItIsTimedFor(Case tried) {
        Work work = after(steps(tried), tried);
        assertThatNoException().isThrownBy(() -> work.check(steps(tried)));
    }

    @ParameterizedTest
    @MethodSource("contenders")
    void everyCheckNoticesWorkThatWasLeftOut(Case tried) {
        Work work = after(steps(tried) * 9 / 10, tried);
        assertThatIllegalStateException()
                .isThrownBy(() -> work.check(steps(tried)))
                .withMessageContaining(", not ");
    }
}
