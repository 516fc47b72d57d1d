package org.copra2d.doctest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Sorts a Java block's imports, members and statements into the source of a {@link Fragment}. */
final class FragmentSource {
    private static final String USUAL_IMPORTS = "import java.nio.file.*; import java.util.*;"
            + " import java.util.concurrent.*; import org.junit.jupiter.api.*;"
            + " import static org.copra2d.action.Actions.*; import static org.junit.jupiter.api.Assertions.*;";
    private static final Pattern MEMBER = Pattern.compile("@|(public|protected|private|static|abstract|sealed"
            + "|(final )?class|enum|interface|record) |(?!new |else )[\\w.<>\\[\\]]+ \\w+\\(");
    private static final Pattern CLASS = Pattern.compile("^\\s*((public|abstract|final|sealed) )*class ");
    private static final Pattern NOT_CODE = Pattern.compile("\"(\\\\.|[^\"])*\"|'(\\\\.|[^'])'|//.*");

    private final List<Line> imports = new ArrayList<>();
    private final List<Line> members = new ArrayList<>();
    private final List<Line> statements = new ArrayList<>();
    private List<Line> current = statements;
    private boolean betweenItems = true;
    private int depth;

    private FragmentSource() {}

    static String usualImports() throws IOException {
        StringBuilder all = new StringBuilder(USUAL_IMPORTS);
        for (Path folder : Manual.exportedFolders()) {
            all.append(" import ").append(Manual.packageOf(folder)).append(".*;");
        }
        return all.toString();
    }

    static List<Line> of(Block block, String className, String usualImports) {
        FragmentSource parts = new FragmentSource();
        block.lines().forEach(parts::read);
        Line glue = new Line("", block.place(), false);
        List<Line> source = new ArrayList<>(parts.imports);
        source.add(glue.withText(
                usualImports + " public class " + className + " extends " + Fragment.class.getName() + " {"));
        source.addAll(parts.members);
        source.add(glue.withText("@Override protected void runStatements() throws Exception {"));
        source.addAll(parts.statements);
        source.add(glue.withText("}}"));
        return source;
    }

    /** Cuts a line wherever an item ends outside all brackets. */
    private void read(Line line) {
        String code = NOT_CODE.matcher(line.text())
                .replaceAll(found -> " ".repeat(found.group().length()));
        int start = 0;
        for (int i = 0; i < code.length(); i++) {
            char c = code.charAt(i);
            depth += "({[".indexOf(c) >= 0 ? 1 : ")}]".indexOf(c) >= 0 ? -1 : 0;
            if (depth == 0 && (c == ';' || (c == '}' && !code.startsWith(";", i + 1)))) {
                add(line.withText(line.text().substring(start, i + 1)), code.substring(start, i + 1));
                betweenItems = true;
                start = i + 1;
            }
        }
        if (!code.substring(start).isBlank()) {
            add(line.withText(line.text().substring(start)), code.substring(start));
        }
    }

    private void add(Line piece, String code) {
        if (betweenItems) {
            String item = code.strip();
            current =
                    item.startsWith("import ") ? imports : MEMBER.matcher(item).lookingAt() ? members : statements;
            betweenItems = false;
        }
        // A class is shown as a top-level one, so it gets nothing from the scene around it.
        boolean topLevelClass = (!piece.text().startsWith("  ") || !piece.shown())
                && CLASS.matcher(code).lookingAt();
        current.add(topLevelClass ? piece.withText("static " + piece.text()) : piece);
    }
}
