package org.copra2d.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.copra2d.file.Folder.Kind;
import org.copra2d.jvm.Folders;
import org.copra2d.scene.Director;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WritableFolderTest {
    private static final byte[] ONE = {'1'};
    private static final byte[] TWO = {'2'};

    @TempDir
    Path temp;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void filesAreWrittenAppendedToMovedAndDeleted(boolean onDisk) throws IOException {
        WritableFolder folder = folder(onDisk);
        folder.write("saves/a", TWO);
        folder.write("saves/a", ONE);
        for (int i = 0; i < 4; i++) {
            folder.append("saves/a", TWO);
        }
        folder.append("saves/b", ONE);
        assertThat(text(folder, "saves/a")).isEqualTo("12222");

        folder.rename("saves/a", "saves/b");
        folder.rename("saves", "old/saves");
        assertThat(folder.list("")).containsExactly("old");
        assertThat(folder.list("old/saves")).containsExactly("b");
        assertThat(text(folder, "old/saves/b")).isEqualTo("12222");

        assertThat(folder.delete("old/saves/b")).isTrue();
        assertThat(folder.delete("old/saves/b")).isFalse();
        folder.makeFolder("old/empty");
        folder.write("old.txt", ONE);
        assertThat(folder.removeFolder("old")).isTrue();
        assertThat(folder.removeFolder("old")).isFalse();
        assertThat(folder.kind("old/empty")).isEqualTo(Kind.NONE);
        assertThat(folder.list("")).containsExactly("old.txt");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void whatIsRefusedChangesNothing(boolean onDisk) throws IOException {
        WritableFolder folder = folder(onDisk);
        folder.write("dir/file", ONE);
        folder.write("other", TWO);

        assertThatIOException().isThrownBy(() -> folder.write("dir", TWO)).withMessage("it is a folder");
        assertThatIOException().isThrownBy(() -> folder.append("", TWO)).withMessage("it is a folder");
        assertThatIOException().isThrownBy(() -> folder.delete("dir")).withMessage("it is a folder");
        assertThatIOException().isThrownBy(() -> folder.write("other/x", TWO)).withMessageEndingWith("in the way");
        assertThatIOException().isThrownBy(() -> folder.rename("other", "dir")).withMessage("dir is in the way");
        assertThatIOException().isThrownBy(() -> folder.rename("dir", "other")).withMessage("other is in the way");
        assertThatIOException().isThrownBy(() -> folder.rename("dir", "dir/in")).withMessageContaining("into itself");
        assertThatIOException()
                .isThrownBy(() -> folder.rename("no", "other"))
                .withMessage("there is no such file or folder");
        assertThatIOException().isThrownBy(() -> folder.removeFolder("other"));
        assertThatIOException().isThrownBy(() -> folder.removeFolder("."));
        assertNoChangeReaches(folder, "../x");

        assertThat(folder.list("")).containsExactly("dir", "other");
        assertThat(text(folder, "dir/file") + text(folder, "other")).isEqualTo("12");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aViewInAnyCaseChangesTheFileThatIsThere(boolean onDisk) throws IOException {
        WritableFolder folder = folder(onDisk).ignoringCase();
        assertThat(folder.kind("saves/one")).isEqualTo(Kind.NONE);
        folder.write("Saves/One", ONE);
        folder.append("saves/ONE", TWO);
        folder.write("SAVES/Two", TWO);

        assertThat(folder.list("saves")).containsExactly("One", "Two");
        assertThat(text(folder, "saves/one")).isEqualTo("12");
    }

    @Test
    void aFolderOnDiskIsMadeByTheFirstWrite() throws IOException {
        WritableFolder folder = folder(true);
        assertThat(folder.kind("")).isEqualTo(Kind.FOLDER);
        assertThat(folder.list("")).isEmpty();
        assertThat(folder.delete("a")).isFalse();
        assertThat(temp).isEmptyDirectory();

        folder.write("a", ONE);
        assertThat(temp.resolve("settings/game/a")).hasContent("1");
    }

    @Test
    void anInterruptedThreadStillSaves() throws IOException {
        Thread.currentThread().interrupt();
        folder(true).write("a", ONE);
        folder(true).append("a", TWO);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(text(folder(true), "a")).isEqualTo("12");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void noChangeFollowsALinkOutside() throws IOException {
        WritableFolder folder = folder(true);
        folder.write("other", ONE);
        folder.makeFolder("dir");
        Path outside = Files.createDirectory(temp.resolve("outside"));
        Files.writeString(outside.resolve("kept"), "kept");
        Path root = temp.resolve("settings/game");
        Files.createSymbolicLink(root.resolve("dir/up"), outside);
        Files.createSymbolicLink(root.resolve("dangling"), outside.resolve("new"));

        for (String name : List.of("dir/up", "dir/up/kept", "dir/up/new/deeper", "dangling")) {
            assertNoChangeReaches(folder, name);
        }
        assertThat(folder.removeFolder("dir")).isTrue();
        assertThat(Folders.onDisk(outside).list("")).containsExactly("kept");
        assertThat(outside.resolve("kept")).hasContent("kept");
    }

    @Test
    void aFolderInMemoryHasLimitsAndGetsItsRoomBack() throws IOException {
        WritableFolder folder = WritableFolder.inMemory();
        folder.write("big", new byte[64 << 20]);
        assertThatIOException().isThrownBy(() -> folder.append("big", ONE)).withMessageContaining("64 MB");
        assertThatIOException().isThrownBy(() -> folder.write("dir/more", ONE)).withMessageContaining("64 MB");
        assertThat(folder.list("")).containsExactly("big");

        folder.write("big", ONE);
        for (int i = 1; i < 10_000; i++) {
            folder.write("file" + i, ONE);
        }
        assertThatIOException().isThrownBy(() -> folder.makeFolder("more")).withMessageContaining("10000 files");
        folder.delete("big");
        folder.makeFolder("more");
    }

    @Test
    void aStreamFromMemoryKeepsTheBytesThatItWasOpenedOn() throws IOException {
        WritableFolder folder = WritableFolder.inMemory();
        folder.write("a", ONE);
        folder.append("a", ONE);
        try (InputStream in = folder.open("a")) {
            folder.append("a", TWO);
            folder.write("a", TWO);
            assertThat(in).hasContent("11");
        }
    }

    @Test
    void aHeadlessDirectorSavesInMemoryOfItsOwn() throws IOException {
        Director director = Director.headless();
        director.getWritableFolder("Game").write("a", ONE);

        assertThat(director.getWritableFolder("Game").list("")).containsExactly("a");
        assertThat(director.getWritableFolder("Other").list("")).isEmpty();
        assertThat(Director.headless().getWritableFolder("Game").list("")).isEmpty();
        assertThatIllegalArgumentException().isThrownBy(() -> director.getWritableFolder("../Game"));
    }

    private static void assertNoChangeReaches(WritableFolder folder, String name) {
        List<ThrowingCallable> changes = List.of(
                () -> folder.write(name, TWO),
                () -> folder.append(name, TWO),
                () -> folder.delete(name),
                () -> folder.rename(name, "moved"),
                () -> folder.rename("other", name),
                () -> folder.makeFolder(name),
                () -> folder.removeFolder(name));
        changes.forEach(change -> assertThatThrownBy(change).as(name).isInstanceOf(OutsideFolderException.class));
    }

    private WritableFolder folder(boolean onDisk) {
        return onDisk ? Folders.writable(temp.resolve("settings/game")) : WritableFolder.inMemory();
    }

    private static String text(Folder folder, String name) throws IOException {
        return new String(folder.read(name, 1), UTF_8);
    }
}
