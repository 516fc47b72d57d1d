package org.copra2d.lua.cc.sprite;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Predicate;
import org.copra2d.asset.AssetException;
import org.copra2d.asset.AssetType;
import org.copra2d.asset.Loading;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaRef;
import org.copra2d.render.Texture;
import org.jspecify.annotations.Nullable;

/** The pictures that are loading in the background. One loading runs at a time, so they are answered in order. */
final class TextureRequests {
    private record Request(String key, String name, LuaRef callback) {}

    private final Binder binder;
    private final Deque<Request> waiting = new ArrayDeque<>();
    private @Nullable Loading loading;

    TextureRequests(Binder binder) {
        this.binder = binder;
        binder.onClose("background textures", () -> {
            if (loading != null) {
                loading.cancel();
            }
        });
    }

    void add(String key, String name, LuaRef callback) {
        waiting.add(new Request(key, name, callback));
        if (loading == null) {
            loadWaiting();
        }
    }

    /** Lets go of the callbacks for some names, whose pictures are loaded all the same. */
    void unbind(Predicate<String> names) {
        waiting.stream()
                .filter(request -> names.test(request.name()))
                .forEach(request -> request.callback().release());
    }

    private void loadWaiting() {
        loading = null;
        if (!waiting.isEmpty()) {
            Loading next = binder.director().getAssets().loadInBackground();
            waiting.forEach(request -> next.add(AssetType.TEXTURE, request.name()));
            loading = next.onProgress(share -> loaded()).onFailure(this::failed).onDone(this::loadWaiting);
            next.start(binder.director().getScheduler()::post);
        }
    }

    private void loaded() {
        Request request = waiting.remove();
        answer(request.callback(), TextureCache.of(binder).load(request.key(), request.name()));
    }

    private void failed(AssetException failure) {
        Request request = waiting.remove();
        loadWaiting();
        if (!binder.isForgiving()) {
            request.callback().release();
            throw failure;
        }
        binder.warn("cc.TextureCache:addImageAsync: " + failure.getMessage());
        answer(request.callback(), null);
    }

    /** Calls a callback, and lets go of it. */
    static void answer(LuaRef callback, @Nullable Texture texture) {
        try {
            callback.callWith(new Object[] {texture});
        } finally {
            callback.release();
        }
    }
}
