package org.copra2d.scheduler;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * An entry that can leave its callback in its {@link Roster} as a shortcut. Meanwhile no step touches the entry, so its
 * calls and the time of its last call are worked out when they are needed.
 */
abstract sealed class ShortcutEntry extends Entry permits ActivityEntry, UpdateEntry {
    private @Nullable Roster shortcutIn;

    /** For the entry's own turn, once it has counted the call. */
    final void takeShortcut(Roster roster, Object callback) {
        shortcutIn = roster;
        roster.setShortcut(this, callback);
        calls -= roster.turnsOf(this);
    }

    @Override
    public final long calls() {
        return shortcutIn == null ? calls : calls + shortcutIn.turnsOf(this);
    }

    @Override
    final void leaveShortcut() {
        if (shortcutIn != null) {
            calls = calls();
            lastCall = requireNonNull(agenda).now() - shortcutIn.ticksOwedTo(this);
            shortcutIn.setShortcut(this, null);
            shortcutIn = null;
        }
    }
}
