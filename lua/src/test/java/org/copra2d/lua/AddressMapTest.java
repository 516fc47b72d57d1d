package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AddressMapTest {
    @ParameterizedTest
    @ValueSource(ints = {40, 3000})
    void randomChangesGiveWhatAHashMapGives(int addressCount) {
        Random random = new Random(addressCount);
        long[] addresses = random.longs(addressCount, 1, 1L << 48).toArray();
        AddressMap map = new AddressMap();
        Map<Long, Integer> model = new HashMap<>();
        for (int step = 0; step < 50_000; step++) {
            long changed = addresses[random.nextInt(addressCount)];
            if (random.nextInt(3) == 0) {
                map.remove(changed);
                model.remove(changed);
            } else {
                map.put(changed, step);
                model.put(changed, step);
            }
            long asked = addresses[random.nextInt(addressCount)];
            assertThat(map.get(asked)).isEqualTo(model.getOrDefault(asked, AddressMap.ABSENT));
        }
        assertThat(map.get(0)).isEqualTo(AddressMap.ABSENT);
    }
}
