package org.copra2d.doctest;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A fenced block of a page.
 *
 * @param place where its opening fence is
 * @param section the heading that it comes under
 * @param lead the paragraph before it, on one line
 * @param file the name under which the page's other blocks load it
 * @param lines its code, between that of the {@code before} and {@code after} comments
 */
record Block(
        String place,
        String language,
        String section,
        String lead,
        @Nullable String file,
        List<Line> lines) {
    String text() {
        return lines.stream().map(line -> line.text() + "\n").collect(Collectors.joining());
    }

    @Override
    public String toString() {
        return place;
    }
}
