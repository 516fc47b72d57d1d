package org.copra2d.format.bmfont;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.copra2d.format.bmfont.BitmapFontFile.Glyph;
import org.copra2d.format.bmfont.BitmapFontFile.Kerning;

/** One font of two pages of 32 by 16 pixels, in each of BMFont's forms, with the oddities that exporters leave. */
public final class SampleBmFont {
    static final List<Glyph> GLYPHS = List.of(
            new Glyph(' ', 0, 0, 0, 0, 0, 9, 4, 0),
            new Glyph('"', 20, 0, 3, 2, 1, 0, 5, 0),
            new Glyph('A', 0, 0, 8, 9, 0, 0, 9, 0),
            new Glyph('V', 10, 1, 8, 10, -1, 1, 8, 0),
            new Glyph('定', 20, 4, 12, 12, 1, -1, 13, 1));
    static final List<Kerning> KERNINGS = List.of(new Kerning('A', 'V', -2), new Kerning('V', '定', 1));

    /** Declares one glyph too few. */
    public static final String TEXT = """
            info face="A size=3 face" size=-11 bold=0 charset="" unicode=1 padding=0,0,0,0 spacing=1,1
            common lineHeight=14 base=9 scaleW=32 scaleH=16 pages=2 packed=0
            page id=0 file="page 0.png"
            page id=1 file="page 1.png"
            chars count=4
            char id=32    x=0  y=0 width=0  height=0  xoffset=0  yoffset=9  xadvance=4  page=0 chnl=0 letter="space"
            char id=34    x=20 y=0 width=3  height=2  xoffset=1  yoffset=0  xadvance=5  page=0 chnl=0 letter=\"""
            char id=65    x=0  y=0 width=8  height=9  xoffset=0  yoffset=0  xadvance=9  page=0 chnl=0 letter="A"
            char id=86    x=10 y=1 width=8  height=10 xoffset=-1 yoffset=1  xadvance=8  page=0 chnl=0 letter="V"
            char id=23450 x=20 y=4 width=12 height=12 xoffset=1  yoffset=-1 xadvance=13 page=1 chnl=0 letter="定"
            kernings count=2
            kerning first=65 second=86 amount=-2
            kerning first=86 second=23450 amount=1
            """;

    static final String XML = """
            <?xml version="1.0" encoding="UTF-8"?>
            <font>
              <info face="A &amp; B" size="11"/>
              <common lineHeight="14" base="9" scaleW="32" scaleH="16" pages="2" packed="0"/>
              <pages><page id="1" file="page 1.png"/><page id="0" file='page 0.png'/></pages>
              <chars count="5">
                <char id="32" x="0" y="0" width="0" height="0" xoffset="0" yoffset="9" xadvance="4" letter="<"/>
                <char id="34" x="20" y="0" width="3" height="2" xoffset="1" yoffset="0" xadvance="5" letter=\"""/>
                <char id="65" x="0" y="0" width="8" height="9" xoffset="0" yoffset="0" xadvance="9" letter="&"/>
                <char id="86" x="10" y="1" width="8" height="10" xoffset="-1" yoffset="1" xadvance="8.0" page="0"/>
                <char id="23450" x="20" y="4" width="12" height="12" xoffset="1" yoffset="-1" xadvance="13" page="1"/>
              </chars>
              <kernings count="2">
                <kerning first="65" second="86" amount="-2"/>
                <kerning first="86" second="23450" amount="1"/>
              </kernings>
            </font>
            """;

    private SampleBmFont() {}

    static byte[] binary() {
        ByteBuffer out = ByteBuffer.allocate(256).order(ByteOrder.LITTLE_ENDIAN);
        out.put("BMF\3".getBytes(StandardCharsets.US_ASCII));
        out.put((byte) 1).putInt(16).putShort((short) -11).put(new byte[12]).putShort((short) 'F');
        shorts(out.put((byte) 2).putInt(15), 14, 9, 32, 16, 2).put(new byte[5]);
        out.put((byte) 3).putInt(22).put("page 0.png\0page 1.png\0".getBytes(StandardCharsets.US_ASCII));
        out.put((byte) 4).putInt(20 * GLYPHS.size());
        for (Glyph glyph : GLYPHS) {
            shorts(out.putInt(glyph.codePoint()), glyph.x(), glyph.y(), glyph.width(), glyph.height());
            shorts(out, glyph.xOffset(), glyph.yOffset(), glyph.xAdvance());
            out.put((byte) glyph.page()).put((byte) 15);
        }
        out.put((byte) 5).putInt(10 * KERNINGS.size());
        KERNINGS.forEach(pair -> shorts(out.putInt(pair.first()).putInt(pair.second()), pair.amount()));
        return Arrays.copyOf(out.array(), out.position());
    }

    private static ByteBuffer shorts(ByteBuffer out, int... values) {
        Arrays.stream(values).forEach(value -> out.putShort((short) value));
        return out;
    }
}
