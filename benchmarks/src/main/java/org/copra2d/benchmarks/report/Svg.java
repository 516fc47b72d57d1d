package org.copra2d.benchmarks.report;

/** A chart's picture. It has no background, and its grey can be read on light and dark pages. */
final class Svg {
    static final String INK = "#7d8590";

    private final StringBuilder text = new StringBuilder();

    Svg(int width, int height, String title) {
        add("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" + width + "\" height=\"" + height + "\" viewBox=\"0 0 "
                + width + " " + height + "\" font-family=\"sans-serif\" font-size=\"13\">");
        add("<title>" + title + "</title>");
    }

    void add(String element) {
        text.append(element).append('\n');
    }

    void text(int x, int y, String anchor, String color, String words) {
        add("<text x=\"" + x + "\" y=\"" + y + "\" text-anchor=\"" + anchor + "\" fill=\"" + color + "\">" + words
                + "</text>");
    }

    @Override
    public String toString() {
        return text + "</svg>\n";
    }
}
