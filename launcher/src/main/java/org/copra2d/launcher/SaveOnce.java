package org.copra2d.launcher;

import java.util.function.BooleanSupplier;
import org.copra2d.scene.FrameTool;
import org.jspecify.annotations.Nullable;

/** Saves a file once. As a tool it does so at the latest as the Director ends, which Ctrl-C waits for. */
final class SaveOnce implements FrameTool {
    private final BooleanSupplier saving;
    private @Nullable Boolean saved;

    /** Takes what saves the file, and tells whether it did. */
    SaveOnce(BooleanSupplier saving) {
        this.saving = saving;
    }

    /** Tells whether the file has been saved, now or before. */
    boolean save() {
        if (saved == null) {
            saved = saving.getAsBoolean();
        }
        return saved;
    }

    @Override
    public void close() {
        save();
    }
}
