/** JLayer, which has no descriptor of its own. With one, jlink can link it, and it stays a jar that can be replaced. */
module org.copra2d.jlayer {
    exports javazoom.jl.decoder;
}
