package org.copra2d.doctest;

/**
 * A line of text that knows where it was written, so that a failure can point there.
 *
 * @param place such as {@code docs/timers.md:12}
 * @param shown whether it is code that a reader of the manual sees
 */
record Line(String text, String place, boolean shown) {
    Line withText(String newText) {
        return new Line(newText, place, shown);
    }
}
