package org.copra2d.examples;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import org.copra2d.debug.Inspector;
import org.copra2d.scene.FrameTool;
import org.jspecify.annotations.Nullable;

/** Saves a trace once, if one is wanted. As a tool it does so as the Director ends, which Ctrl-C waits for. */
final class TraceSaver implements FrameTool {
    private final Inspector inspector;
    private final PrintStream out;
    private final PrintStream err;
    private @Nullable Path unsaved;
    private boolean failed;

    TraceSaver(Inspector inspector, @Nullable Path file, PrintStream out, PrintStream err) {
        this.inspector = inspector;
        this.unsaved = file;
        this.out = out;
        this.err = err;
    }

    boolean hasFailed() {
        return failed;
    }

    @Override
    public void close() {
        Path file = unsaved;
        unsaved = null;
        if (file != null) {
            try {
                inspector.saveTrace(file);
                out.println("Saved " + file);
            } catch (IOException failure) {
                err.println("run: " + failure.getMessage());
                failed = true;
            }
        }
    }
}
