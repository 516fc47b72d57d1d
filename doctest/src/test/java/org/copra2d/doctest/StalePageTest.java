package org.copra2d.doctest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import org.copra2d.testkit.GameDriver;
import org.copra2d.testkit.GameTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Shows that each check can fail, and says where. */
@GameTest
class StalePageTest {
    @TempDir
    Path folder;

    @Test
    void codeThatDoesNotCompile(GameDriver game) {
        assertFails(game, "docs/a.md:4: cannot find symbol", """
                <!-- before: Node hero = add(new Node()); void jump() {} -->
                ```java
                jump();
                hero.fly();
                ```
                """);
    }

    @Test
    void aTimerThatThrowsSecondsLater(GameDriver game) {
        assertFails(game, "docs/a.md:5: org.copra2d.scheduler.CallbackException", """
                ```java
                scheduleOnce(this::grow, 4);

                void grow(float dt) {
                    setTimeScale(-1);
                }
                ```
                """);
    }

    @Test
    void aMethodThatNothingCallsInAnIndentedBlock(GameDriver game) {
        assertFails(game, "docs/a.md:5: nothing runs this", """
                1. Write:
                   ```java
                   @Override
                   public void update(float dt) {
                       setRotation(dt); }
                   ```
                """);
    }

    @Test
    void aTestThatFails(GameDriver game) {
        assertFails(game, "docs/a.md:4: org.opentest4j.AssertionFailedError", """
                ```java
                @Test
                void itCounts(GameDriver game) {
                    assertEquals(1, game.getDirector().getTotalFrames());
                }
                ```
                """);
    }

    @Test
    void aLuaTimerThatFailsSecondsLater(GameDriver game) {
        Page page = new Page("docs/a.md", """
                Words.
                <!-- before: local scheduler = cc.Director:getInstance():getScheduler() -->
                ```lua
                local ship = cc.Sprite:create("sprites.png")
                scheduler:scheduleScriptFunc(function()
                    ship:fly()
                end, 4, false)
                ```
                """);

        assertThatThrownBy(() -> LuaBlock.run(page.blocks.get(0), folder, game))
                .hasMessageStartingWith("docs/a.md:6: ")
                .hasMessageContaining("fly");
    }

    @Test
    void contextThatBelongsToNoBlock() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Page("a.md", "Words.\n<!-- after: fail(); -->"))
                .withMessageStartingWith("a.md:2: ");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Page("a.md", "<!-- before: fail(); -->\nWords."))
                .withMessageStartingWith("a.md:1: ");
    }

    @Test
    void brokenLinks() throws Exception {
        Page page = new Page("docs/a.md", """
                # What's `here`?
                [good](timers.md#one-step), [good](#whats-here), [elsewhere](https://example.org/none)
                [bad](none.md) <img src="images/none.png">
                [bad](timers.md#none)
                """);

        assertThat(Links.broken(page))
                .containsExactly(
                        "docs/a.md:3: there is no none.md",
                        "docs/a.md:3: there is no images/none.png",
                        "docs/a.md:4: timers.md has no heading #none");
    }

    @Test
    void staleNames() throws Exception {
        Page page = new Page("a.md", """
                `Node.pauseTree`, `getScheduler().post(f)`, `HashMap`, `theirCall` and `Node.popScene`
                `pauseForest`, `fly()`, `Spryte`
                <!-- names: theirCall -->
                """);

        assertThat(new Names().unknown(page))
                .containsExactly("a.md:1: Node.popScene", "a.md:2: pauseForest", "a.md:2: fly(", "a.md:2: Spryte");
    }

    @Test
    void aTutorialStepThatAReaderCouldNotFollow() throws Exception {
        Files.writeString(Files.createDirectory(folder.resolve("src")).resolve("A.java"), "class A {\n}\n");
        Tutorial tutorial = new Tutorial(folder);

        for (String lead : new String[] {
            "Add this:",
            "Replace all of `B.java` with:",
            "Create `A.java` beside `A.java`:",
            "In `A.java`, add to the end of the constructor:",
            "In `A.java`, replace the line `int a;` with:"
        }) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> tutorial.follow(new Page("a.md", lead + "\n\n```java\nint b;\n```")))
                    .withMessageStartingWith("a.md:3: ");
        }
    }

    private void assertFails(GameDriver game, String start, String markdown) {
        Page page = new Page("docs/a.md", markdown);
        assertThatThrownBy(() -> {
                    try (JavaBlocks java = new JavaBlocks(page.blocks, folder)) {
                        java.run(page.blocks.get(0), game);
                    }
                })
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith(start);
    }
}
