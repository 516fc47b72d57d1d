package org.copra2d.desktop.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.copra2d.text.Label;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Skips a test, with the reason, where no installed font has some characters, but fails it when {@code CI} is set. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@ExtendWith(NeedsSystemFonts.Check.class)
public @interface NeedsSystemFonts {
    /** Returns the characters. */
    String value() default "定";

    /** Compares each with a private character, which is always missing. */
    final class Check implements BeforeEachCallback {
        @Override
        public void beforeEach(ExtensionContext context) {
            String wanted = context.getRequiredTestMethod()
                    .getAnnotation(NeedsSystemFonts.class)
                    .value();
            if (wanted.codePoints().anyMatch(character -> widthOf(character) == widthOf(0x10FFF0))) {
                Missing.skipOrFail("no system font has '" + wanted
                        + "'; on Debian, install fonts-wqy-microhei and fonts-dejavu-core");
            }
        }

        private static float widthOf(int character) {
            return new Label(Character.toString(character), 100)
                    .getContentSize()
                    .width();
        }
    }
}
