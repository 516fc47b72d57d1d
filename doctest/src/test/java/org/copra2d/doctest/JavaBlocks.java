package org.copra2d.doctest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.copra2d.testkit.GameDriver;

/** Java blocks, compiled together and run one by one. */
final class JavaBlocks implements AutoCloseable {
    private final Program program;

    JavaBlocks(List<Block> blocks, Path folder) throws Exception {
        String imports = FragmentSource.usualImports();
        Map<String, List<Line>> sources = new HashMap<>();
        blocks.forEach(block -> sources.put(nameOf(block), FragmentSource.of(block, nameOf(block), imports)));
        program = new Program(sources, folder);
    }

    void run(Block block, GameDriver game) throws IOException {
        String name = nameOf(block);
        program.run(block.place(), () -> {
            ((Fragment) program.loadClass(name).getConstructor().newInstance()).play(game);
            program.runMainsAndTests(name::equals);
        });
        program.assertEveryLineRan(name::equals);
    }

    private static String nameOf(Block block) {
        return "At_" + block.place().replaceAll("\\W", "_");
    }

    @Override
    public void close() {
        program.close();
    }
}
