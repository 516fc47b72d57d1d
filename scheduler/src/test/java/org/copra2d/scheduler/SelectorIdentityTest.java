package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Consumer;
import java.util.logging.Logger;
import org.copra2d.scheduler.elsewhere.Foreign;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(FreshClasses.class)
@SuppressWarnings({"UnusedMethod", "UnusedVariable", "EffectivelyPrivate"}) // Methods are here to be told apart.
class SelectorIdentityTest extends SchedulerFixture {
    private interface Ticking {
        void beat(float dt);

        default void inherited(float dt) {}
    }

    static class Base {
        void hidden(float dt) {}

        public void beat(float dt) {}

        private void own(float dt) {}

        Selector ownOfBase() {
            return this::own;
        }

        static void shared(float dt) {}
    }

    private static final class Derived extends Base implements Ticking {
        @Override
        protected void hidden(float dt) {}

        @Override
        public void beat(float dt) {}

        private void own(float dt) {}
    }

    private record Twin(int value) {
        void beat(float dt) {}
    }

    private record Named(String name) implements Selector {
        @Override
        public void call(float dt) {}
    }

    private final Derived derived = new Derived();
    private final Base base = derived;
    private final Ticking ticking = derived;

    private static boolean same(Selector first, Selector second) {
        Agenda agenda = new Agenda("owner");
        agenda.schedule(first);
        return agenda.isScheduled(second);
    }

    @Test
    void aMethodReferenceIsTheSameWhereverItIsWritten() {
        assertThat(same(this::tick, this::tick)).isTrue();
        assertThat(same(Base::shared, Base::shared)).isTrue();
        assertThat(same(this::tick, this::tickWithDt)).isFalse();
    }

    @Test
    void anotherReceiverMakesAnotherSelectorEvenIfItIsEqual() {
        assertThat(same(new Twin(1)::beat, new Twin(1)::beat)).isFalse();
    }

    @Test
    void anOverriddenMethodIsTheSameOne() {
        assertThat(same(base::beat, derived::beat)).isTrue();
        assertThat(same(base::hidden, derived::hidden)).isTrue();
        assertThat(same(ticking::beat, base::beat)).isTrue();
        assertThat(same(ticking::inherited, derived::inherited)).isTrue();
    }

    @Test
    void aGenericMethodIsTheSameThroughItsInterfaceAndItsClass() {
        final class Gauge implements Consumer<Float> {
            @Override
            public void accept(Float value) {}

            public void accept(String other) {}

            public void accept(Float one, Float another) {}

            public void reject(Float value) {}
        }
        Gauge gauge = new Gauge();
        Consumer<Float> consumer = gauge;

        assertThat(same(consumer::accept, gauge::accept)).isTrue();
    }

    @Test
    void privateMethodsThatShareANameAreDifferent() {
        assertThat(same(derived.ownOfBase(), derived::own)).isFalse();
        assertThat(same(derived.ownOfBase(), base::own)).isTrue();
    }

    @Test
    void aLambdaIsEqualOnlyToItself() {
        Selector lambda = say("a");
        assertThat(same(lambda, lambda)).isTrue();
        assertThat(same(lambda, say("a"))).isFalse();
    }

    @Test
    void aClassOfSelectorsGoesByItsOwnEquals() {
        assertThat(same(new Named("a"), new Named("a"))).isTrue();
        assertThat(same(new Named("a"), new Named("b"))).isFalse();
    }

    @Test
    void unschedulingALambdaThatMatchesNothingWarnsOnceForEachPlace() {
        Logger logger = Logger.getLogger(Scheduler.class.getName());
        logger.setFilter(warning -> !log.add(warning.getMessage()));
        try {
            for (int i = 0; i < 3; i++) {
                timers.unschedule(dt -> log.add("first"));
                timers.unschedule(super::tick);
                timers.unschedule(this::tick);
                Selector kept = dt -> log.add("kept");
                timers.schedule(kept);
                timers.unschedule(kept);
            }
        } finally {
            logger.setFilter(null);
        }
        assertThat(log).hasSize(2).allMatch(warning -> warning.contains("SelectorIdentityTest.java:"));
    }

    @Test
    void anOverloadThatABridgeCannotCallIsNotTakenForTheOverride() {
        interface Sink<T extends Number> {
            void take(T value);
        }
        final class Meter implements Sink<Float> {
            @Override
            public void take(Float value) {}

            void take(Comparable<Float> value) {}
        }
        Meter meter = new Meter();
        Sink<Float> sink = meter;

        assertThat(same(sink::take, meter::take)).isTrue();
    }

    @Test
    void aMethodThatCannotBeOverriddenFromHereIsNotItsNamesake() {
        final class Native extends Foreign {
            void local(float dt) {}
        }
        Native both = new Native();
        assertThat(same(both.localOfForeign(), both::local)).isFalse();
    }

    @Test
    void aProtectedMethodIsTheSameAsItsOverride() {
        class Upper {
            protected void guarded(float dt) {}
        }
        final class Lower extends Upper {
            @Override
            protected void guarded(float dt) {}
        }
        Lower lower = new Lower();
        Upper upper = lower;
        assertThat(same(upper::guarded, lower::guarded)).isTrue();
    }

    @Test
    void aSuperclassesPrivateNamesakeDoesNotImplementAnInterface() {
        interface Owning {
            void own(float dt);
        }
        final class Public extends Base implements Owning {
            @Override
            public void own(float dt) {}
        }
        Public both = new Public();
        Owning owning = both;
        assertThat(same(owning::own, both::own)).isTrue();
        assertThat(same(owning::own, both.ownOfBase())).isFalse();
    }
}
