package org.copra2d.lua.cc.node;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;

/**
 * A path of {@code enumerateChildren}: regular expressions for names, with a slash between generations. Two slashes in
 * front start it at any depth, and {@code /..} at the end starts it one generation further down.
 */
final class NodePath {
    private static final Pattern POSIX_CLASS = Pattern.compile("\\[:([a-z])([a-z]+):]");

    /** A regular expression can take for ever over a short name, where a script's limits would not stop it. */
    private static final int MAX_READS = 1_000_000;

    private final List<Pattern> generations = new ArrayList<>();
    private final boolean atAnyDepth;

    NodePath(String path) {
        if (path.isEmpty()) {
            throw new IllegalArgumentException("the path is empty");
        }
        atAnyDepth = path.startsWith("//");
        String rest = path.substring(atAnyDepth ? 2 : 0);
        if (rest.endsWith("/..")) {
            rest = "[[:alnum:]]+/" + rest.substring(0, rest.length() - 3);
        }
        for (String name : rest.split("/", -1)) {
            generations.add(Pattern.compile(POSIX_CLASS
                    .matcher(name)
                    .replaceAll(found ->
                            "\\\\p{" + Character.toUpperCase(found.group(1).charAt(0)) + found.group(2) + "}")));
        }
    }

    /** Shows each match below a node to {@code stops}, until that returns true, and tells whether it did. */
    boolean search(Node top, Predicate<Node> stops) {
        if (descend(top, 0, stops)) {
            return true;
        }
        for (Node child : atAnyDepth ? FoundNodes.childrenOf(top) : List.<Node>of()) {
            if (search(child, stops)) {
                return true;
            }
        }
        return false;
    }

    private boolean descend(Node parent, int generation, Predicate<Node> stops) {
        boolean last = generation == generations.size() - 1;
        for (Node child : FoundNodes.childrenOf(parent)) {
            if (generations
                            .get(generation)
                            .matcher(new CountedName(child.getName()))
                            .matches()
                    && (last ? stops.test(child) : descend(child, generation + 1, stops))) {
                return true;
            }
        }
        return false;
    }

    private static final class CountedName implements CharSequence {
        private final String name;
        private int reads;

        CountedName(String name) {
            this.name = name;
        }

        @Override
        public char charAt(int index) {
            if (++reads > MAX_READS) {
                throw new IllegalArgumentException("the path takes over 1,000,000 steps to match '" + name + "'");
            }
            return name.charAt(index);
        }

        @Override
        public int length() {
            return name.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return name.subSequence(start, end);
        }

        @Override
        public String toString() {
            return name;
        }
    }
}
