/** The Director, nodes, actions, events and render commands, with no native code. */
@SuppressWarnings("module") // The modules that one export is meant for are built after this one.
module org.copra2d.engine {
    requires static jdk.jfr;
    requires static org.jspecify;
    requires com.dd.plist;
    requires com.google.gson;
    requires java.xml;
    requires transitive org.copra2d.scheduler;

    exports org.copra2d.action;
    exports org.copra2d.asset;
    exports org.copra2d.audio;
    exports org.copra2d.debug;
    exports org.copra2d.event;
    exports org.copra2d.input;
    exports org.copra2d.internal.file to
            org.copra2d.desktop,
            org.copra2d.testkit;
    exports org.copra2d.math;
    exports org.copra2d.platform;
    exports org.copra2d.prefs;
    exports org.copra2d.render;
    exports org.copra2d.replay;
    exports org.copra2d.scene;
    exports org.copra2d.sprite;
    exports org.copra2d.text;
    exports org.copra2d.transition;
    exports org.copra2d.ui;

    uses org.copra2d.platform.TextShaper;
}
