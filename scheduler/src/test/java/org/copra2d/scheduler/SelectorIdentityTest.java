package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Serializable;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.logging.Logger;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
    @Tag("slow")
    void identityWorksFromAModuleThatIsNotOpen(@TempDir Path folder) throws Exception {
        Path library = Path.of(Scheduler.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        Path classes = compileClosedGame(folder, library);
        Configuration modules = ModuleLayer.boot()
                .configuration()
                .resolve(ModuleFinder.of(library, classes), ModuleFinder.of(), Set.of("game"));
        ModuleLayer layer = ModuleLayer.boot().defineModulesWithOneLoader(modules, null);

        Object game =
                layer.findLoader("game").loadClass("game.Game").getConstructor().newInstance();

        assertThat(((BooleanSupplier) game).getAsBoolean()).isTrue();
    }

    private static Path compileClosedGame(Path folder, Path library) throws IOException {
        Path descriptor = Files.writeString(
                folder.resolve("module-info.java"), "module game { requires org.copra2d.scheduler; exports game; }");
        Path source = Files.writeString(folder.resolve("Game.java"), """
                package game;
                public class Game implements java.util.function.BooleanSupplier {
                    private void tick(float dt) {}
                    public boolean getAsBoolean() {
                        var timers = new org.copra2d.scheduler.Scheduler().timers();
                        timers.schedule(this::tick);
                        return timers.isScheduled(this::tick) && !timers.isScheduled(new Game()::tick);
                    }
                }
                """);
        Path classes = folder.resolve("classes");
        String[] arguments = {"-proc:none", "-p", "" + library, "-d", "" + classes, "" + descriptor, "" + source};
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();
        return classes;
    }

    @Test
    void aLambdaThatReflectionMayNotReadIsReadThroughSerialization() {
        Serializable ofTheJdk = (Serializable) Map.Entry.<String, String>comparingByKey();
        assertThat(new LambdaReader(ofTheJdk.getClass()).read(ofTheJdk).getImplClass())
                .isEqualTo("java/util/Map$Entry");
    }
}
