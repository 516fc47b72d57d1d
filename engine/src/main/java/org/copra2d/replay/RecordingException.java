package org.copra2d.replay;

import java.io.IOException;
import org.copra2d.internal.jvm.Disk;

/** Says that a recording cannot be read, written or played. The message names the file and the cause. */
public final class RecordingException extends RuntimeException {
    private static final long serialVersionUID = 1;

    RecordingException(String name, String problem) {
        super(name + ": " + problem);
    }

    RecordingException(String name, String problem, IOException cause) {
        super(name + ": " + problem + ": " + Disk.causeOf(cause), cause);
    }
}
