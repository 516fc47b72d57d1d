package org.copra2d.render;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * How what is drawn is combined with what is already there: each is multiplied by its factor, and the two are added.
 * Colours have already been multiplied by their alpha. There is one mode for each pair, so {@code ==} compares them.
 */
public final class BlendMode {
    private static final Map<List<BlendFactor>, BlendMode> ALL = Arrays.stream(BlendFactor.values())
            .flatMap(source -> Arrays.stream(BlendFactor.values()).map(destination -> List.of(source, destination)))
            .collect(Collectors.toUnmodifiableMap(Function.identity(), BlendMode::new));

    /** Covers it as far as the new colour is opaque. */
    public static final BlendMode NORMAL = of(BlendFactor.ONE, BlendFactor.ONE_MINUS_SOURCE_ALPHA);

    /** Adds light, for glows and sparks. */
    public static final BlendMode ADDITIVE = of(BlendFactor.ONE, BlendFactor.ONE);

    /** Darkens, for shadows. */
    public static final BlendMode MULTIPLY = of(BlendFactor.DESTINATION_COLOR, BlendFactor.ONE_MINUS_SOURCE_ALPHA);

    private final BlendFactor source;
    private final BlendFactor destination;

    private BlendMode(List<BlendFactor> pair) {
        source = pair.get(0);
        destination = pair.get(1);
    }

    /** Returns the mode with these factors. */
    public static BlendMode of(BlendFactor source, BlendFactor destination) {
        return requireNonNull(ALL.get(
                List.of(requireNonNull(source, "source is null"), requireNonNull(destination, "destination is null"))));
    }

    /** Returns the factor of what is drawn. */
    public BlendFactor source() {
        return source;
    }

    /** Returns the factor of what is already there. */
    public BlendFactor destination() {
        return destination;
    }

    @Override
    public String toString() {
        return "BlendMode[" + source + ", " + destination + "]";
    }
}
