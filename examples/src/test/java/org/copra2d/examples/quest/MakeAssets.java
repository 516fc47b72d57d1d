package org.copra2d.examples.quest;

import java.io.IOException;
import java.nio.file.Path;

/**
 * Makes all of the quest's pictures and sounds and its map, the same each time. It needs {@code oggenc}, from
 * vorbis-tools. Run it from the repository's root:
 *
 * <pre>
 * mvn -q -Dquick -pl examples -am test-compile
 * java -cp examples/target/quick/test-classes org.copra2d.examples.quest.MakeAssets
 * </pre>
 */
final class MakeAssets {
    private MakeAssets() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        System.setProperty("java.awt.headless", "true");
        Path folder = Path.of("examples/src/main/resources/quest");
        Sketches sketches = new Sketches(Path.of("examples/src/test/resources/quest/sketches.txt"));
        new DrawSprites(sketches).save(folder);
        new DrawTiles(sketches).save(folder);
        new PlanIsland().save(folder);
        Compose.save(folder);
    }
}
