package org.copra2d.prefs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.copra2d.file.SharedFile;
import org.copra2d.file.WritableFolder;
import org.copra2d.jvm.Folders;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PreferencesTest {
    private final Logger log = Logger.getLogger(Preferences.class.getName());
    private final SteppedWork background = new SteppedWork();
    private Path folder;
    private Path file;

    /** Players have files like this one. It never changes, and every release must open it whole. */
    private String format1;

    @BeforeEach
    void prepare(@TempDir Path temporary) throws IOException {
        folder = temporary;
        file = folder.resolve("game.txt");
        try (InputStream in = getClass().getResourceAsStream("format-1.txt")) {
            format1 = new String(in.readAllBytes(), UTF_8);
        }
        log.setLevel(Level.OFF);
    }

    @AfterEach
    void restoreLog() {
        log.setLevel(null);
        log.setFilter(null);
    }

    @Test
    void aFileOfFormat1OpensWholeAndIsWrittenTheSame() throws IOException {
        Preferences preferences = open(format1);
        assertWhole(preferences);

        save(preferences, "highScore", 1200);
        assertThat(Files.readString(file)).isEqualTo(format1);
    }

    @Test
    void itOpensWholeHoweverAnEditorSavesIt() throws IOException {
        String windows = format1.replace("\n", "\r\n");
        for (byte[] saved : List.of(
                ("\uFEFF" + windows).getBytes(UTF_8),
                ("\uFEFF" + windows).getBytes(UTF_16LE),
                format1.getBytes(UTF_16LE),
                format1.strip().getBytes(UTF_16),
                format1.strip().getBytes(UTF_8),
                ("\n# mine\n" + format1.replace("\n", " \n\n\t")).getBytes(UTF_8),
                (format1.replace("int highScore = 1200\n", "") + "INT\thighScore=+1200").getBytes(UTF_8))) {
            assertWhole(open(Files.write(file, saved)));
        }
    }

    @Test
    void anyKeyStringOrNumberSurvives() {
        Random random = new Random(7);
        Preferences preferences = open(file);
        Map<String, String> strings = new HashMap<>();
        for (int i = 0; i < 2000; i++) {
            strings.put(randomText(random), randomText(random));
        }
        strings.forEach(preferences::setString);
        double[] numbers =
                random.longs(500).mapToDouble(Double::longBitsToDouble).toArray();
        System.arraycopy(new double[] {-0.0, Double.NaN, Double.NEGATIVE_INFINITY, Double.MIN_VALUE}, 0, numbers, 0, 4);
        for (int i = 0; i < numbers.length; i++) {
            preferences.setDouble("a long key " + i, numbers[i]);
        }
        preferences.flush();

        Preferences again = open(file);
        assertThat(again.getKeys()).isEqualTo(preferences.getKeys());
        strings.forEach(
                (key, value) -> assertThat(again.getString(key, "missing")).isEqualTo(value));
        for (int i = 0; i < numbers.length; i++) {
            assertThat(Double.compare(again.getDouble("a long key " + i, 1), numbers[i]))
                    .isZero();
        }
    }

    @Test
    void anyNumberIsAFloatAndOnlyAnExactOneIsAnInteger() {
        Preferences preferences = Preferences.inMemory();
        preferences.setInt("three", 3);
        preferences.setLong("odd", (1L << 60) + 1);
        preferences.setDouble("tenth", 0.1);
        preferences.setDouble("huge", 0x1p63);
        preferences.setFloat("two", 2);
        preferences.flush();

        assertThat(preferences.getLong("three", 0)).isEqualTo(3);
        assertThat(preferences.getFloat("three", 0)).isEqualTo(3);
        assertThat(preferences.getInt("two", 0)).isEqualTo(2);
        assertThat(preferences.getString("three", "no")).isEqualTo("no");
        assertThat(preferences.getInt("odd", -1)).isEqualTo(-1);
        assertThat(preferences.getDouble("odd", -1)).isEqualTo(0x1p60);
        assertThat(preferences.getFloat("tenth", -1)).isEqualTo(0.1f);
        assertThat(preferences.getLong("tenth", -1)).isEqualTo(-1);
        assertThat(preferences.getLong("huge", -1)).isEqualTo(-1);
        assertThat(preferences.getBoolean("missing", true)).isTrue();
    }

    @Test
    void bytesAreCopiedBothWays() {
        Preferences preferences = Preferences.inMemory();
        byte[] given = {1};
        preferences.setBytes("save", given);
        given[0] = 2;
        preferences.getBytes("save", given)[0] = 3;

        assertThat(preferences.getBytes("save", given)).containsExactly(1);
    }

    @Test
    void nothingIsMadeOnDiskUntilAChangeIsSaved() {
        Path deep = folder.resolve("a/b/game.txt");
        Preferences preferences = open(deep);
        preferences.flush();
        preferences.setInt("score", 1);
        assertThat(folder).isEmptyDirectory();

        preferences.flush();
        assertThat(open(deep).getInt("score", 0)).isEqualTo(1);
    }

    @Test
    void changesAreSavedInTheBackgroundWhichThenHasNothingLeftToDo() throws IOException {
        Preferences preferences = open(format1);
        preferences.setInt("lives", 3);
        preferences.remove("seed");
        assertThat(file).usingCharset(UTF_8).hasContent(format1);
        assertThat(background.seconds()).singleElement().matches(seconds -> seconds <= 0.5);

        background.step();
        assertThat(open(file).getKeys()).contains("lives").doesNotContain("seed");
        assertThat(background.seconds()).isEmpty();

        save(preferences, "lives", 2);
        assertThat(background.seconds()).isEmpty();
    }

    @Test
    void aChangeDuringASaveDoesNotWaitForItAndIsSavedNext() {
        SharedFile real = WritableFolder.inMemory().share("a");
        List<Runnable> during = new ArrayList<>();
        SharedFile slow = (SharedFile) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {SharedFile.class}, (self, method, arguments) -> {
                    if (method.getName().equals("replace") && !during.isEmpty()) {
                        CompletableFuture.runAsync(during.remove(0)).get(60, TimeUnit.SECONDS);
                    }
                    return method.invoke(real, arguments);
                });
        Store store = new Store(slow, background, true);
        store.put("lives", 3);
        during.add(() -> store.put("lives", 2));
        background.step();
        assertThat(store.get("lives")).isEqualTo(2);
        assertThat(new Store(real, background, true).get("lives")).isEqualTo(3);

        background.step();
        assertThat(new Store(real, background, true).get("lives")).isEqualTo(2);
    }

    @Test
    void aBackgroundSaveThatFailsIsLoggedOnceAndTriedAgain() throws IOException {
        Path obstacle = Files.createFile(folder.resolve("settings"));
        Preferences preferences = open(obstacle.resolve("game.txt"));
        List<String> logged = new ArrayList<>();
        log.setLevel(Level.ALL);
        log.setFilter(record -> !logged.add(record.getMessage()));
        for (int lives = 0; lives <= 3; lives++) {
            preferences.setInt("lives", lives);
            background.step();
        }
        assertThat(logged).singleElement().asString().contains("cannot be saved", "settings is in the way");
        assertThat(preferences.getProblem().orElseThrow()).contains("cannot be saved");

        Files.delete(obstacle);
        background.step();
        assertThat(open(obstacle.resolve("game.txt")).getInt("lives", 0)).isEqualTo(3);
        assertThat(background.seconds()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"my scores\n", "x", "int highScore = 1\nand a note\n"})
    void whatIsTypedAboveTheHeaderCostsNoValue(String typed) throws IOException {
        Preferences preferences = open(typed + format1);

        assertThat(preferences.getDamagedFile().orElseThrow())
                .usingCharset(UTF_8)
                .hasContent(typed + format1);
        assertWhole(open(file));
    }

    @Test
    void aValueAboveTheHeaderCountsAndANewerHeaderBelowANoteIsHeeded() throws IOException {
        assertThat(open("int lives = 9\n" + format1).getInt("lives", 0)).isEqualTo(9);

        String newer = "a note\ncopra-preferences 2\n";
        assertRefused(open(newer), "format 2");
        assertThat(file).usingCharset(UTF_8).hasContent(newer);
    }

    @Test
    void aSaveKeepsWhatAnotherHasChangedOrRemoved() throws IOException {
        Preferences first = open(format1);
        Preferences second = open(file);
        first.remove("seed");
        save(first, "highScore", 5000);
        save(second, "lives", 3);

        for (Preferences merged : List.of(second, open(file))) {
            assertThat(merged.getKeys()).contains("lives").doesNotContain("seed");
            assertThat(merged.getInt("highScore", 0)).isEqualTo(5000);
        }
    }

    @Test
    void aDamagedFileIsKeptBesideEarlierOnesAndItsGoodLinesAreUsed() throws IOException {
        String typo = format1.replace("1200", "12OO");
        Preferences preferences = open(typo);

        assertThat(preferences.getProblem().orElseThrow())
                .contains(file.toString(), "line 5: its value is not a valid int", "game.txt.damaged-1");
        assertThat(preferences.getKeys()).hasSize(9).doesNotContain("highScore");
        assertThat(open(file).getProblem()).isEmpty();
        assertThat(open(file).getKeys()).hasSize(9);

        assertThat(open("").getDamagedFile()).contains(folder.resolve("game.txt.damaged-2"));
        assertThat(Files.readString(preferences.getDamagedFile().orElseThrow())).isEqualTo(typo);
    }

    @Test
    void damageThatComesWhileTheGameRunsIsKeptAndCostsNoValue() throws IOException {
        Preferences preferences = open(format1);
        Files.write(file, new byte[100]);
        save(preferences, "highScore", 1200);

        assertThat(preferences.getDamagedFile().orElseThrow()).hasBinaryContent(new byte[100]);
        assertWhole(open(file));
    }

    @Test
    void aFileCutAnywhereIsNoticedAndGivesNoHalfValue() throws IOException {
        byte[] whole = format1.getBytes(UTF_8);
        Map<String, Object> values = TextFormat.read(whole).values();
        for (int length = 0; length < whole.length - 1; length++) {
            TextFormat.Contents cut = TextFormat.read(Arrays.copyOf(whole, length));

            assertThat(cut.damage()).isNotNull();
            cut.values().forEach((key, value) -> assertThat(value).isEqualTo(values.get(key)));
        }
    }

    @Test
    void textInAnOldEncodingIsReportedAndNotGuessed() throws IOException {
        Preferences preferences = open(Files.write(file, format1.getBytes(ISO_8859_1)));

        assertThat(preferences.getProblem().orElseThrow()).contains("line 7: it is not in UTF-8 or UTF-16");
        assertThat(preferences.getKeys()).hasSize(9);
    }

    @Test
    void whatIsReadFromAMangledFileCanBeWrittenAndReadAgain() throws IOException {
        Random random = new Random(13);
        int damaged = 0;
        for (int round = 0; round < 3000; round++) {
            byte[] mangled = format1.getBytes(UTF_8);
            for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
                int value = random.nextBoolean() ? random.nextInt() : "\"\\=u \n#".charAt(random.nextInt(7));
                mangled[20 + random.nextInt(mangled.length - 20)] = (byte) value;
            }
            TextFormat.Contents read = TextFormat.read(mangled);
            byte[] written = TextFormat.write(read.values());

            assertThat(TextFormat.write(TextFormat.read(written).values())).isEqualTo(written);
            damaged += read.damage() == null ? 0 : 1;
        }
        assertThat(damaged).isGreaterThan(1000);
    }

    @Test
    void aNewerFileIsNeverOverwrittenEvenIfItComesLater() throws IOException {
        Preferences openedBefore = open(format1);
        String newer = "copra-preferences 2 packed\n{\"highScore\": 9000}";
        Preferences openedAfter = open(newer);

        assertThat(openedAfter.getProblem().orElseThrow()).contains("format 2, from a newer version");
        assertRefused(openedBefore, "format 2");
        assertRefused(openedAfter, "format 2");
        assertThat(Files.readString(file)).isEqualTo(newer);
        assertThat(folder.toFile().list()).containsOnly("game.txt", "game.txt.lock");
    }

    @Test
    void aFailedSaveKeepsItsChangesForTheNext() throws IOException {
        Path obstacle = Files.createFile(folder.resolve("settings"));
        file = obstacle.resolve("game.txt");
        Preferences preferences = open(file);
        assertRefused(preferences, "settings is in the way");

        Files.delete(obstacle);
        preferences.flush();
        assertThat(open(file).getKeys()).containsExactly("refused");
    }

    @Test
    void aFolderIsNotTakenForADamagedFile() throws IOException {
        assertRefused(open(Files.createDirectory(file)), "not a plain file");
        assertThat(folder.toFile().list()).containsOnly("game.txt");
    }

    @Test
    void aReadOnlyFolderIsReadAndLeftAsItIs() throws IOException {
        String typo = format1.replace("1200", "12OO");
        Files.writeString(file, typo);
        folder.toFile().setWritable(false, false);
        try {
            assumeFalse(Files.isWritable(folder), "this user can write anywhere");
            Preferences preferences = open(file);

            assertThat(preferences.getKeys()).hasSize(9);
            assertThat(preferences.getProblem().orElseThrow()).contains("line 5", "permission is denied");
            assertRefused(preferences, "permission is denied");
            assertThat(Files.readString(file)).isEqualTo(typo);
        } finally {
            folder.toFile().setWritable(true);
        }
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aSaveKeepsALinkAndThePermissions() throws IOException {
        Files.setPosixFilePermissions(Files.writeString(file, format1), PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link.txt"), file.getFileName());
        save(open(link), "lives", 3);

        assertThat(link).isSymbolicLink();
        assertThat(open(file).getInt("lives", 0)).isEqualTo(3);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void inAWritableFolderSavesAreMergedAndDamageIsKept(boolean onDisk) throws IOException {
        WritableFolder saves = onDisk ? Folders.writable(folder.resolve("Game")) : WritableFolder.inMemory();
        Preferences first = Preferences.open(saves, background);
        Preferences second = Preferences.open(saves.ignoringCase(), background);
        save(first, "lives", 3);
        save(second, "level", 7);
        assertThat(Preferences.open(saves, background).getKeys()).containsExactly("level", "lives");

        saves.append("preferences.txt", "int lives = three\n".getBytes(UTF_8));
        byte[] damaged = saves.read("preferences.txt", 1);
        Preferences mended = Preferences.open(saves, background);
        assertThat(mended.getInt("level", 0)).isEqualTo(7);
        assertThat(mended.getProblem().orElseThrow()).contains("preferences.txt.damaged-1");
        assertThat(saves.read("preferences.txt.damaged-1", 1)).isEqualTo(damaged);
        assertThat(Preferences.open(saves, background).getProblem()).isEmpty();
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void inAWritableFolderALinkThatLeadsOutsideIsNotFollowed() throws IOException {
        Files.writeString(file, format1);
        Path game = Files.createDirectory(folder.resolve("Game"));
        Files.createSymbolicLink(game.resolve("preferences.txt"), file);
        Preferences preferences = Preferences.open(Folders.writable(game), background);

        assertThat(preferences.getKeys()).isEmpty();
        assertThatThrownBy(() -> save(preferences, "lives", 3)).hasMessageContaining("outside");
        assertThat(file).usingCharset(UTF_8).hasContent(format1);
    }

    @Test
    void anInterruptedThreadStillSaves() {
        Preferences preferences = open(file);
        Thread.currentThread().interrupt();
        save(preferences, "lives", 3);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(open(file).getInt("lives", 0)).isEqualTo(3);
    }

    @Test
    void whatIsPastALimitIsRefusedAndChangesNothing() throws IOException {
        Preferences preferences = open(format1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> preferences.setInt("k".repeat(1025), 1))
                .withMessage("key must have a length of at most 1024, but has 1025");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> preferences.setBytes("save", new byte[Preferences.MAX_VALUE_LENGTH + 1]));
        assertWhole(preferences);

        for (int i = 0; i < 7; i++) {
            preferences.setBytes("slot" + i, new byte[Preferences.MAX_VALUE_LENGTH]);
        }
        assertRefused(preferences, "larger than 8 MB");
        assertThat(Files.readString(file)).isEqualTo(format1);
    }

    @Test
    void anOversizedFileIsKeptAside() throws IOException {
        try (RandomAccessFile huge =
                new RandomAccessFile(Files.writeString(file, format1).toFile(), "rw")) {
            huge.setLength(100 << 20);
        }
        Preferences preferences = open(file);

        assertThat(preferences.getProblem().orElseThrow()).contains("larger than 24 MB");
        assertThat(preferences.getDamagedFile().orElseThrow()).hasSize(100 << 20);
    }

    private Preferences open(Path path) {
        return Preferences.open(path, background);
    }

    private Preferences open(String text) throws IOException {
        return open(Files.writeString(file, text));
    }

    private static void save(Preferences preferences, String key, int value) {
        preferences.setInt(key, value);
        preferences.flush();
    }

    private void assertRefused(Preferences preferences, String cause) {
        assertThatThrownBy(() -> save(preferences, "refused", 1))
                .isInstanceOf(PreferencesException.class)
                .hasMessageContainingAll(file.toString(), cause);
    }

    private static void assertWhole(Preferences preferences) {
        assertThat(preferences.getProblem()).isEmpty();
        assertThat(preferences.getKeys()).hasSize(10);
        assertThat(preferences.getString("", "missing")).isEmpty();
        assertThat(preferences.getString("a = \"b\"\n# c", "")).isEqualTo("one\r\ntwo\t\\ \0 \uD800 \uFFFD");
        assertThat(preferences.getInt("highScore", 0)).isEqualTo(1200);
        assertThat(preferences.getDouble("level.best", 0)).isEqualTo(0.1);
        assertThat(preferences.getFloat("nan", 0)).isNaN();
        assertThat(preferences.getString("name", "")).isEqualTo("Zoë 定时器 🎮");
        assertThat(preferences.getBytes("save", new byte[0])).containsExactly(0, 1, -2, -1);
        assertThat(preferences.getLong("seed", 0)).isEqualTo(Long.MIN_VALUE);
        assertThat(preferences.getBoolean("sound/muted", false)).isTrue();
        assertThat(preferences.getFloat("volume", 0)).isEqualTo(0.8f);
    }

    private static String randomText(Random random) {
        String awkward = "\"\\=# \t\r\nu\0\u0085\u2028\uFEFF\uFFFD\uD83C\uDFAEend";
        StringBuilder text = new StringBuilder();
        for (int length = random.nextInt(8); length > 0; length--) {
            text.append(
                    random.nextBoolean() ? (char) random.nextInt() : awkward.charAt(random.nextInt(awkward.length())));
        }
        return text.toString();
    }
}
