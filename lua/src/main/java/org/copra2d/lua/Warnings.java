package org.copra2d.lua;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Passes on one warning for each line of a script and each function that it calls there. */
final class Warnings {
    private static final int MOST = 1000;

    /** A mistake inside a game's copy of the framework was made by the line that called it. */
    private static final Pattern FRAMEWORK = Pattern.compile("(^|/)(cocos|framework)/");

    private final Session session;
    private final Set<String> given = new HashSet<>();

    Warnings(Session session) {
        this.session = session;
    }

    /** The message may differ each time, so it tells warnings apart only where no script is running. */
    void warn(String function, String message) {
        String place = session.machine.isRunning()
                ? session.machine.place(FRAMEWORK.asPredicate().negate())
                : "";
        if (given.size() < MOST && given.add(place.isEmpty() ? message : place + function)) {
            session.settings.warnings.accept(
                    place + "warning: " + (function.isEmpty() ? "" : function + ": ") + message);
        }
    }
}
