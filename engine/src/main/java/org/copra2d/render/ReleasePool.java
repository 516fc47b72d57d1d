package org.copra2d.render;

/** Holds native resources that were let go during a frame until it has been drawn. Only the engine implements it. */
public interface ReleasePool {
    /**
     * Has {@code resource} closed at the end of the frame, on the Director's thread and after those added before it.
     * Any thread may call this. What closing throws is reported as a timer's fault is.
     */
    void add(AutoCloseable resource);
}
