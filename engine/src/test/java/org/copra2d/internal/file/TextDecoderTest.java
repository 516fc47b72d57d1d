package org.copra2d.internal.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextDecoderTest {
    @Test
    void everyWayToSaveATextGivesTheSameText() {
        String text = "name=\"定时器 é 😀\"\nsize=1\n";
        for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
            for (String mark : List.of("", "\uFEFF", "\uFEFF\uFEFF")) {
                for (String lineEnd : List.of("\n", "\r\n", "\r")) {
                    assertThat(TextDecoder.decode((mark + text.replace("\n", lineEnd)).getBytes(charset)))
                            .isEqualTo(text);
                }
            }
        }
    }

    @Test
    void aStrayByteKeepsTheQuoteAfterIt() {
        assertThat(TextDecoder.decode("face=\"café\" é".getBytes(ISO_8859_1))).isEqualTo("face=\"café\" é");
        assertThat(TextDecoder.decode(new byte[0])).isEmpty();
    }

    @Test
    void aDeclaredEncodingCountsOnlyIfTheBytesAreNotUtf8() {
        String text = "<?xml version=\"1.0\" encoding=\"GBK\"?><key>飞机.png</key>";
        assertThat(TextDecoder.decode(text.getBytes(Charset.forName("GBK")))).isEqualTo(text);
        assertThat(TextDecoder.decode(text.getBytes(UTF_8))).isEqualTo(text);
    }
}
