package org.copra2d.scheduler;

import org.jspecify.annotations.Nullable;

/** See {@link Selector#named}. Only the name counts for equality. */
record NamedSelector(String name, Selector callback) implements Selector {
    @Override
    public void call(float dt) {
        callback.call(dt);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NamedSelector named && name.equals(named.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    /** Tools show the callback, since that says where the code is. */
    @Override
    public String toString() {
        return SelectorSite.describe(callback);
    }
}
