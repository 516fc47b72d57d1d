/** Maps from the Tiled editor, over the engine's public API. */
module org.copra2d.tiled {
    requires static org.jspecify;
    requires com.google.gson;
    requires java.xml;
    requires org.copra2d.aircompressor;
    requires transitive org.copra2d.engine;

    exports org.copra2d.tiled;
}
