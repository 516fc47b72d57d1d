package org.copra2d.internal.font;

import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.copra2d.internal.file.FontFile;
import org.copra2d.internal.jvm.FontFolders;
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
    /** Shared by the whole JVM and not asked of a platform, since a label measures itself before it has a Director. */
    static final SystemFonts INSTALLED = new SystemFonts(FontFolders::installed);

    private static final int MAX_FILE_BYTES = 128 << 20;
    private static final int MAX_MAP_BYTES = 4 << 20;

    private final Supplier<List<FontFile>> files;
    private final BitSet inNoFont = new BitSet();
    private @Nullable List<Candidate> candidates;

    SystemFonts(Supplier<List<FontFile>> files) {
        this.files = files;
    }

    /** Tries the fonts that have colours before the others for an emoji, and after them for any other character. */
    synchronized @Nullable TrueTypeFont find(int character, boolean emoji) {
        if (inNoFont.get(character)) {
            return null;
        }
        if (candidates == null) {
            candidates = files.get().stream().map(Candidate::new).toList();
        }
        TrueTypeFont preferred = firstWith(character, emoji, candidates);
        TrueTypeFont font = preferred != null ? preferred : firstWith(character, !emoji, candidates);
        inNoFont.set(character, font == null);
        return font;
    }

    private static @Nullable TrueTypeFont firstWith(int character, boolean colored, List<Candidate> candidates) {
        for (int i = 0; i < candidates.size(); i++) {
            TrueTypeFont font = candidates.get(i).fontWith(character, colored);
            if (font != null) {
                return font;
            }
        }
        return null;
    }

    private static final class Candidate {
        private final FontFile file;
        private @Nullable Map<String, TableDirectory.Place> places;
        private @Nullable CharacterMap characters;
        private @Nullable TrueTypeFont font;
        private boolean unusable;

        Candidate(FontFile file) {
            this.file = file;
        }

        @Nullable
        TrueTypeFont fontWith(int character, boolean colored) {
            try {
                if (unusable || ColorTables.hasColor(places().keySet()) != colored) {
                    return null;
                }
                if (font == null && characters().glyphOf(character) != Typeface.MISSING) {
                    font = new TrueTypeFont(file.name(), file.read(0, MAX_FILE_BYTES));
                }
            } catch (IOException unreadable) {
                unusable = true;
            }
            return font != null && font.hasGlyph(character) ? font : null;
        }

        private Map<String, TableDirectory.Place> places() throws IOException {
            if (places == null) {
                places = TableDirectory.read(this::table, file.size());
            }
            return places;
        }

        private CharacterMap characters() throws IOException {
            if (characters == null) {
                TableDirectory.Place map = places().get("cmap");
                if (map == null || map.length() > MAX_MAP_BYTES || file.size() > MAX_FILE_BYTES) {
                    throw new IOException("the font has no character map, or is too large");
                }
                characters = CharacterMap.read(table(map.offset(), map.length()));
            }
            return characters;
        }

        private Table table(long offset, long length) throws IOException {
            return new Table(file.read(offset, length));
        }
    }
}
