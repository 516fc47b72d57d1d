package org.copra2d.desktop.gl;

import org.jspecify.annotations.Nullable;

/** The programs of one source. Mipmaps and a mask's threshold slow each pixel down, so each has programs of its own. */
final class GlShader {
    private final String source;
    private final @Nullable GlProgram[] programs = new GlProgram[4];

    /** Compiles the usual program, or throws {@link IllegalStateException}. */
    GlShader(String source) {
        this.source = source;
        programs[0] = new GlProgram(source, false, false);
    }

    GlProgram program(boolean mipmapped, boolean threshold) {
        int index = (mipmapped ? 1 : 0) + (threshold ? 2 : 0);
        GlProgram program = programs[index];
        if (program == null) {
            program = new GlProgram(source, mipmapped, threshold);
            programs[index] = program;
        }
        return program;
    }

    void delete() {
        for (GlProgram program : programs) {
            if (program != null) {
                program.delete();
            }
        }
    }
}
