/**
 * The Director, nodes, actions, events and render commands, with no native code.
 *
 * <p>What is exported keeps working in later versions, which may add to it in these ways:
 *
 * <ul>
 *   <li>An enum may gain constants, and a sealed family of events members, so a {@code switch} needs a default.
 *   <li>An interface that is sealed, or says that only the engine implements it, may gain methods.
 *   <li>Any other interface is for games or back ends to implement, and gains only default methods.
 *   <li>A class that can be extended may gain methods.
 * </ul>
 *
 * <p>Names follow a few rules. A method {@code onX} adds a callback, and {@code setX} replaces what was there. Times are
 * seconds and lengths are points, unless the name or the comment says otherwise.
 */
module org.copra2d.engine {
    requires static jdk.jfr;
    requires static org.jspecify;
    requires com.dd.plist;
    requires com.google.gson;
    requires java.xml;
    requires org.apache.commons.io;
    requires transitive org.copra2d.scheduler;

    exports org.copra2d.action;
    exports org.copra2d.asset;
    exports org.copra2d.audio;
    exports org.copra2d.camera;
    exports org.copra2d.debug;
    exports org.copra2d.effect;
    exports org.copra2d.event;
    exports org.copra2d.file;
    exports org.copra2d.format.bmfont;
    exports org.copra2d.format.image;
    exports org.copra2d.format.plist;
    exports org.copra2d.format.sheet;
    exports org.copra2d.input;
    exports org.copra2d.jvm;
    exports org.copra2d.math;
    exports org.copra2d.particle;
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
