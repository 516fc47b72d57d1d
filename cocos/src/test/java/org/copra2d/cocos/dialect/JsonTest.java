package org.copra2d.cocos.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class JsonTest extends DialectRig {
    @Test
    void dataComesBackAsItWas() throws IOException {
        assertThat(run("""
                local text = json.encode({ name = 'a"\\n\\1é', list = { 4 / 2, 0.5, true }, time = 1700000000000123, [3] = {} })
                print(text, require("json") == json, json.encode(json.decode(text)) == text)"""))
                .isEqualTo("{\"3\":[],\"list\":[2,0.5,true],\"name\":\"a\\\"\\n\\u0001é\",\"time\":1700000000000123}"
                        + " true true");
    }

    @Test
    void stringsKeepTheirBytesAndEscapesBecomeUtf8() throws IOException {
        assertThat(run("""
                print(json.decode('\\239\\187\\191["\\206\\196"]')[1]:byte(1, -1))
                print(json.decode([["\\u00e9\\ud83d\\udc80"]]))""")).isEqualTo("206 196\né\ud83d\udc80");
    }

    @Test
    void jsonIsLenient() throws IOException {
        assertThat(run("""
                local read = json.decode("/* saved */ {'a': [1, null, 3], 'b': null}")
                print(read.a[2], read.a[3], read.b, json.encode({ f = print, a = { 1, nil, json.null } }))""")).isEqualTo("nil 3 nil {\"a\":[1,null,null]}");
    }

    @Test
    void cjsonHasANullAndRefusesMore() throws IOException {
        assertThat(run("""
                local cjson, safe = require("cjson"), require("cjson.safe")
                print(cjson.decode("[null]")[1] == cjson.null, type(cjson.null), cjson.encode({ {}, cjson.null }))
                print(safe.decode("[1] 2"), safe.decode("['a']"), safe.encode({ print }), (safe.encode({ [50] = 1 })))""")).isEqualTo("true userdata [{},null]\nnil nil nil nil");
    }

    @Test
    void errorsSayWhere() {
        assertThat(errorOf("json.decode('{\\n\"a\" 1}')"))
                .isEqualTo("main.lua:1: json.decode: not JSON at line 2 column 6: Expected ':'");
        assertThat(errorOf("json.decode('damaged')")).contains("not JSON at line 1 column 1");
        assertThat(errorOf("json.decode('')")).contains("End of input");
        assertThat(errorOf("json.decode(('['):rep(1e5))")).contains("Nesting limit 100");
        assertThat(errorOf("json.encode({ hero = { speeds = { 1 / 0 } } })"))
                .endsWith("JSON cannot hold NaN or an infinite number at hero.speeds.1");
        assertThat(errorOf("local t = {} t.t = t json.encode(t)")).contains("holds itself");
    }
}
