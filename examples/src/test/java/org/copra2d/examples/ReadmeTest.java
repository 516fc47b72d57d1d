package org.copra2d.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;
import org.copra2d.text.Label;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadmeTest {
    private static final String IMPORTS = "import org.copra2d.action.*; import org.copra2d.desktop.*;"
            + " import org.copra2d.scene.*; import org.copra2d.text.*;";

    @Test
    void theFirstProgramCompilesAndCountsToTen(@TempDir Path folder) throws Exception {
        String readme = Files.readString(Path.of("../README.md"));
        int start = readme.indexOf("```java") + "```java".length();
        Path source = Files.writeString(
                folder.resolve("Hello.java"), IMPORTS + readme.substring(start, readme.indexOf("```", start)));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();

        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            Scene hello = (Scene) loader.loadClass("Hello").getConstructor().newInstance();
            Director director = Director.headless();
            director.runWithScene(hello);
            for (int frame = 0; frame < 15 * 60; frame++) {
                director.mainLoop(1 / 60.0);
            }
            assertThat(((Label) hello.getChildren().get(0)).getString()).isEqualTo("10");
        }
    }
}
