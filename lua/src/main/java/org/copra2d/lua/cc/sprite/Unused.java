package org.copra2d.lua.cc.sprite;

import java.lang.ref.WeakReference;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.copra2d.lua.bind.Binder;

/** Nothing counts references as cocos2d-x does, so the two garbage collectors are asked what only a cache has. */
final class Unused {
    private Unused() {}

    /** Removes the values that nothing else can reach. It takes a whole collection in Lua and one in Java. */
    static <K, V> void removeFrom(Map<K, V> cache, Binder binder) {
        if (cache.isEmpty()) {
            return;
        }
        binder.collectGarbage();
        List<K> names = cache.keySet().stream()
                .sorted(Comparator.comparing(String::valueOf))
                .toList();
        // The collectors may find otherwise in a replay.
        byte[] unused = binder.director().getOutside().readBytes("lua.unused", () -> collect(cache, names));
        BitSet.valueOf(unused).stream().filter(at -> at < names.size()).forEach(at -> cache.remove(names.get(at)));
    }

    /** Returns a bit for each name, which is set if the collector has taken its value out of the cache. */
    private static <K, V> byte[] collect(Map<K, V> cache, List<K> names) {
        Map<K, WeakReference<V>> weak = new LinkedHashMap<>();
        cache.forEach((name, value) -> weak.put(name, new WeakReference<>(value)));
        cache.clear();
        System.gc();
        weak.forEach((name, reference) -> cache.computeIfAbsent(name, absent -> reference.get()));
        BitSet taken = new BitSet();
        for (int at = 0; at < names.size(); at++) {
            taken.set(at, !cache.containsKey(names.get(at)));
        }
        return taken.toByteArray();
    }
}
