package org.copra2d.launcher.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.copra2d.format.plist.Plist;
import org.copra2d.particle.ParticleSystem;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParticleSubjectTest {
    private final Director director = Director.headless();

    @Test
    void aParticleFileIsListedAndIsUnderWayInItsFirstFrameAndPlaysAgain(@TempDir Path folder) throws IOException {
        String text = Plist.toXml(Map.of("maxParticles", 20, "particleLifespan", 1, "duration", 0.5));
        String file = Files.writeString(folder.resolve("puff.plist"), text).toString();
        assertThat(ParticleSubject.recognizes(text)).isTrue();
        Subject subject = new ParticleSubject();
        assertThat(subject.list(director.getAssets(), file)).contains("rate: 20", "life: 1 variance=0");
        Scene scene = subject.exhibit(director.getAssets(), file).scene("puff", director::end);
        ParticleSystem system = scene.getChildren(ParticleSystem.class).get(0);
        director.runWithScene(scene);
        director.mainLoop(0);
        assertThat(system.getParticleCount()).isEqualTo(10);
        director.mainLoop(1);
        director.mainLoop(0.25);
        assertThat(system.getParticleCount()).isEqualTo(5);
    }
}
