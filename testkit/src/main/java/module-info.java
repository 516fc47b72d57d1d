/** A JUnit 5 extension that plays a game without a window, and tells it the time and the input. */
module org.copra2d.testkit {
    requires static org.jspecify;
    requires transitive org.copra2d.engine;
    requires transitive org.junit.jupiter.api;

    // For PNG files.
    requires java.desktop;

    exports org.copra2d.testkit;

    // JUnit makes the extensions, which are not public, by reflection.
    opens org.copra2d.testkit to
            org.junit.platform.commons;

    uses org.copra2d.platform.OffscreenProvider;
}
