package org.copra2d.doctest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A Markdown page, cut into prose and fenced blocks. These comments, which a reader does not see, start a line:
 *
 * <ul>
 *   <li>{@code before: CODE} and {@code after: CODE} give the block below or above its context;
 *   <li>{@code file: NAME} saves the block below for the page's other blocks to load;
 *   <li>{@code names: A B} lists words in backticks that are not Copra's.
 * </ul>
 */
final class Page {
    private static final Pattern FENCE = Pattern.compile("([\\s>]*)(`{3,}|~{3,})\\s*([^\\s`]*)[^`]*");
    private static final Pattern COMMENT = Pattern.compile("\\s*<!--\\s*(before|after|file|names):(.*)");

    final String name;
    final List<Line> prose = new ArrayList<>();
    final List<String> headings = new ArrayList<>();
    final List<Block> blocks = new ArrayList<>();
    final List<String> foreignNames = new ArrayList<>();

    private final List<String> text;
    private final List<Line> before = new ArrayList<>();
    private final List<Line> file = new ArrayList<>();
    private String lead = "";
    private boolean belowBlock;
    private int at;

    /** Throws {@link IllegalArgumentException} for a block or comment that is left open, or context with no block. */
    Page(String name, String markdown) {
        this.name = name;
        text = markdown.lines().toList();
        for (; at < text.size(); at++) {
            Matcher fence = FENCE.matcher(text.get(at));
            Matcher comment = COMMENT.matcher(text.get(at));
            if (fence.matches()) {
                readBlock(fence.group(1).length(), fence.group(2), fence.group(3));
            } else if (comment.matches()) {
                readComment(comment.group(1), comment.group(2));
            } else if (!text.get(at).isBlank()) {
                readProse(text.get(at));
            }
        }
        checkNoContextWaits();
    }

    static Page read(Path root, String name) throws IOException {
        return new Page(name, Files.readString(root.resolve(name)));
    }

    private void readProse(String line) {
        checkNoContextWaits();
        boolean goesOn = at > 0 && !belowBlock && !text.get(at - 1).isBlank();
        lead = goesOn ? lead + " " + line : line;
        belowBlock = false;
        prose.add(new Line(line, place(), false));
        if (line.matches("#+ .*")) {
            headings.add(line.replaceFirst("#+ ", ""));
        }
    }

    private void readBlock(int indent, String fence, String language) {
        String start = place();
        List<Line> lines = new ArrayList<>(before);
        while (!next(start).replaceFirst("^[\\s>]*", "").startsWith(fence)) {
            String line = text.get(at);
            lines.add(new Line(line.substring(Math.min(indent, line.length())), place(), true));
        }
        String section = headings.isEmpty() ? "" : headings.get(headings.size() - 1);
        String saveAs = file.isEmpty() ? null : file.get(0).text().strip();
        blocks.add(new Block(start, language.toLowerCase(Locale.ROOT), section, lead, saveAs, lines));
        before.clear();
        file.clear();
        lead = "";
        belowBlock = true;
    }

    private void readComment(String kind, String first) {
        String start = place();
        List<Line> lines = new ArrayList<>();
        String line = first;
        while (!line.contains("-->")) {
            lines.add(new Line(line, place(), false));
            line = next(start);
        }
        lines.add(new Line(line.substring(0, line.indexOf("-->")), place(), false));
        switch (kind) {
            case "before" -> before.addAll(lines);
            case "file" -> file.addAll(lines);
            case "names" ->
                lines.forEach(names -> foreignNames.addAll(List.of(names.text().split("\\s+", -1))));
            default -> {
                if (!belowBlock) {
                    throw new IllegalArgumentException(start + ": this comment is not right below a block");
                }
                blocks.get(blocks.size() - 1).lines().addAll(lines);
            }
        }
    }

    private void checkNoContextWaits() {
        if (!before.isEmpty() || !file.isEmpty()) {
            String start = (before.isEmpty() ? file : before).get(0).place();
            throw new IllegalArgumentException(start + ": this comment is not right above a block");
        }
    }

    private String next(String start) {
        if (++at == text.size()) {
            throw new IllegalArgumentException(start + ": this is never closed");
        }
        return text.get(at);
    }

    private String place() {
        return name + ":" + (at + 1);
    }

    @Override
    public String toString() {
        return name;
    }
}
