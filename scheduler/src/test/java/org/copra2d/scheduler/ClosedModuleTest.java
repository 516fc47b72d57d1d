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
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Selectors from modules that are not open to the scheduler. */
class ClosedModuleTest {
    @Test
    void aLambdaThatReflectionMayNotReadIsReadThroughSerialization() {
        Serializable ofTheJdk = (Serializable) Map.Entry.<String, String>comparingByKey();
        assertThat(new LambdaReader(ofTheJdk.getClass()).read(ofTheJdk).getImplClass())
                .isEqualTo("java/util/Map$Entry");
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
}
