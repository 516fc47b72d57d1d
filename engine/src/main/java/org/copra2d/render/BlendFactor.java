package org.copra2d.render;

/** What a {@link BlendMode} multiplies a colour by. The source is what is drawn, and the destination what was there. */
public enum BlendFactor {
    ZERO,
    ONE,
    SOURCE_COLOR,
    ONE_MINUS_SOURCE_COLOR,
    SOURCE_ALPHA,
    ONE_MINUS_SOURCE_ALPHA,
    DESTINATION_COLOR,
    ONE_MINUS_DESTINATION_COLOR,
    DESTINATION_ALPHA,
    ONE_MINUS_DESTINATION_ALPHA,

    /** The source's alpha, but no more than the destination's lacks. */
    SOURCE_ALPHA_SATURATE
}
