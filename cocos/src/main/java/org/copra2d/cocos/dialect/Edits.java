package org.copra2d.cocos.dialect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.copra2d.cocos.syntax.Token;

/** Changes to a text, which are all made at the end. Of two wrappings that meet, the later one is the outer. */
final class Edits {
    private static final int MAX_EDITS = 1_000_000;

    /** At one offset, what closes comes first, then what opens, and then what is replaced. */
    private record Edit(int start, int end, int order, String text) {}

    private final List<Edit> edits = new ArrayList<>();

    boolean isEmpty() {
        return edits.isEmpty();
    }

    void wrap(int start, int end, String before, String after) {
        add(new Edit(start, start, 2 * MAX_EDITS - edits.size(), before));
        append(end, after);
    }

    void append(int end, String text) {
        add(new Edit(end, end, edits.size(), text));
    }

    void replace(Token token, String text) {
        add(new Edit(token.start(), token.end(), Integer.MAX_VALUE, text));
    }

    String applyTo(String source) {
        edits.sort(Comparator.comparingInt(Edit::start).thenComparingInt(Edit::order));
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (Edit edit : edits) {
            result.append(source, copied, edit.start()).append(edit.text());
            copied = edit.end();
        }
        return result.append(source, copied, source.length()).toString();
    }

    private void add(Edit edit) {
        if (edits.size() == MAX_EDITS) {
            throw new IllegalArgumentException(
                    "the script is too large: it needs more than 1,000,000 changes to run as Lua 5.1");
        }
        edits.add(edit);
    }
}
