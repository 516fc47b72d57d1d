package org.copra2d.render;

import org.jspecify.annotations.Nullable;

/** What a {@link BlendMode} multiplies a colour by. The source is what is drawn, and the destination what was there. */
public enum BlendFactor {
    ZERO(0),
    ONE(1),
    SOURCE_COLOR(0x300),
    ONE_MINUS_SOURCE_COLOR(0x301),
    SOURCE_ALPHA(0x302),
    ONE_MINUS_SOURCE_ALPHA(0x303),
    DESTINATION_COLOR(0x306),
    ONE_MINUS_DESTINATION_COLOR(0x307),
    DESTINATION_ALPHA(0x304),
    ONE_MINUS_DESTINATION_ALPHA(0x305),

    /** The source's alpha, but no more than the destination's lacks. */
    SOURCE_ALPHA_SATURATE(0x308);

    private final int glNumber;

    BlendFactor(int glNumber) {
        this.glNumber = glNumber;
    }

    /** Returns the factor that has this number in OpenGL, or null. */
    public static @Nullable BlendFactor ofGlNumber(int number) {
        for (BlendFactor factor : values()) {
            if (factor.glNumber == number) {
                return factor;
            }
        }
        return null;
    }

    /** Returns its number in OpenGL, by which files and scripts name it. */
    public int glNumber() {
        return glNumber;
    }
}
