package org.copra2d.format.plist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PlistTest {
    @Test
    void whatIsWrittenIsReadBackEvenAfterAByteOrderMark() throws IOException {
        Object value = Map.of("a<b", List.of("]]></string>&é", 7, 1L << 40, 0.5, true), "empty", Map.of());
        assertThat(Plist.parse(("\uFEFF" + Plist.toXml(value)).getBytes(UTF_8))).isEqualTo(value);
    }

    @Test
    void whatIsNoPlainValueIsNotWritten() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Plist.toXml(List.of(new StringBuilder("odd"))))
                .withMessageContaining("odd");
    }

    @Test
    void anotherKindOfFileIsNamed() {
        assertThatIOException().isThrownBy(() -> Plist.parse("bplist00")).withMessageContaining("binary");
        assertThatIOException().isThrownBy(() -> Plist.parse("")).withMessage("not an XML property list");
    }
}
