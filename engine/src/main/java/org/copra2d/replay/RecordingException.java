package org.copra2d.replay;

import java.io.IOException;
import java.nio.file.Path;
import org.copra2d.internal.jvm.Disk;

/** Says that a recording cannot be read, written or played. The message names the file and the cause. */
public final class RecordingException extends RuntimeException {
    private static final long serialVersionUID = 1;

    RecordingException(Path file, String problem) {
        super(file + ": " + problem);
    }

    RecordingException(Path file, String problem, IOException cause) {
        super(file + ": " + problem + ": " + Disk.causeOf(cause), cause);
    }
}
