package org.copra2d.scene;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Promises that a {@link Node#draw} draws the same until the node's size changes or it calls
 * {@link Node#invalidateDrawing}. The engine then measures what it draws, leaves it out while that is off the screen, and
 * keeps its quads while it stands still. So the method may be called in no frame, or twice in one.
 *
 * <p>A method that overrides it makes no such promise unless it is marked too, and is called once in every frame.
 */
@Documented
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface Retained {}
