package org.copra2d.tiled;

import java.util.Collection;
import java.util.List;
import org.copra2d.tiled.internal.syntax.Element;

/** The error for a name that a map does not have. */
final class Names {
    private static final int MAX_LISTED = 20;

    private Names() {}

    static IllegalArgumentException unknown(String owner, String kind, String name, Collection<String> known) {
        List<String> listed = known.stream()
                .filter(other -> !other.isEmpty())
                .distinct()
                .limit(MAX_LISTED + 1)
                .map(Element::quote)
                .toList();
        String others = String.join(", ", listed.subList(0, Math.min(MAX_LISTED, listed.size())))
                + (listed.size() > MAX_LISTED ? " and more" : "");
        return new IllegalArgumentException(
                owner + " has no " + kind + " named '" + name + "'" + (listed.isEmpty() ? "" : "; it has " + others));
    }
}
