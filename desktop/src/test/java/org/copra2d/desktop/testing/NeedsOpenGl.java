package org.copra2d.desktop.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.copra2d.desktop.Desktop;
import org.copra2d.desktop.DesktopUnavailableException;
import org.copra2d.desktop.WindowConfig;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Skips a test, with the reason, where nothing can be drawn offscreen, but fails it when {@code CI} is set. The check
 * comes before {@code @BeforeEach} methods but after field initialisers, so open nothing in those.
 */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@Inherited
@ExtendWith(NeedsOpenGl.Check.class)
public @interface NeedsOpenGl {
    /** Tries once for the whole run. */
    final class Check implements BeforeEachCallback {
        @Override
        public void beforeEach(ExtensionContext context) {
            String problem = context.getRoot()
                    .getStore(ExtensionContext.Namespace.GLOBAL)
                    .getOrComputeIfAbsent(Check.class, key -> findProblem(), String.class);
            if (!problem.isEmpty()) {
                Missing.skipOrFail(problem);
            }
        }

        private static String findProblem() {
            try {
                Desktop.openOffscreen(new WindowConfig("", 1, 1)).close();
                return "";
            } catch (DesktopUnavailableException missing) {
                return missing.getMessage();
            }
        }
    }
}
