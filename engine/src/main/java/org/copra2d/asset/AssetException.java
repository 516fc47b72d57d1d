package org.copra2d.asset;

import java.util.Objects;

/** Says that a file is missing, damaged or too large. The message names the file and the cause. */
public final class AssetException extends RuntimeException {
    private static final long serialVersionUID = 1;

    AssetException(String file, Throwable cause) {
        super(
                Mounts.withoutPrefix(file) + ": " + Objects.requireNonNullElse(cause.getMessage(), cause.toString()),
                cause);
    }
}
