package org.copra2d.lua.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyMarkerTest {
    @Test
    void storedKeysAreMarkedAndAllElseIsKept() {
        String source = "a[b[c]], d[e]\r\n= { [f(\"]\")] = g[h] }, 'caf\u00e9' a[ [=[]]]=] ] = a[i] == 1";
        assertThat(new String(KeyMarker.mark(source.getBytes(ISO_8859_1)), ISO_8859_1).replace("COPRA_KEYS", "K"))
                .isEqualTo("local K = ~''; a[K[b[c]]], d[K[e]]\r\n= { [K[f(\"]\")]] = g[h] }, 'caf\u00e9'"
                        + " a[K[ [=[]]]=] ]] = a[i] == 1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a[1], a['b'], a[\"c\"], a[#a + 1], a[y * map.width + x] = 1",
                "-- a[b] = 1",
                "--[==[ ]] \n a[b] = 1 ]==]",
                "text = [[a[b] = 1]]",
                "text = 'it\\'s a[b] = 1' .. \"\\\\\" .. \"\\\n a[b] = 1\""
            })
    void plainKeysCommentsAndStringsNeedNoMark(String source) {
        assertThat(KeyMarker.mark(source.getBytes(ISO_8859_1))).isNull();
    }

    @Test
    void longStringsAndKeysAreRead() {
        String source = "a = '" + "\\n[".repeat(100_000) + "' a[" + "1+".repeat(100_000) + "1] = 1";
        assertThat(KeyMarker.mark(source.getBytes(ISO_8859_1))).isNull();
    }
}
