package org.copra2d.doctest;

import java.io.IOException;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the names in a page's backticks that no longer exist. {@code Type.member} must be a member of that type, if the
 * type is Copra's. Any other call or word in mixed case must be in the API, be a class of the repository or
 * the JDK, occur in the page's code or be listed in its {@code names} comment.
 */
final class Names {
    private static final Pattern SPAN = Pattern.compile("`([^`]+)`");
    private static final Pattern NAME = Pattern.compile("(?:(\\w+)\\.)?\\b([A-Za-z]\\w*)\\b(?!\\.\\w)(\\()?");

    /** Strings, annotations and method references, and whole spans that are commands, paths, settings or artifacts. */
    private static final Pattern NOT_JAVA = Pattern.compile(
            ".*(^[-%$~./]| -\\w|[\\\\=]|\\w[/:]\\w|\\.java\\b|\\b(org|com|copra)\\.).*|\"[^\"]*\"|(@|::)\\w+");

    private static final List<String> JDK =
            List.of("java.lang", "java.lang.invoke", "java.io", "java.util", "java.util.concurrent", "java.nio.file");

    private final Map<String, Set<String>> membersByType = new HashMap<>();
    private final Set<String> known = new HashSet<>();

    Names() throws IOException, ClassNotFoundException {
        for (Path folder : Manual.exportedFolders()) {
            for (String type : classesIn(folder, 1)) {
                learn(Class.forName(
                        Manual.packageOf(folder) + "." + type, false, getClass().getClassLoader()));
            }
        }
        try (Stream<Path> modules = Files.list(Manual.ROOT)) {
            for (Path sources : modules.map(module -> module.resolve("src"))
                    .filter(Files::exists)
                    .toList()) {
                known.addAll(classesIn(sources, Integer.MAX_VALUE));
            }
        }
    }

    private static List<String> classesIn(Path folder, int depth) throws IOException {
        try (Stream<Path> files = Files.walk(folder, depth)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.matches("\\w+\\.java"))
                    .map(name -> name.replace(".java", ""))
                    .toList();
        }
    }

    private void learn(Class<?> type) {
        if (!Modifier.isPublic(type.getModifiers())) {
            return;
        }
        Set<String> members = membersByType.computeIfAbsent(type.getSimpleName(), name -> new HashSet<>());
        members.add("class");
        Stream.<Member[]>of(type.getMethods(), type.getDeclaredMethods(), type.getFields())
                .flatMap(Stream::of)
                .filter(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                .forEach(member -> members.add(member.getName()));
        for (Class<?> nested : type.getClasses()) {
            members.add(nested.getSimpleName());
        }
        known.addAll(members);
        Stream.of(type.getDeclaredClasses()).forEach(this::learn);
    }

    List<String> unknown(Page page) {
        Set<String> own = new HashSet<>(page.foreignNames);
        page.blocks.forEach(block -> own.addAll(List.of(block.text().split("\\W+"))));
        List<String> unknown = new ArrayList<>();
        int foreignColumn = -1;
        for (Line line : page.prose) {
            List<String> cells = List.of(line.text().split("\\|", -1));
            if (!line.text().startsWith("|") || cells.contains(" cocos2d-x ")) {
                foreignColumn = cells.indexOf(" cocos2d-x ");
            }
            for (int column = 0; column < cells.size(); column++) {
                if (column != foreignColumn) {
                    SPAN.matcher(cells.get(column))
                            .results()
                            .flatMap(span -> NAME.matcher(
                                            NOT_JAVA.matcher(span.group(1)).replaceAll(""))
                                    .results())
                            .filter(name -> !exists(name, own))
                            .forEach(name -> unknown.add(line.place() + ": " + name.group()));
                }
            }
        }
        return unknown;
    }

    private boolean exists(MatchResult name, Set<String> own) {
        String owner = name.group(1);
        String word = name.group(2);
        if (membersByType.containsKey(owner)) {
            return membersByType.get(owner).contains(word);
        }
        boolean looksLikeAName = name.group(3) != null || (word.matches(".*[A-Z].*") && word.matches(".*[a-z].*"));
        return !looksLikeAName
                || known.contains(word)
                || own.contains(word)
                || isInTheJdk(word)
                || (owner != null && isInTheJdk(owner));
    }

    private static boolean isInTheJdk(String type) {
        return JDK.stream().anyMatch(in -> Class.forName(Object.class.getModule(), in + "." + type) != null);
    }
}
