package org.copra2d.testkit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * In place of {@code @Test}: runs a {@link GameTest} at 30, 60 and 144 Hz and with jitter, each time under its own name
 * and with a new Director.
 */
@Documented
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Retention(RetentionPolicy.RUNTIME)
@TestTemplate
@ExtendWith({GameExtension.class, RateInvocations.class})
public @interface AtEveryRate {
    /** Returns the steady rates, each from 1 to 10,000 frames a second. */
    int[] hz() default {30, 60, 144};

    /** Returns whether to run once more with frames of 4 to 50 ms, which follow from the test's seed. */
    boolean jitter() default true;
}
