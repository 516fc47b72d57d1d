package org.copra2d.platform;

/** A {@linkplain java.util.ServiceLoader service} that draws real pixels with no display, for tools such as the test kit. */
public interface OffscreenProvider {
    /**
     * Opens a platform for the calling thread that has a pixel for each point and no input of its own.
     *
     * @throws IllegalArgumentException if a side is not from 1 to 16,384
     * @throws UnsupportedOperationException saying what is missing, if this machine cannot draw
     */
    Platform open(int width, int height);
}
