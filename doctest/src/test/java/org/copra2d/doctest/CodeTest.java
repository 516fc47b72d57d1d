package org.copra2d.doctest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.copra2d.testkit.GameDriver;
import org.copra2d.testkit.GameTest;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the blocks of every page but the tutorial, in the order of the page. */
@GameTest
@Timeout(120)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class CodeTest {
    private List<Block> blocks;
    private JavaBlocks java;

    @BeforeAll
    void compile(@TempDir Path folder) throws Exception {
        blocks = Manual.pages().stream()
                .filter(page -> !page.name.equals(Manual.TUTORIAL))
                .flatMap(page -> page.blocks.stream())
                .toList();
        java = new JavaBlocks(javaBlocks(), folder);
    }

    @AfterAll
    void close() {
        if (java != null) {
            java.close();
        }
    }

    List<Block> javaBlocks() {
        return blocksIn("java");
    }

    List<Block> luaBlocks() {
        return blocksIn("lua");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("javaBlocks")
    void everyLineOfJavaRuns(Block block, GameDriver game) throws IOException {
        saveFilesOfThePage(block, Path.of(""));
        java.run(block, game);
    }

    @ParameterizedTest(name = "{0}", allowZeroInvocations = true)
    @MethodSource("luaBlocks")
    void luaRuns(Block block, GameDriver game, @TempDir Path folder) throws IOException {
        saveFilesOfThePage(block, folder);
        LuaBlock.run(block, folder, game);
    }

    private List<Block> blocksIn(String language) {
        return blocks.stream()
                .filter(block -> block.language().equals(language))
                .toList();
    }

    private void saveFilesOfThePage(Block block, Path folder) throws IOException {
        String page = block.place().replaceFirst("\\d+$", "");
        for (Block other : blocks) {
            if (other.file() != null && other.place().startsWith(page)) {
                Fragment.save(folder.resolve(other.file()), other.text().getBytes(UTF_8));
            }
        }
    }
}
