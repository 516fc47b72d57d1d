package org.copra2d.lua;

import java.util.HashSet;
import java.util.Set;

/** Passes on one warning for each line of a script and each function that it calls there. */
final class Warnings {
    private static final int MOST = 1000;

    private final Session session;
    private final Set<String> given = new HashSet<>();

    Warnings(Session session) {
        this.session = session;
    }

    /** The message may differ each time, so it tells warnings apart only where no script is running. */
    void warn(String function, String message) {
        String place = session.machine.isRunning() ? session.machine.place() : "";
        if (given.size() < MOST && given.add(place.isEmpty() ? message : place + function)) {
            session.settings.warnings.accept(
                    place + "warning: " + (function.isEmpty() ? "" : function + ": ") + message);
        }
    }
}
