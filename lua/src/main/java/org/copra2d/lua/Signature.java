package org.copra2d.lua;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One form of a function, read from the text that {@link org.copra2d.lua.bind.Binder} describes.
 *
 * @param result the types of its results, or nothing
 */
record Signature(String name, List<Parameter> parameters, String result) {
    /** A parameter, which takes a value of any of its types. */
    record Parameter(String name, boolean optional, boolean takesTheRest, List<Type> types) {
        @Override
        public String toString() {
            return name
                    + (optional ? "?: " : ": ")
                    + types.stream().map(Type::name).collect(joining("|"));
        }
    }

    private static final Pattern WHOLE = Pattern.compile("([\\w.]+)\\((.*)\\)(?:: (.+))?");
    private static final Pattern PARAMETER = Pattern.compile("(\\w+|\\.\\.\\.)(\\?)?: ([\\w.|\\[\\]]+)");

    /** Returns each form that a text declares. Those that state no result get {@code usualResult}. */
    static List<Signature> parse(String text, String usualResult) {
        Matcher whole = match(WHOLE, text, text);
        List<Signature> forms = new ArrayList<>(1);
        for (String form : whole.group(2).split("\\) or \\(", -1)) {
            List<Parameter> parameters = new ArrayList<>();
            for (String each : form.isEmpty() ? new String[0] : form.split(", ", -1)) {
                Matcher part = match(PARAMETER, each, text);
                parameters.add(new Parameter(
                        part.group(1),
                        part.group(2) != null,
                        part.group(1).equals("..."),
                        Stream.of(part.group(3).split("\\|", -1))
                                .map(Type::named)
                                .toList()));
            }
            forms.add(new Signature(whole.group(1), parameters, whole.group(3) == null ? usualResult : whole.group(3)));
        }
        return forms;
    }

    /** Returns what follows the name. */
    String shape() {
        List<String> listed = parameters.stream().map(Parameter::toString).toList();
        return "(" + String.join(", ", listed) + ")" + (result.isEmpty() ? "" : ": " + result);
    }

    private static Matcher match(Pattern pattern, String part, String text) {
        Matcher matcher = pattern.matcher(part);
        if (!matcher.matches()) {
            throw new IllegalArgumentException(
                    "signature must read like 'name(x: number, y?: string): boolean', but is '" + text + "'");
        }
        return matcher;
    }
}
