package org.copra2d.cocos.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.copra2d.replay.Recorder;
import org.junit.jupiter.api.Test;

class RecordedDialectTest extends DialectRig {
    @Test
    void theOldLibraryWalksInOrderAndShowsMadeUpAddresses() throws IOException {
        Recorder.inMemory(director, Map.of());
        assertThat(run("""
                local set, order = { b = "b", a = "a" }, ""
                local add = setfenv(loadstring("local key, value = ... set[key] = 4 / 2 .. value"), { set = set })
                for i = 1, 4 do add(i % 2 == 0 and {} or newproxy(), i) end
                table.foreach(set, function(_, value) order = order .. " " .. value end)
                local first, second = tostring({}):sub(8), ("%s"):format({}):sub(8)
                print(order, second - first)""")).isEqualTo(" a b 21 22 23 24 64");
    }
}
