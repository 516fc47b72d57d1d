package org.copra2d.testkit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Has a {@link GameTest} drawn offscreen, so that it can call {@link GameDriver#assertLooksLike}. The
 * {@code copra-desktop} module must be among the test's dependencies.
 *
 * <p>On a machine without OpenGL the test is skipped, with the reason. It fails instead if the environment variable
 * {@code CI} is set; {@code copra.test.requirePixels}, true or false, overrules that.
 */
@Documented
@Inherited
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@ExtendWith(GameExtension.class)
public @interface WithPixels {}
