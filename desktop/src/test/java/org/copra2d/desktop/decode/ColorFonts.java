package org.copra2d.desktop.decode;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.copra2d.render.Image;

/** Tiny fonts whose one character, {@link #TARGET}, is in colour. */
public final class ColorFonts {
    public static final String TARGET = "🎯";

    private ColorFonts() {}

    /** A white square on a red one, as layers. */
    public static byte[] layers() throws IOException {
        try (InputStream in = ColorFonts.class.getResourceAsStream("layers.ttf")) {
            return in.readAllBytes();
        }
    }

    /** No outlines, and a picture an em across that is red above green, in the form that Noto Color Emoji has. */
    public static byte[] pictures() throws IOException {
        Image image = new Image(100, 100);
        Arrays.fill(image.getPixels(), 0, 5000, 0xFFFF0000);
        Arrays.fill(image.getPixels(), 5000, 10_000, 0xFF00FF00);
        byte[] png = image.toPng();
        ByteBuffer data = ByteBuffer.allocate(13 + png.length).putInt(3 << 16);
        data.put(new byte[] {100, 100, 0, 88, 100}).putInt(png.length).put(png);
        ByteBuffer index = ByteBuffer.allocate(80).putInt(3 << 16).putInt(1);
        index.putInt(56).putInt(24).putInt(1).putInt(0).put(new byte[] {88, -12, 100});
        index.position(48).putInt(0x00010001).put(new byte[] {100, 100, 32, 1});
        index.putInt(0x00010001).putInt(8).putInt(0x00010011).putInt(4);
        index.putInt(0).putInt(9 + png.length);
        Map<String, byte[]> tables = tablesOf(layers());
        Arrays.asList("glyf", "loca", "COLR", "CPAL").forEach(tables::remove);
        tables.put("CBDT", data.array());
        tables.put("CBLC", index.array());
        return fontOf(tables);
    }

    /** A blank glyph that only a table of COLR version 1 paints. */
    public static byte[] painted() throws IOException {
        ByteBuffer paints = ByteBuffer.allocate(44).putShort(0, (short) 1).putInt(14, 34);
        Map<String, byte[]> tables = tablesOf(layers());
        tables.put("COLR", paints.putInt(34, 1).putShort(38, (short) 1).array());
        return fontOf(tables);
    }

    private static Map<String, byte[]> tablesOf(byte[] font) {
        ByteBuffer bytes = ByteBuffer.wrap(font);
        Map<String, byte[]> tables = new TreeMap<>();
        for (int entry = 12; entry < 12 + 16 * bytes.getShort(4); entry += 16) {
            int start = bytes.getInt(entry + 8);
            tables.put(
                    new String(font, entry, 4, StandardCharsets.US_ASCII),
                    Arrays.copyOfRange(font, start, start + bytes.getInt(entry + 12)));
        }
        return tables;
    }

    private static byte[] fontOf(Map<String, byte[]> tables) {
        ByteBuffer font = ByteBuffer.allocate(1 << 16).putInt(1 << 16).putShort((short) tables.size());
        font.position(12);
        int end = 12 + 16 * tables.size();
        for (Map.Entry<String, byte[]> table : tables.entrySet()) {
            byte[] content = table.getValue();
            font.put(table.getKey().getBytes(StandardCharsets.US_ASCII)).putInt(0);
            font.putInt(end).putInt(content.length).put(end, content);
            end += (content.length + 3) & ~3;
        }
        return Arrays.copyOf(font.array(), end);
    }
}
