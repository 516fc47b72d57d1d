package org.copra2d.format.bmfont;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.copra2d.format.bmfont.BitmapFontFile.Glyph;
import org.copra2d.format.bmfont.BitmapFontFile.Kerning;

/** Reads version 3 of BMFont's binary form: little-endian blocks, each with a byte for its type and four for its size. */
final class BinaryBmFont {
    private static final int VERSION = 3;
    private static final int BLOCK_HEADER = 5;
    private static final int INFO = 1;
    private static final int COMMON = 2;
    private static final int PAGES = 3;
    private static final int GLYPHS = 4;
    private static final int KERNINGS = 5;
    private static final int MAX_NAME = 4096;

    private BinaryBmFont() {}

    static boolean begins(byte[] file) {
        return file.length >= 3 && file[0] == 'B' && file[1] == 'M' && file[2] == 'F';
    }

    static BitmapFontFile parse(byte[] file) throws IOException {
        if (file.length <= 3) {
            throw truncated(file);
        }
        if (file[3] != VERSION) {
            throw new IOException("a binary BMFont of version " + (file[3] & 255) + "; only version 3 is supported");
        }
        BmFontBuilder font = new BmFontBuilder();
        ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).position(4);
        while (in.hasRemaining()) {
            if (in.remaining() < BLOCK_HEADER) {
                throw truncated(file);
            }
            int type = in.get() & 255;
            int length = in.getInt();
            if (length < 0 || length > in.remaining()) {
                throw truncated(file);
            }
            try {
                readBlock(type, in.slice(in.position(), length).order(ByteOrder.LITTLE_ENDIAN), font);
            } catch (BufferUnderflowException cut) {
                throw new IOException("the font is damaged: block " + type + " ends in the middle of an entry", cut);
            }
            in.position(in.position() + length);
        }
        return font.build();
    }

    private static void readBlock(int type, ByteBuffer block, BmFontBuilder font) throws IOException {
        switch (type) {
            case INFO -> {
                font.setSize(block.getShort());
                // The style, the padding and the spacing, which are all in the glyphs.
                block.get(new byte[11]);
                font.setOutline(block.get() & 255);
            }
            case COMMON -> {
                int lineHeight = block.getChar();
                int base = block.getShort();
                // The size and number of the pages, which the pages themselves tell.
                block.get(new byte[6]);
                // The one flag here is bit 7, which the format's writers count from either end.
                font.setLines(lineHeight, base, (block.get() & 0x81) != 0);
                font.setChannels(block.get(), block.get(), block.get(), block.get());
            }
            case PAGES -> {
                for (int id = 0; block.hasRemaining(); id++) {
                    font.addPage(id, readName(block));
                }
            }
            case GLYPHS -> {
                while (block.hasRemaining()) {
                    font.addGlyph(readGlyph(block));
                }
            }
            case KERNINGS -> {
                while (block.hasRemaining()) {
                    font.addKerning(new Kerning(block.getInt(), block.getInt(), block.getShort()));
                }
            }
            default -> throw new IOException("the font is damaged: it has a block of the unknown type " + type);
        }
    }

    private static Glyph readGlyph(ByteBuffer block) {
        // The page is the low byte of the last pair, whose high byte lists the glyph's colour channels.
        return new Glyph(
                block.getInt(),
                block.getChar(),
                block.getChar(),
                block.getChar(),
                block.getChar(),
                block.getShort(),
                block.getShort(),
                block.getShort(),
                block.getChar() & 255);
    }

    private static String readName(ByteBuffer block) throws IOException {
        byte[] name = new byte[MAX_NAME];
        int length = 0;
        for (byte next = block.get(); next != 0; next = block.get()) {
            if (length == MAX_NAME) {
                throw new IOException("a page's name is too long: the limit is " + MAX_NAME + " bytes");
            }
            name[length++] = next;
        }
        return new String(name, 0, length, StandardCharsets.UTF_8);
    }

    private static IOException truncated(byte[] file) {
        return new IOException("the font is truncated: it ends after " + file.length + " bytes");
    }
}
