package org.copra2d.examples.snake;

import java.io.IOException;
import java.nio.file.Path;

/**
 * Makes all of the snake's pictures and sounds, the same each time. It needs {@code oggenc}, from vorbis-tools. Run it
 * from the repository's root:
 *
 * <pre>
 * mvn -q -Dquick -pl examples -am test-compile
 * java -cp examples/target/quick/test-classes org.copra2d.examples.snake.MakeAssets
 * </pre>
 */
final class MakeAssets {
    private MakeAssets() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        System.setProperty("java.awt.headless", "true");
        Path folder = Path.of("examples/src/main/resources/snake/res");
        new DrawSprites().all().save(folder, "sprites");
        new DrawPicnic().draw().saveJpeg(folder.resolve("picnic.jpg"), 0.8f);
        Compose.save(folder);
    }
}
