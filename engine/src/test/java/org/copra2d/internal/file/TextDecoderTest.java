package org.copra2d.internal.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextDecoderTest {
    @Test
    void everyWayToSaveATextGivesTheSameText() throws IOException {
        for (String text : List.of("name=\"定时器 é 😀\"\nsize=1\n", "<?xml version='1.0' encoding='UTF-8'?>\n<é/>")) {
            assertThat(TextDecoder.decodeStrictly(text.getBytes(UTF_8))).isEqualTo(text);
            for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
                for (String mark : List.of("\uFEFF", "\uFEFF\uFEFF")) {
                    for (String lineEnd : List.of("\n", "\r\n", "\r")) {
                        assertThat(TextDecoder.decodeStrictly((mark + text.replace("\n", lineEnd)).getBytes(charset)))
                                .isEqualTo(text);
                    }
                }
            }
        }
    }

    @Test
    void aStrayByteKeepsTheQuoteAfterIt() throws IOException {
        assertThat(TextDecoder.decode("face=\"café\" é".getBytes(ISO_8859_1))).isEqualTo("face=\"caf\uFFFD\" \uFFFD");
        assertThat(TextDecoder.decode(new byte[0])).isEmpty();
    }

    @Test
    void aDeclaredEncodingCounts() throws IOException {
        String text = "<?xml version=\"1.0\" encoding=\"GBK\"?><key>飞机.png</key>";
        assertThat(TextDecoder.decodeStrictly(text.getBytes(Charset.forName("GBK"))))
                .isEqualTo(text);
    }

    @Test
    void aFileThatWasConvertedToUtf8IsReadSoWhateverItDeclares() throws IOException {
        for (String declared : List.of("ISO-8859-1", "windows-1252", "GBK", "Shift_JIS", "utf-16", "US-ASCII", "x")) {
            String text = "<?xml version=\"1.0\" encoding=\"" + declared + "\"?><key>飞机 é.png</key>";
            assertThat(TextDecoder.decodeStrictly(text.getBytes(UTF_8))).isEqualTo(text);
        }
    }

    @Test
    void anEncodingThatNothingNamesIsRefusedAndNotGuessed() throws IOException {
        for (Charset charset : List.of(ISO_8859_1, UTF_16LE, UTF_16BE)) {
            assertThatIOException()
                    .isThrownBy(() -> TextDecoder.decodeStrictly("Größe 12".getBytes(charset)))
                    .withMessageContaining("not UTF-8");
        }
        assertThat(TextDecoder.decodeStrictly("\uFFFD".getBytes(UTF_8))).isEqualTo("\uFFFD");
    }
}
