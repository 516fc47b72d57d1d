package org.copra2d.launcher.view;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.copra2d.asset.AssetFile;
import org.copra2d.asset.AssetType;
import org.copra2d.asset.Assets;

/** A kind of file that can be viewed. Its methods throw an {@code AssetException} for a file that is bad. */
interface Subject {
    /** Returns a line for each frame, glyph, layer or object, and others that start with {@code #}. */
    List<String> list(Assets assets, String file);

    /** Loads the file with its textures. */
    Display exhibit(Assets assets, String file);

    /** Tells the kind by the first bytes and then by the extension, so that a damaged file gets its own reader's word. */
    static Subject of(Assets assets, String file) {
        return assets.load(AssetType.of("file", Subject::recognize), file);
    }

    private static Subject recognize(AssetFile file) throws IOException {
        String raw;
        try (InputStream in = file.open()) {
            raw = new String(in.readNBytes(2048), ISO_8859_1);
        }
        if (Pattern.compile("\0\1\0\0|OTTO|true|ttcf|wOF").matcher(raw).lookingAt()) {
            return new TrueTypeSubject();
        }
        String name = file.name().toLowerCase(Locale.ROOT);
        // A map may be larger than other text, so it is known by its start if its name does not say.
        if (name.matches("(?s).*\\.(tm|ts|t)[xj]")
                || Pattern.compile("<map\\s|\"(infinite|tilewidth)\"\\s*:")
                        .matcher(raw)
                        .find()) {
            return new MapSubject();
        }
        String text = file.lenientText().strip();
        if (raw.startsWith("BMF")
                || Pattern.compile("^(info|common)\\s|<font\\b").matcher(text).find()) {
            return new BitmapFontSubject();
        }
        if (ParticleSubject.recognizes(text)) {
            return new ParticleSubject();
        }
        if (text.contains("<plist") || text.contains("\"frames\"")) {
            return new SheetSubject();
        }
        if (text.contains("\"tilewidth\"") || text.contains("<map ")) {
            return new MapSubject();
        }
        if (name.endsWith(".fnt")) {
            return new BitmapFontSubject();
        }
        return name.endsWith(".ttf") || name.endsWith(".otf") || name.endsWith(".ttc")
                ? new TrueTypeSubject()
                : new SheetSubject();
    }
}
