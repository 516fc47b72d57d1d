/** Starts a game from the command line: its flags, scripted input, recordings and the viewer. */
module org.copra2d.launcher {
    requires static org.jspecify;
    requires info.picocli;
    requires org.copra2d.cocos;
    requires transitive org.copra2d.desktop;

    exports org.copra2d.launcher;

    opens org.copra2d.launcher to
            info.picocli;
    opens org.copra2d.launcher.view to
            info.picocli;
}
