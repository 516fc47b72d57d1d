/** Maps from the Tiled editor, over the engine's public API. */
module org.copra2d.tiled {
    requires static org.jspecify;
    requires aircompressor;
    requires com.google.gson;
    requires java.xml;
    // For aircompressor, which has no descriptor to say so.
    requires jdk.unsupported;
    requires transitive org.copra2d.engine;

    exports org.copra2d.tiled;
}
