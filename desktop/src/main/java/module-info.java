/** The window, input, OpenGL and sound back end for Linux, Windows and macOS. */
module org.copra2d.desktop {
    requires static org.jspecify;
    requires transitive org.copra2d.engine;
    requires org.copra2d.jlayer;

    // Each of these holds a native library and brings in its Java binding.
    requires org.lwjgl.natives;
    requires org.lwjgl.freetype.natives;
    requires org.lwjgl.openal.natives;
    requires org.lwjgl.opengl.natives;
    requires org.lwjgl.sdl.natives;
    requires org.lwjgl.stb.natives;

    // Its native code is in FreeType's library.
    requires org.lwjgl.harfbuzz;

    exports org.copra2d.desktop;

    provides org.copra2d.platform.TextShaper with
            org.copra2d.desktop.decode.HarfBuzzShaper;
    provides org.copra2d.platform.OffscreenProvider with
            org.copra2d.desktop.DesktopPlatform.Offscreen;
}
