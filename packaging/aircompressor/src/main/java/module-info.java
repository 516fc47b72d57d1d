/** Aircompressor, which has no descriptor of its own. With one, jlink can link it, and its name is not its jar's. */
module org.copra2d.aircompressor {
    requires jdk.unsupported;

    exports io.airlift.compress.zstd;
}
