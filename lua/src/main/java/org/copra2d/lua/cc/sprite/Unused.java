package org.copra2d.lua.cc.sprite;

import java.lang.ref.WeakReference;
import java.util.LinkedHashMap;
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
        Map<K, WeakReference<V>> weak = new LinkedHashMap<>();
        cache.forEach((key, value) -> weak.put(key, new WeakReference<>(value)));
        cache.clear();
        System.gc();
        weak.forEach((key, reference) -> cache.computeIfAbsent(key, absent -> reference.get()));
    }
}
