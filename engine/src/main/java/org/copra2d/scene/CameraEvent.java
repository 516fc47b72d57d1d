package org.copra2d.scene;

/** The moment to place what goes by a camera: {@code listeners().on(CameraEvent.MOVED, this::placeArrow)}. */
public enum CameraEvent {
    /** In every frame, paused or not, after the step and any scene switch, and before anything is drawn. */
    MOVED
}
