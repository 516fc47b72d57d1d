package org.copra2d.asset;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.copra2d.render.ReleasePool;
import org.jspecify.annotations.Nullable;

/**
 * The assets that are loaded, and who uses each. An entry counts its users: the game, once however often it asks, each
 * asset that required it, and each load that is passing it on. It goes to the release pool when the last lets go, ahead
 * of what it required. No file is read under this lock, so a load on one thread never holds up another thread. A
 * look-up costs constant time, and a release is linear in the number of assets.
 */
final class AssetCache {
    private final ReleasePool pool;
    private final Set<Entry> entries = new LinkedHashSet<>();
    private final Map<Key, Entry> byLocation = new HashMap<>();

    /** Spares a name that the game has asked for before from being searched for again. */
    private final Map<Key, Entry> byRequest = new HashMap<>();

    private boolean closed;

    AssetCache(ReleasePool pool) {
        this.pool = pool;
    }

    /** Returns what the game got for this name before and has not released. */
    synchronized @Nullable Entry requested(Key request) {
        checkOpen();
        return byRequest.get(request);
    }

    /** Returns the entry of a file, if it is loaded. */
    synchronized @Nullable Entry peek(Key location) {
        return byLocation.get(location);
    }

    /** Returns the entry of a file with one more user, if it is loaded. */
    synchronized @Nullable Entry acquire(Key location) {
        checkOpen();
        Entry entry = byLocation.get(location);
        if (entry != null) {
            entry.users++;
        }
        return entry;
    }

    /** Takes over a new asset, and returns its entry with one more user: that of another thread if it was quicker. */
    synchronized Entry add(@Nullable Key location, Object asset, List<Entry> required) {
        Entry entry = new Entry(location, asset, required);
        Entry earlier = location == null ? null : byLocation.get(location);
        if (closed || earlier != null) {
            free(entry);
        }
        checkOpen();
        if (earlier != null) {
            earlier.users++;
            return earlier;
        }
        entries.add(entry);
        if (location != null) {
            byLocation.put(location, entry);
        }
        return entry;
    }

    /** Makes the game the user that the caller was. */
    synchronized void giveToGame(Entry entry, @Nullable Key request) {
        checkOpen();
        if (entry.usedByGame) {
            entry.users--;
        }
        entry.usedByGame = true;
        if (request != null) {
            byRequest.put(request, entry);
        }
    }

    /** Ends the game's use of an asset, if it has one. */
    synchronized void release(Object asset) {
        for (Entry entry : entries) {
            if (entry.asset == asset && entry.usedByGame) {
                takeFromGame(entry);
                return;
            }
        }
    }

    /** Ends the game's use of an asset, has its file load anew, and leaves it and what it required open for good. */
    synchronized void forget(Object asset) {
        for (Entry entry : entries) {
            if (entry.asset == asset) {
                keepOpen(entry);
                byLocation.remove(entry.location, entry);
                takeFromGame(entry);
                return;
            }
        }
    }

    /** Takes one user from each. */
    synchronized void letGo(List<Entry> used) {
        for (Entry entry : used) {
            if (--entry.users == 0 && entries.remove(entry)) {
                byLocation.remove(entry.location, entry);
                free(entry);
            }
        }
    }

    /** Releases everything, newest first so that nothing outlives what it required, and refuses more. */
    synchronized void close() {
        closed = true;
        List<Entry> all = new ArrayList<>(entries);
        entries.clear();
        byLocation.clear();
        byRequest.clear();
        for (int i = all.size() - 1; i >= 0; i--) {
            free(all.get(i));
        }
    }

    synchronized void checkOpen() {
        if (closed) {
            throw new IllegalStateException("these assets are closed, because their Director has ended");
        }
    }

    private void takeFromGame(Entry entry) {
        if (entry.usedByGame) {
            entry.usedByGame = false;
            byRequest.values().removeIf(entry::equals);
            letGo(List.of(entry));
        }
    }

    private static void keepOpen(Entry entry) {
        if (!entry.keptOpen) {
            entry.keptOpen = true;
            entry.required.forEach(AssetCache::keepOpen);
        }
    }

    private void free(Entry entry) {
        // A loader may hand on an asset that it required, which its own entry closes.
        if (!entry.keptOpen
                && entry.asset instanceof AutoCloseable resource
                && entry.required.stream().noneMatch(other -> other.asset == resource)) {
            pool.add(resource);
        }
        letGo(entry.required);
    }

    record Key(AssetType<?> type, Object file) {}

    static final class Entry {
        private final @Nullable Key location;
        private final Object asset;
        private final List<Entry> required;
        private int users = 1;
        private boolean usedByGame;
        private boolean keptOpen;

        private Entry(@Nullable Key location, Object asset, List<Entry> required) {
            this.location = location;
            this.asset = asset;
            this.required = required;
        }

        @SuppressWarnings("unchecked") // The type is part of the key, and its loader made the asset.
        <T> T as(AssetType<T> type) {
            return (T) asset;
        }
    }
}
