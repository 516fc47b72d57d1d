package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Callbacks that throw, and calls that are refused. */
class FaultTest extends SchedulerFixture {
    private final RuntimeException boom = new IllegalStateException("boom");
    private final Agenda tower = owner("the tower");

    private void explode(float dt) {
        throw boom;
    }

    @Test
    void aFaultNamesItsOwnerRobsNoOtherAndStaysScheduled() {
        AssertionError second = new AssertionError("second");
        tower.schedule(this::explode);
        owner("the wall").post(() -> {
            throw second;
        });
        scheduler.post(() -> tick(0));

        assertThatThrownBy(() -> steps(1))
                .isInstanceOf(CallbackException.class)
                .hasMessageContainingAll("FaultTest::explode of the tower", "boom", "the wall")
                .hasSuppressedException(second)
                .cause()
                .isSameAs(boom);
        logged("1");
        assertThatThrownBy(() -> steps(1)).hasCause(boom).hasNoSuppressedExceptions();
    }

    @Test
    void whatHasNoOwnerIsNamedAsTheSchedulers() {
        scheduler.after(0, this::explode);
        assertThatThrownBy(() -> steps(1)).hasMessageContaining("explode of the scheduler threw");
    }

    @Test
    void aFloodOfFaultsIsCountedButNotAllKept() {
        for (int i = 0; i < 1000; i++) {
            tower.after(0, this::explode);
        }
        Throwable thrown = catchThrowable(() -> steps(1));
        assertThat(thrown).hasMessageContaining("999 more");
        assertThat(thrown.getSuppressed()).hasSize(99);
    }

    @Test
    void aHandlerTakesFaultsInPlaceOfTheCaller() {
        scheduler.setErrorHandler(fault -> log.add(fault.getCause().getMessage()));
        tower.scheduleUpdate(this::explode, 0);
        steps(2);
        logged("boom boom");

        scheduler.setErrorHandler(null);
        assertThatThrownBy(() -> steps(1)).hasMessageContaining("update of the tower");
    }

    @Test
    void aHandlerThatThrowsLosesNothing() {
        RuntimeException own = new RuntimeException("handler");
        scheduler.setErrorHandler(fault -> {
            throw own;
        });
        tower.after(0, this::explode);
        tower.after(0, this::tick);
        assertThatThrownBy(() -> steps(1)).hasCause(boom).hasSuppressedException(own);
        logged("1");
    }

    @Test
    void anOwnerThatCannotDescribeItselfIsNamedByItsClass() {
        class Broken {
            @Override
            public String toString() {
                throw new IllegalStateException();
            }
        }
        Agenda agenda = new Agenda(new Broken());
        agenda.attach(scheduler);
        agenda.after(0, this::explode);
        assertThatThrownBy(() -> steps(1)).hasMessageContaining("Broken").hasCause(boom);
    }

    @Test
    void aGuardHoldsAStepsFaultsBackUntilItsOwnWorkIsDone() {
        tower.after(0, this::explode);
        assertThatThrownBy(() -> scheduler.faults().guard(() -> {
                    steps(1);
                    log.add("after");
                }))
                .hasCause(boom);
        logged("after");
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, Double.NaN, Double.POSITIVE_INFINITY, 1e300})
    void aBadNumberIsRefusedByNameAndChangesNothing(double bad) {
        timers.schedule(this::tick, 0.25);
        refused(() -> timers.schedule(this::tick, bad), "interval", bad);
        refused(() -> timers.schedule(this::tick, 1, 1, bad), "delay", bad);
        refused(() -> timers.scheduleOnce(this::tick, bad), "delay", bad);
        refused(() -> scheduler.after(bad, this::tick), "delay", bad);
        refused(() -> scheduler.every(bad, this::tick), "interval", bad);
        refused(() -> scheduler.update(bad), "seconds", bad);
        refused(() -> scheduler.setTimeScale(bad), "scale", bad);
        refused(() -> tower.setTimeScale(bad), "scale", bad);
        steps(32);
        logged("16 32");
    }

    @Test
    void otherBadArgumentsAreRefusedByName() {
        refused(() -> timers.schedule(this::tick, 1, -1, 0), "repeat", -1);
        refused(() -> timers.schedule(this::tick, 1, -2, 0), "repeat", -2);
        refused(() -> scheduler.every(1, this::tick).catchUp(0), "limit", 0);
        assertThatNullPointerException().isThrownBy(() -> timers.schedule(null)).withMessageContaining("selector");
        assertThatNullPointerException()
                .isThrownBy(() -> scheduler.after(1, null))
                .withMessageContaining("callback");
        assertThatNullPointerException()
                .isThrownBy(() -> timers.schedule(this::tick, 1, null))
                .withMessageContaining("key");
        assertThatNullPointerException().isThrownBy(() -> scheduler.post(null)).withMessageContaining("function");
        assertThatIllegalStateException().isThrownBy(() -> tower.attach(scheduler));
    }

    @Test
    void aStepPastTheEndOfTheClockIsRefusedAndTheNextWorks() {
        scheduler.setTimeScale(1000);
        scheduler.every(0, this::tick);
        refused(() -> scheduler.update(1e9), "200 years", 1e9);
        scheduler.update(1);
        logged("1");
        assertThat(scheduler.getTime()).isEqualTo(1000);
    }

    @Test
    void aCallbackOrOwnerWhoseToStringIsBrokenInAnyWayRobsNoOther() {
        class Nameless implements Selector {
            @Override
            public void call(float dt) {
                throw boom;
            }

            @Override
            @SuppressWarnings("ToStringReturnsNull")
            public String toString() {
                return null;
            }
        }
        class Unfinished {
            @Override
            public String toString() {
                throw new AssertionError("not written yet");
            }
        }
        Agenda agenda = new Agenda(new Unfinished());
        agenda.attach(scheduler);
        agenda.after(0, new Nameless());
        agenda.after(0, this::tick);

        assertThatThrownBy(() -> steps(1))
                .hasMessageContainingAll("Nameless", "Unfinished")
                .hasCause(boom);
        logged("1");
    }

    @Test
    void aHandlerMayStartAndStopActivitiesWhenOneFailsToPrepare() {
        Agenda wall = owner("the wall");
        class Preparing implements Activity {
            private final Runnable preparation;

            Preparing(Runnable preparation) {
                this.preparation = preparation;
            }

            @Override
            public void prepare() {
                preparation.run();
            }

            @Override
            public boolean advance(long ticks) {
                tick(0);
                return true;
            }
        }
        tower.start(new Preparing(() -> explode(0)));
        wall.start(new Preparing(() -> log.add("wall")));
        scheduler.setErrorHandler(fault -> {
            assertThat(fault).hasMessageContaining("an action of the tower");
            wall.pause();
            tower.clear();
            tower.start(new Preparing(() -> log.add("replacement")));
        });

        steps(3);
        tower.clear();
        steps(1);

        logged("replacement 2 3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"timer", "update", "fixedUpdate"})
    void aCallbackThatEndsItselfAfterManyCallsAndThenThrowsIsStillNamed(String kind) {
        Agenda wall = owner("the wall");
        Selector callback = dt -> {
            if (scheduler.getStepCount() == 5) {
                tower.clear();
                wall.clear();
                wall.every(1, this::tick);
                throw boom;
            }
        };
        scheduler.getFixedStep().setInterval(FRAME);
        for (Agenda agenda : List.of(tower, wall)) {
            switch (kind) {
                case "timer" -> agenda.every(FRAME, callback);
                case "update" -> agenda.scheduleUpdate(callback, 0);
                default -> agenda.scheduleFixedUpdate(callback, 0);
            }
        }
        steps(4);
        assertThatThrownBy(() -> steps(1))
                .hasMessageStartingWith(kind + " ")
                .hasMessageContaining(" of the tower threw")
                .hasNoSuppressedExceptions();
    }

    @Test
    void theMessageNamesFiveMoreFaultsAndCountsTheRest() {
        assertThat(messageFor(1)).isEqualTo("call of 0 threw " + boom);
        assertThat(messageFor(2)).endsWith("boom (and 1 more: call of 1)");
        assertThat(messageFor(6)).endsWith("(and 5 more: call of 1, call of 2, call of 3, call of 4, call of 5)");
        assertThat(messageFor(7)).endsWith("call of 4, call of 5, ...)").contains("and 6 more");
    }

    private String messageFor(int count) {
        Faults faults = scheduler.faults();
        return catchThrowable(() -> faults.guard(() -> {
                    for (int i = 0; i < count; i++) {
                        faults.report(i, "call", boom);
                    }
                }))
                .getMessage();
    }

    @Test
    void guardedWorkThatFailsCarriesTheFaultsSoFarOutOfTheOutermostGuard() {
        Faults faults = scheduler.faults();
        Throwable thrown = catchThrowable(() -> faults.guard(() -> {
            faults.report("the tower", "onEnter", new AssertionError());
            Throwable inner = catchThrowable(() -> faults.guard(() -> explode(0)));
            log.add("" + inner.getSuppressed().length);
            explode(0);
        }));
        logged("0");
        assertThat(thrown).isSameAs(boom);
        assertThat(thrown.getSuppressed()).singleElement().asString().contains("onEnter of the tower");

        RuntimeException alone = new RuntimeException();
        assertThatThrownBy(() -> faults.guard(() -> {
                    throw alone;
                }))
                .isSameAs(alone)
                .hasNoSuppressedExceptions();
    }

    @Test
    void afterAChangeWasCutShortNothingRunsAndOwnersCanStillBeTakenDown() {
        TimerHandle timer = tower.every(FRAME, this::tick);
        tower.scheduleUpdate(this::tick, 0);
        steps(2);
        scheduler.faults().beginChange();

        assertThatThrownBy(() -> steps(1)).hasMessageContaining("half done");
        assertThatThrownBy(scheduler::runPosted).hasMessageContaining("half done");
        tower.setTimeScale(2);
        tower.clear();
        tower.detach();

        scheduler.forEachEntry(entry -> log.add("left over"));
        logged("1 1 2 2");
        assertThat(timer.isActive()).isFalse();
        assertThat(scheduler.getTimerCount()).isZero();
    }

    @Test
    void aReportOutsideAnyGuardIsThrownAtOnce() {
        assertThatThrownBy(() -> scheduler.faults().report("the tower", "onEnter", boom))
                .hasCause(boom);
    }

    @Test
    void anAgendaReportsOnlyWhileItIsAttachedAndFaultsAreHeldBack() {
        scheduler.setErrorHandler(fault -> log.add(fault.getMessage()));
        assertThat(tower.report("outside", boom)).isFalse();
        scheduler.faults().guard(() -> {
            assertThat(tower.report("inside", boom)).isTrue();
            assertThat(new Agenda("detached").report("inside", boom)).isFalse();
        });
        logged("inside of the tower threw " + boom);
    }

    @Test
    void aFaultThatTheHandlerThrowsAgainIsKeptOnce() {
        tower.schedule(this::explode);
        scheduler.setErrorHandler(fault -> {
            throw fault;
        });
        assertThatThrownBy(() -> steps(1)).hasCause(boom).hasNoSuppressedExceptions();
        scheduler.setErrorHandler(fault -> explode(0));
        assertThatThrownBy(() -> steps(1)).hasCause(boom).hasNoSuppressedExceptions();
    }

    private static void refused(Runnable call, String name, Object value) {
        assertThatIllegalArgumentException().isThrownBy(call::run).withMessageContainingAll(name, "" + value);
    }
}
