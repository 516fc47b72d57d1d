package org.copra2d.lua;

import org.jspecify.annotations.Nullable;

/**
 * Passes on each line that scripts print as it is completed. It also notices when one is an error that a script's own
 * handler has caught, since a game that fails that way would otherwise seem to have run well.
 */
final class Output {
    private static final String TRACEBACK = "stack traceback:";

    private final Session session;
    private final StringBuilder openLine = new StringBuilder();

    /** The first line of the error that {@code xpcall} caught last, until it is printed or the frame ends. */
    private @Nullable String caught;

    Output(Session session) {
        this.session = session;
    }

    void write(String text) {
        if (caught != null && (text.contains(caught) || text.contains(TRACEBACK))) {
            session.settings.noteError(caught);
            caught = null;
        }
        int start = 0;
        for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
            String line = openLine.append(text, start, end).toString();
            openLine.setLength(0);
            start = end + 1;
            session.settings.output.accept(line);
        }
        openLine.append(text, start, text.length());
        if (openLine.length() > session.machine.budget.longestString()) {
            endLine();
        }
    }

    void caught(String error) {
        caught = error.lines().filter(line -> !line.isBlank()).findFirst().orElse(null);
    }

    void forgetCaught() {
        caught = null;
    }

    void endLine() {
        if (!openLine.isEmpty()) {
            write("\n");
        }
    }
}
