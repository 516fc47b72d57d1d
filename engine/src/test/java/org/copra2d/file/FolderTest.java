package org.copra2d.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.copra2d.file.Folder.Kind;
import org.copra2d.jvm.Folders;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every kind of folder answers alike. Each file holds its own name, and {@code secret.txt} lies beside the folder. */
class FolderTest {
    enum Home {
        DISK,
        CLASS_PATH,
        JAR,
        JAR_WITHOUT_FOLDER_ENTRIES,
        MEMORY
    }

    @TempDir
    Path temp;

    private final List<URLClassLoader> loaders = new ArrayList<>();

    @AfterEach
    void closeJars() throws IOException {
        for (URLClassLoader loader : loaders) {
            loader.close();
        }
    }

    @ParameterizedTest
    @EnumSource
    void filesAreFoundMeasuredReadAndListed(Home home) throws IOException {
        Folder folder = folder(home, "main.lua", "res/b 100%#.png", "res/img/a.png");

        assertThat(List.of("", "res", "res/img/", "main.lua", "res\\.\\img\\..\\img\\a.png", "no", "main.lua/x", "\0"))
                .map(folder::kind)
                .containsExactly(
                        Kind.FOLDER, Kind.FOLDER, Kind.FOLDER, Kind.FILE, Kind.FILE, Kind.NONE, Kind.NONE, Kind.NONE);
        assertThat(folder.size("res/img/a.png")).isEqualTo(13);
        assertThat(text(folder, "res/b 100%#.png")).isEqualTo("res/b 100%#.png");
        assertThat(folder.list("")).containsExactly("main.lua", "res");
        assertThat(folder.list("res")).containsExactly("b 100%#.png", "img");
        assertThat(folder.list("main.lua")).isEmpty();
        assertThat(folder.list("no")).isEmpty();
        assertThatIOException().isThrownBy(() -> folder.read("no", 1)).withMessage("there is no such file or folder");
        assertThatIOException().isThrownBy(() -> folder.open("res")).withMessage("it is a folder");
    }

    @ParameterizedTest
    @EnumSource
    void aNameThatLeadsOutsideIsRefused(Home home) throws IOException {
        Folder folder = folder(home, "res/a.png");

        for (String name : List.of(
                "..",
                "../secret.txt",
                "res/../../secret.txt",
                "..\\secret.txt",
                "C:secret.txt",
                temp + "/secret.txt")) {
            assertOutside(folder, name);
            assertOutside(folder.ignoringCase(), name);
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> folder.kind("a/".repeat(3000)))
                .withMessageContaining("at most 4096");
    }

    @ParameterizedTest
    @EnumSource
    void aSubfolderHasTheSameFilesAndNoWayBack(Home home) throws IOException {
        Folder folder = folder(home, "main.lua", "res/img/a.png");
        Folder res = folder.subfolder("res");

        assertThat(text(res, "img/a.png")).isEqualTo("res/img/a.png");
        assertThat(res.list("")).containsExactly("img");
        assertThat(res.key("img/a.png")).isEqualTo(folder.key("res/img/a.png"));
        assertOutside(res, "../main.lua");
    }

    @ParameterizedTest
    @EnumSource(names = {"DISK", "CLASS_PATH"})
    @DisabledOnOs(OS.WINDOWS)
    void linksAreFollowedOnlyWhileTheyStayInside(Home home) throws IOException {
        Folder folder = folder(home, "res/a.png", "main.lua");
        Path game = temp.resolve("game");
        Files.createSymbolicLink(game.resolve("art"), Path.of("res"));
        Files.createSymbolicLink(game.resolve("res/main"), Path.of("../main.lua"));
        Files.createSymbolicLink(game.resolve("up"), temp);
        Files.createSymbolicLink(game.resolve("link.txt"), temp.resolve("secret.txt"));
        Files.createSymbolicLink(game.resolve("circle"), Path.of("circle"));

        assertThat(text(folder, "art/a.png")).isEqualTo("res/a.png");
        assertThat(folder.kind("circle")).isEqualTo(Kind.NONE);
        for (String name : List.of("up", "up/secret.txt", "link.txt")) {
            assertOutside(folder, name);
            assertOutside(folder.ignoringCase(), name);
        }
        assertOutside(folder.subfolder("res"), "main");
        assertThatThrownBy(() -> folder.subfolder("up")).isInstanceOf(OutsideFolderException.class);
    }

    @ParameterizedTest
    @EnumSource
    void aViewFindsAnyLetterCaseAndGivesTheTrueSpelling(Home home) throws IOException {
        Folder folder = folder(home, "Res/Img/Hero.PNG").ignoringCase();

        assertThat(folder.at("res/IMG/hero.png").name()).isEqualTo("Res/Img/Hero.PNG");
        assertThat(folder.at("res/New.png").name()).isEqualTo("Res/New.png");
        assertThat(text(folder.subfolder("RES"), "img/hero.png")).isEqualTo("Res/Img/Hero.PNG");
        assertThat(folder.list("res")).containsExactly("Img");
        assertThat(folder.kind("res/img/villain.png")).isEqualTo(Kind.NONE);
    }

    @ParameterizedTest
    @EnumSource
    void anExactMatchWinsAndAFolderOfTheWrongCaseHidesNothing(Home home) throws IOException {
        assumeCaseSensitiveDisk();
        Folder folder =
                folder(home, "Img/a.png", "Img/b.png", "img/A.png", "img/a.png").ignoringCase();

        assertThat(List.of("img/a.png", "img/A.png", "Img/A.png", "IMG/a.png", "img/b.png"))
                .map(folder::normalize)
                .containsExactly("img/a.png", "img/A.png", "Img/a.png", "Img/a.png", "Img/b.png");
    }

    @Test
    void aViewFindsAFileThatAppearsLaterByItsExactName() throws IOException {
        assumeCaseSensitiveDisk();
        Folder folder = folder(Home.DISK, "A.lua").ignoringCase();
        assertThat(text(folder, "a.lua")).isEqualTo("A.lua");

        Files.writeString(temp.resolve("game/a.lua"), "new");
        Files.writeString(temp.resolve("game/b.lua"), "newer");
        assertThat(text(folder, "b.lua")).isEqualTo("newer");
        assertThat(text(folder, "a.lua")).isEqualTo("new");
    }

    @Test
    void aReadIsBounded() throws IOException {
        WritableFolder folder = WritableFolder.inMemory();
        folder.write("big", new byte[1 << 20]);
        assertThat(folder.read("big", 1)).hasSize(1 << 20);

        folder.append("big", new byte[1]);
        assertThatIOException().isThrownBy(() -> folder.read("big", 1)).withMessageContaining("limit is 1 MB");
    }

    private void assumeCaseSensitiveDisk() throws IOException {
        Files.createFile(temp.resolve("probe"));
        assumeTrue(Files.notExists(temp.resolve("PROBE")), "this disk cannot hold names that differ only in case");
    }

    private static void assertOutside(Folder folder, String name) {
        assertThatThrownBy(() -> folder.kind(name)).as(name).isInstanceOf(OutsideFolderException.class);
        assertThatThrownBy(() -> folder.size(name)).as(name).isInstanceOf(OutsideFolderException.class);
        assertThatThrownBy(() -> folder.list(name)).as(name).isInstanceOf(OutsideFolderException.class);
        assertThatThrownBy(() -> folder.open(name)).hasMessageStartingWith("'" + name + "' is outside");
    }

    private static String text(Folder folder, String name) throws IOException {
        return new String(folder.read(name, 1), UTF_8);
    }

    private Folder folder(Home home, String... files) throws IOException {
        WritableFolder whole =
                home == Home.DISK || home == Home.CLASS_PATH ? Folders.writable(temp) : WritableFolder.inMemory();
        whole.write("secret.txt", new byte[1]);
        for (String file : files) {
            whole.write("game/" + file, file.getBytes(UTF_8));
        }
        return switch (home) {
            case DISK -> Folders.onDisk(temp.resolve("game"));
            case CLASS_PATH -> onClassPath(temp);
            case JAR, JAR_WITHOUT_FOLDER_ENTRIES -> onClassPath(jar(home == Home.JAR, files));
            case MEMORY -> whole.subfolder("game");
        };
    }

    private Path jar(boolean withFolders, String... files) throws IOException {
        Set<String> entries = new LinkedHashSet<>(List.of("secret.txt", "gamey/other.txt"));
        for (String file : files) {
            String name = "game/" + file;
            for (int end = name.indexOf('/'); withFolders && end >= 0; end = name.indexOf('/', end + 1)) {
                entries.add(name.substring(0, end + 1));
            }
            entries.add(name);
        }
        Path jar = temp.resolve("my game.jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (String entry : entries) {
                out.putNextEntry(new ZipEntry(entry));
                out.write(entry.endsWith("/") ? new byte[0] : entry.substring(5).getBytes(UTF_8));
            }
        }
        return jar;
    }

    private Folder onClassPath(Path entry) throws IOException {
        loaders.add(new URLClassLoader(new URL[] {entry.toUri().toURL()}));
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(loaders.get(loaders.size() - 1));
        try {
            return Folders.onClassPath("game");
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
        }
    }
}
