package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SortedBatchTest {
    private record Item(long key, long tie, int id) {}

    @Test
    void itemsThatAreEqualInBothAreAllKept() {
        SortedBatch batch = new SortedBatch();
        for (int i = 0; i < 200; i++) {
            batch.add(i % 2, 7);
        }
        batch.sort();
        List<Integer> items = IntStream.range(0, 200).map(batch::item).boxed().toList();
        assertThat(items).doesNotHaveDuplicates().map(batch::key).isSorted();
    }

    @Test
    void sortsByKeyAndThenTieWhetherKeysAreSpreadClusteredOrEqual() {
        SortedBatch batch = new SortedBatch();
        for (int seed = 0; seed < 200; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            List<Item> expected = new ArrayList<>();
            batch.clear();
            for (int id = 0, count = random.nextInt(1 << random.nextInt(12)); id < count; id++) {
                long key = switch (seed % 4) {
                    case 0 -> random.nextLong();
                    case 1 -> random.nextLong() >> random.nextInt(64);
                    case 2 -> random.nextInt(-2, 3);
                    default -> 5;
                };
                Item item = new Item(key, random.nextLong(), id);
                expected.add(item);
                batch.add(item.key(), item.tie());
            }
            expected.sort(Comparator.comparingLong(Item::key).thenComparingLong(Item::tie));

            batch.sort();

            List<Item> actual = new ArrayList<>();
            for (int i = 0; i < batch.size(); i++) {
                int item = batch.item(i);
                actual.add(new Item(batch.key(item), batch.tie(item), item));
            }
            assertThat(actual).as("seed %d", seed).isEqualTo(expected);
        }
    }
}
