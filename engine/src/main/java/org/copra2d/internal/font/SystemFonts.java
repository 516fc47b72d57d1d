package org.copra2d.internal.font;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds an installed font that has a character. The answer is the first such font in a fixed order, so it does not
 * depend on what was asked before. Any thread may ask.
 *
 * <p>Nothing is read until the first question. Then the folders are listed once, and of each font in turn only the
 * character map is read, until one has the character. That font alone is read whole, and is kept. A font that cannot
 * be read is passed over from then on.
 */
final class SystemFonts {
    static final SystemFonts INSTALLED = new SystemFonts(
            FontFolders.of(System.getProperty("os.name", ""), System.getProperty("user.home", ""), System.getenv()));

    private static final int MAX_FILE_BYTES = 128 << 20;
    private static final int MAX_MAP_BYTES = 4 << 20;

    private final List<String> folders;
    private final BitSet inNoFont = new BitSet();
    private @Nullable List<Candidate> candidates;

    SystemFonts(List<String> folders) {
        this.folders = folders;
    }

    synchronized @Nullable TrueTypeFont find(int character) {
        if (inNoFont.get(character)) {
            return null;
        }
        if (candidates == null) {
            candidates = FontFolders.list(folders).stream().map(Candidate::new).toList();
        }
        for (Candidate candidate : candidates) {
            TrueTypeFont font = candidate.fontWith(character);
            if (font != null) {
                return font;
            }
        }
        inNoFont.set(character);
        return null;
    }

    private static final class Candidate {
        private final Path path;
        private @Nullable CharacterMap characters;
        private @Nullable TrueTypeFont font;
        private boolean unusable;

        Candidate(Path path) {
            this.path = path;
        }

        @Nullable
        TrueTypeFont fontWith(int character) {
            try {
                if (font == null && !unusable && characters().glyphOf(character) != Typeface.MISSING) {
                    try (RandomAccessFile file = open()) {
                        font = new TrueTypeFont(path.toString(), read(file, 0, MAX_FILE_BYTES));
                    }
                }
            } catch (IOException unreadable) {
                unusable = true;
            }
            return font != null && font.hasGlyph(character) ? font : null;
        }

        private CharacterMap characters() throws IOException {
            if (characters == null) {
                try (RandomAccessFile file = open()) {
                    Map<String, TableDirectory.Place> tables = TableDirectory.read(
                            (offset, length) -> new Table(read(file, offset, length)), file.length());
                    TableDirectory.Place map = tables.get("cmap");
                    if (map == null || map.length() > MAX_MAP_BYTES || file.length() > MAX_FILE_BYTES) {
                        throw new IOException("the font has no character map, or is too large");
                    }
                    characters = CharacterMap.read(new Table(read(file, map.offset(), map.length())));
                }
            }
            return characters;
        }

        /** Not a channel, which an interrupt would close, so that a sound font would pass for a broken one. */
        private RandomAccessFile open() throws IOException {
            return new RandomAccessFile(path.toFile(), "r");
        }

        private static byte[] read(RandomAccessFile file, long offset, long most) throws IOException {
            byte[] bytes = new byte[(int) Math.max(0, Math.min(most, file.length() - offset))];
            file.seek(offset);
            file.readFully(bytes);
            return bytes;
        }
    }
}
