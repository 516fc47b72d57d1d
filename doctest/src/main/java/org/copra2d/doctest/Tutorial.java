package org.copra2d.doctest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Edits a project's Java files as the tutorial tells its reader to. The sentence before each Java block must end in one
 * of these ways, so the build cannot do anything but what the page says:
 *
 * <ul>
 *   <li>Create `A.java` beside `B.java`:
 *   <li>Replace all of `A.java` with:
 *   <li>In `A.java`, add to the end of the constructor:
 *   <li>In `A.java`, add to the end of the class:
 *   <li>In `A.java`, replace the line `TEXT` with:
 * </ul>
 */
public final class Tutorial {
    private static final Pattern CREATE = Pattern.compile("[Cc]reate `(\\w+\\.java)` beside `(\\w+\\.java)`:$");
    private static final Pattern REPLACE = Pattern.compile("[Rr]eplace all of `(\\w+\\.java)` with:$");
    private static final Pattern EDIT = Pattern.compile(
            "[Ii]n `(\\w+)\\.java`, (?:add to the end of the (constructor|class)|replace the line `([^`]+)` with):$");

    private final Map<Path, List<Line>> files = new TreeMap<>();

    /** Starts from the Java files under a folder, which it does not change. */
    Tutorial(Path project) throws IOException {
        try (Stream<Path> all = Files.walk(project.resolve("src"))) {
            for (Path file :
                    all.filter(path -> path.toString().endsWith(".java")).toList()) {
                List<Line> lines = new ArrayList<>();
                for (String text : Files.readAllLines(file)) {
                    lines.add(new Line(text, file.getFileName() + ":" + (lines.size() + 1), false));
                }
                files.put(file, lines);
            }
        }
    }

    /** Takes the tutorial's page and a generated project's folder, and changes the project if every step applies. */
    public static void main(String[] args) throws IOException {
        if (args.length != 2) {
            throw new IllegalArgumentException("expected the page and the project's folder, but got " + List.of(args));
        }
        Tutorial tutorial = new Tutorial(Path.of(args[1]));
        tutorial.follow(Page.read(Path.of(""), args[0]));
        for (Map.Entry<Path, List<Line>> file : tutorial.files.entrySet()) {
            Files.write(file.getKey(), file.getValue().stream().map(Line::text).toList());
        }
    }

    /** Applies the page, and returns the files as they are at the end of each section that changes them. */
    Map<String, Map<Path, List<Line>>> follow(Page page) {
        Map<String, Map<Path, List<Line>>> steps = new LinkedHashMap<>();
        for (Block block : page.blocks) {
            if (block.language().equals("java")) {
                apply(block);
                steps.put(block.section(), new TreeMap<>(files));
            }
        }
        return steps;
    }

    private void apply(Block block) {
        Matcher create = CREATE.matcher(block.lead());
        Matcher replace = REPLACE.matcher(block.lead());
        Matcher edit = EDIT.matcher(block.lead());
        if (create.find()) {
            if (files.putIfAbsent(find(create.group(2), block).resolveSibling(create.group(1)), block.lines())
                    != null) {
                throw new IllegalArgumentException(block + ": " + create.group(1) + " is there already");
            }
        } else if (replace.find()) {
            files.put(find(replace.group(1), block), block.lines());
        } else if (edit.find()) {
            files.computeIfPresent(find(edit.group(1) + ".java", block), (file, lines) -> edited(lines, edit, block));
        } else {
            throw new IllegalArgumentException(block + ": the sentence before this block does not say where it goes");
        }
    }

    private static List<Line> edited(List<Line> old, Matcher edit, Block block) {
        List<Line> lines = new ArrayList<>(old);
        List<String> texts = old.stream().map(Line::text).toList();
        int at;
        String indent;
        if (edit.group(3) != null) {
            at = only(texts, text -> text.strip().equals(edit.group(3)), "`" + edit.group(3) + "`", block);
            indent = lines.remove(at).text().replaceFirst("\\S.*", "");
        } else if (edit.group(2).equals("class")) {
            at = texts.lastIndexOf("}");
            lines.add(at++, new Line("", block.place(), false));
            indent = "    ";
        } else {
            String header = " {4}(public )?" + edit.group(1) + "\\(.*";
            int start = only(texts, text -> text.matches(header), "a constructor", block);
            at = start + texts.subList(start, texts.size()).indexOf("    }");
            indent = "        ";
        }
        for (Line line : block.lines()) {
            lines.add(at++, line.text().isEmpty() ? line : line.withText(indent + line.text()));
        }
        return lines;
    }

    private static int only(List<String> texts, Predicate<String> test, String what, Block block) {
        int[] found = IntStream.range(0, texts.size())
                .filter(i -> test.test(texts.get(i)))
                .toArray();
        if (found.length != 1) {
            throw new IllegalArgumentException(block + ": the file has " + what + " " + found.length + " times");
        }
        return found[0];
    }

    private Path find(String name, Block block) {
        return files.keySet().stream()
                .filter(file -> file.endsWith(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(block + ": the project has no " + name));
    }
}
