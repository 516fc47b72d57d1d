package org.copra2d.desktop.testing;

import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;

/** What becomes of a test that this machine cannot run. */
final class Missing {
    private Missing() {}

    /** Skips the test with the reason, or fails it when {@code CI} is set, where nothing may be missing. */
    static void skipOrFail(String reason) {
        Assumptions.assumeTrue(System.getenv("CI") != null, reason);
        Assertions.fail(reason + " (CI is set)");
    }
}
