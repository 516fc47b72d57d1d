package org.copra2d.replay;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Says that a recording cannot be read, written or played. The message names the file and the cause. */
public final class RecordingException extends RuntimeException {
    private static final long serialVersionUID = 1;

    RecordingException(Path file, String problem) {
        super(file + ": " + problem);
    }

    RecordingException(Path file, String problem, IOException cause) {
        super(file + ": " + problem + ": " + reason(cause), cause);
    }

    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "there is no permission";
        }
        return String.valueOf(cause instanceof FileSystemException named ? named.getReason() : cause.getMessage());
    }
}
