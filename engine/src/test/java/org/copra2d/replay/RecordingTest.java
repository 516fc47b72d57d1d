package org.copra2d.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.entry;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.copra2d.file.WritableFolder;
import org.copra2d.input.InputEvent;
import org.copra2d.jvm.Folders;
import org.copra2d.prefs.Preferences;
import org.copra2d.scene.Director;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingTest {
    private static final int FIRST_BLOCK = Format.preamble().length;

    private Path file;
    private byte[] whole;

    @BeforeEach
    void copyTheFixture(@TempDir Path folder) throws IOException {
        file = folder.resolve("a.replay");
        try (InputStream in = getClass().getResourceAsStream("format-1.replay")) {
            whole = in.readAllBytes();
        }
        Files.write(file, whole);
    }

    /** Players keep their recordings, so if this fails, mend the engine and never the file. */
    @Test
    void aFileOfFormatOneOpensWholeAndVerifies() {
        Recording recording = Recording.open(file);
        assertThat(recording.isTruncated()).isFalse();
        assertThat(recording.getSeed()).isEqualTo(-42);
        assertThat(recording.getSize()).isEqualTo(FakeWindow.SIZE);
        assertThat(recording.getNotes()).containsExactly(entry("level", "première"), entry("mode", ""));
        assertThat(recording.getFrameCount()).isEqualTo(240);

        Director director = Director.headless(FakeWindow.SIZE);
        Replay replay = Replay.start(director, recording);
        Game game = new Game(director);
        replay.playToEnd();

        assertThat(game.heard).containsSequence(Game.EVERY_EVENT);
        assertThat(game.state()).isEqualTo("score 14, hero at 190.50099, 5 nodes");
    }

    /** As with format 1, never make this file again. */
    @Test
    void aFileOfFormatTwoOpensWholeAndVerifiesWithItsSavedValues() throws IOException {
        Recording recording = fixture(2);
        Director director = Director.headless(FakeWindow.SIZE);
        Replay replay = Replay.start(director, recording);
        List<Object> read = readEverySource(director);
        Game game = new Game(director);
        replay.playToEnd();

        assertThat(recording.isTruncated()).isFalse();
        assertThat(recording.getFormat()).isEqualTo(2);
        assertThat(game.heard).containsSequence(Game.EVERY_EVENT);
        assertThat(game.state()).isEqualTo("score 14, hero at 190.50099, 5 nodes");
        assertThat(read)
                .hasToString("[[b, d, f, i, s], true, true, 0.5, 1.5, -3, é, null, FILE, [slot], saved, true,"
                        + " there is no such file or folder, 1700000000, 1700000001, 1700000002, 1700000003]");
    }

    @Test
    void theFixtureHoldsEveryKindOfEvent() {
        assertThat(Game.EVERY_EVENT.stream().<Class<?>>map(Object::getClass).toList())
                .containsAll(kindsOf(InputEvent.class).toList());
    }

    @Test
    void aFileCutAnywhereGivesTheFramesThatAreWhole() throws IOException {
        List<Long> counts = new ArrayList<>();
        for (int length = 1; length < whole.length; length++) {
            Files.write(file, Arrays.copyOf(whole, length));
            try {
                Recording recording = Recording.open(file);
                assertThat(recording.isTruncated()).isTrue();
                counts.add(recording.getFrameCount());
            } catch (RecordingException refused) {
                assertThat(refused).hasMessage(file + ": it is truncated before its first frame");
                assertThat(counts).isEmpty();
            }
        }
        assertThat(counts).isSorted().startsWith(0L);
        assertThat(counts.get(counts.size() - 1)).isGreaterThan(180);

        Director director = Director.headless(FakeWindow.SIZE);
        Replay replay = Replay.start(director, Recording.open(file));
        new Game(director);
        replay.playToEnd();
        assertThat(replay.getFramesPlayed()).isEqualTo(counts.get(counts.size() - 1));
    }

    @Test
    void aChangedBitAnywhereAfterTheSignatureIsCalledDamage() {
        Random random = new Random(1);
        for (int at = Format.SIGNATURE.length(); at < whole.length; at++) {
            byte[] changed = whole.clone();
            changed[at] ^= (byte) (1 << random.nextInt(8));
            assertRefused(changed, "it is damaged");
        }
    }

    @Test
    void eachKindOfWrongFileIsNamed() throws IOException {
        assertRefused(new byte[0], "it is empty");
        assertRefused("<html>".getBytes(ISO_8859_1), "it is not a Copra recording");
        assertRefused(Arrays.copyOf(whole, whole.length + 3), "it is damaged: there are bytes after its end");
        assertRefused(
                new String(whole, ISO_8859_1).replace("\r\n", "\n").getBytes(ISO_8859_1),
                "it is damaged at its start, as by being copied or saved as text");
        assertRefused(
                ByteBuffer.wrap(whole.clone())
                        .put(FIRST_BLOCK - 2, new byte[] {3, (byte) 252})
                        .array(),
                "it is from a newer release of Copra: it has format 3, and this one reads up to 2");

        assertThatThrownBy(() -> Recording.open(file.getParent())).hasMessageContaining("a folder or a device");
        Files.delete(file);
        assertThatThrownBy(() -> Recording.open(file))
                .hasMessage(file + ": it cannot be read: there is no such file or folder");
    }

    @Test
    void aLostBlockIsDamage() {
        int second = afterBlock(FIRST_BLOCK);
        int third = afterBlock(second);
        byte[] shorter = Arrays.copyOf(whole, whole.length - (third - second));
        System.arraycopy(whole, third, shorter, second, whole.length - third);

        assertRefused(shorter, "it is damaged: the block at byte " + second + " fails its check");
    }

    @Test
    void sizesPastTheLimitsAreRefused() throws IOException {
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(Format.MAX_FILE_BYTES + 1L);
        }
        assertThatThrownBy(() -> Recording.open(file)).hasMessageContaining("too large: 268435457 bytes");

        assertEntriesRefused(out -> out.u8(19).unsigned(Integer.MAX_VALUE), "the limit is 100000");
        assertEntriesRefused(out -> out.u8(Format.FRAME_DOUBLE).f64(Double.NaN), "a frame lasts NaN s");
        assertEntriesRefused(out -> out.u8(Format.FRAME_DOUBLE).f64(3e9).u8(Format.FRAME_SAME), "within 100 years");
        assertEntriesRefused(out -> out.u8(16).unsigned(0).text("F99"), "a Key that this release does not have");
        assertEntriesRefused(out -> Stream.generate(() -> 34).limit(1_000_001).forEach(out::u8), "1000000 events");
    }

    /** The blocks are sealed again, since random damage would otherwise never get past their CRCs. */
    @Test
    void scrambledEntriesAreRefusedOrPlayed() throws IOException {
        Files.write(file, Folders.onClassPath("org/copra2d/replay").read("format-2.replay", 1));
        ByteBuffer entries = RecordingFile.read(file).entries();
        int opened = 0;
        for (int seed = 0; seed < 1000; seed++) {
            Random random = new Random(seed);
            byte[] bytes = new byte[seed % 4 == 0 ? entries.limit() : 1 + random.nextInt(entries.limit())];
            entries.get(0, bytes);
            for (int changes = 1 + random.nextInt(4); changes > 0; changes--) {
                bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(random.nextBoolean() ? 36 : 256);
            }
            seal(new Encoder().bytes(bytes, bytes.length));
            try {
                Recording recording = Recording.open(file);
                opened++;
                Director director = Director.headless(recording.getSize());
                Replay replay = Replay.start(director, recording);
                new Game(director);
                replay.playToEnd();
            } catch (RecordingException | DivergenceException refused) {
                assertThat(refused).as("seed " + seed).hasMessageStartingWith(file + ": ");
            }
        }
        assertThat(opened).isBetween(20, 980);
    }

    private static List<Object> readEverySource(Director director) throws IOException {
        WritableFolder folder = director.getWritableFolder("Game");
        Preferences prefs = Preferences.open(folder);
        List<Object> read = new ArrayList<>(List.of(prefs.getKeys(), prefs.contains("b")));
        Stream.of("b", "d", "f", "i", "s", "missing").forEach(key -> read.add(prefs.get(key)));
        read.add(folder.kind("slots/slot"));
        read.add(folder.list("slots"));
        read.add(folder.at("slots/slot").readText(1));
        read.add(folder.delete("slots/slot"));
        read.add(catchThrowable(() -> folder.size("missing")).getMessage());
        director.getScheduler().every(1, dt -> read.add(director.getOutside().readLong("clock", () -> 0)));
        return read;
    }

    static Recording fixture(int format) throws IOException {
        return Recording.open(Folders.onClassPath("org/copra2d/replay").at("format-" + format + ".replay"));
    }

    private static Stream<Class<?>> kindsOf(Class<?> type) {
        return type.isSealed()
                ? Stream.of(type.getPermittedSubclasses()).flatMap(RecordingTest::kindsOf)
                : Stream.of(type);
    }

    private int afterBlock(int start) {
        return start + Format.BLOCK_HEAD + ByteBuffer.wrap(whole).getInt(start) + Format.BLOCK_TAIL;
    }

    private void seal(Encoder entries) throws IOException {
        new BlockWriter(Files.newOutputStream(file), Format.MAX_FILE_BYTES, entries, false).close();
    }

    private void assertEntriesRefused(Consumer<Encoder> entries, String problem) throws IOException {
        Encoder out = new Encoder();
        new Header(1, FakeWindow.SIZE, Map.of(), null).write(out);
        entries.accept(out);
        seal(out);
        assertThatThrownBy(() -> Recording.open(file)).hasMessageContainingAll("it is damaged", problem);
    }

    private void assertRefused(byte[] bytes, String problem) {
        assertThatThrownBy(() -> Recording.open(Files.write(file, bytes)))
                .isInstanceOf(RecordingException.class)
                .hasMessageStartingWith(file + ": " + problem);
    }
}
