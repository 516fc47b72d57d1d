package org.copra2d.launcher;

import java.util.List;
import java.util.function.Consumer;
import org.copra2d.scene.FrameTool;

/** Passes on each error that a game has printed and gone on after, at the end of its frame. */
final class ErrorWatch implements FrameTool {
    private final Game.Result result;
    private final Consumer<String> listener;
    private int seen;

    ErrorWatch(Game.Result result, Consumer<String> listener) {
        this.result = result;
        this.listener = listener;
    }

    void look() {
        List<String> errors = result.reportedErrors();
        while (seen < errors.size()) {
            listener.accept(errors.get(seen++));
        }
    }

    @Override
    public void frameEnded(boolean played) {
        look();
    }
}
