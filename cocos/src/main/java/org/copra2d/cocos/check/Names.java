package org.copra2d.cocos.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.copra2d.cocos.syntax.Expression;
import org.copra2d.cocos.syntax.Expression.Kind;
import org.copra2d.cocos.syntax.SyntaxListener;
import org.copra2d.cocos.syntax.Token;
import org.jspecify.annotations.Nullable;

/**
 * The names that one script defines and uses. A <em>path</em> is a global and up to two fields, such as
 * {@code cc.Sprite.create}. A local variable that was declared with a path stands for it.
 */
final class Names implements SyntaxListener {
    /** A path where it is indexed or called, or its last name is read. */
    record PathUse(int line, List<String> path, boolean withColon) {}

    /** A method or a module where it is named. */
    record Use(int line, String name) {}

    private static final int MAX_PATH = 3;
    private static final int MAX_STEPS = 16;
    private static final Pattern NOT_IN_WORD = Pattern.compile("[^\\w-]+");
    private static final Set<String> TESTS = Set.of("and", "or", "==", "~=");

    final Set<PathUse> paths = new LinkedHashSet<>();
    final Set<Use> methods = new LinkedHashSet<>();
    final Set<Use> modules = new LinkedHashSet<>();

    /** The paths that are given a value. */
    final Set<List<String>> assigned = new HashSet<>();

    /** Those of them that are not merely kept, as by {@code cc = cc or {}}. */
    final Set<List<String>> replaced = new HashSet<>();

    /** The name of every field or global that is given a value, in whatever table. */
    final Set<String> fields = new HashSet<>();

    /** The paths that the script tests before it relies on them, and such methods as paths of {@code ":name"}. */
    final Set<List<String>> tested = new HashSet<>();

    /** The words in its strings. */
    final Set<String> words = new HashSet<>();

    @Override
    public void literal(Token token) {
        if (token.kind() == Token.Kind.STRING) {
            NOT_IN_WORD.splitAsStream(token.contents()).forEach(words::add);
        }
    }

    @Override
    public void member(Expression member, Token separator) {
        use(requireNonNull(member.owner()));
        use(member);
    }

    @Override
    public void key(Token name) {
        fields.add(name.text());
    }

    @Override
    public void call(Expression call, List<Expression> arguments) {
        Expression callee = requireNonNull(call.owner());
        int line = callee.token().line();
        if (callee.kind() == Kind.METHOD) {
            methods.add(new Use(line, callee.token().text()));
            return;
        }
        use(callee);
        String function = String.join(".", pathOf(callee));
        String first = arguments.isEmpty() ? null : stringOf(arguments.get(0));
        String second = arguments.size() < 2 ? null : stringOf(arguments.get(1));
        if (function.equals("require") && first != null) {
            modules.add(new Use(line, new String(first.getBytes(ISO_8859_1), UTF_8)));
        } else if (function.equals("module") && first != null) {
            define(List.of(first.split("\\.", -1)[0]), true);
        } else if (function.equals("rawset") && second != null) {
            fields.add(second);
            define(extended(pathOf(arguments.get(0)), second), true);
        } else if (function.equals("type") && !arguments.isEmpty()) {
            condition(arguments.get(0));
        } else if (function.equals("class") && arguments.size() > 1) {
            use(arguments.get(1));
        }
    }

    @Override
    public void operation(Expression left, Token operator, Expression right) {
        boolean isComparison = operator.is("==") || operator.is("~=");
        if (TESTS.contains(operator.text()) && (!isComparison || right.token().is("nil"))) {
            condition(left);
        } else if (isComparison && left.token().is("nil")) {
            condition(right);
        }
    }

    @Override
    public void condition(Expression value) {
        tested.add(pathOf(value));
        if (value.kind() == Kind.FIELD) {
            tested.add(List.of(":" + value.token().text()));
        } else if (value.kind() == Kind.BINARY && value.token().is("and")) {
            condition(requireNonNull(value.owner()));
        }
    }

    @Override
    public void assignment(Expression target, @Nullable Expression value) {
        String name = nameOf(target);
        if (name != null && target.kind() != Kind.LOCAL) {
            fields.add(name);
            define(pathOf(target), value == null || !value.token().is("or"));
        }
    }

    @Override
    public void functionStatement(Token keyword, Expression name, Token bracket, Token first) {
        assignment(name, null);
    }

    private void define(List<String> path, boolean replaces) {
        assigned.add(path);
        if (replaces) {
            replaced.add(path);
        }
    }

    private void use(Expression expression) {
        List<String> path = expression.kind() == Kind.LOCAL ? List.of() : pathOf(expression);
        if (!path.isEmpty()) {
            paths.add(new PathUse(expression.token().line(), path, expression.kind() == Kind.METHOD));
        }
    }

    /** Returns the path that an expression stands for, which is empty if it is none. */
    private static List<String> pathOf(Expression expression) {
        List<String> path = new ArrayList<>();
        Expression part = expression;
        for (int steps = 0; part != null && steps < MAX_STEPS; steps++, part = part.owner()) {
            if (part.kind() != Kind.LOCAL) {
                String name = nameOf(part);
                if (name == null) {
                    break;
                }
                path.add(0, name);
                if (part.kind() == Kind.GLOBAL) {
                    return normalized(path);
                }
            }
        }
        return List.of();
    }

    private static List<String> extended(List<String> path, String name) {
        List<String> longer = new ArrayList<>(path);
        longer.add(name);
        return path.isEmpty() ? path : normalized(longer);
    }

    /** The fields of {@code _G} and of the framework's {@code cc.exports} are globals. */
    private static List<String> normalized(List<String> path) {
        int skipped = path.get(0).equals("_G") ? 1 : String.join(".", path).startsWith("cc.exports.") ? 2 : 0;
        List<String> rest = path.subList(skipped < path.size() ? skipped : 0, path.size());
        return rest.size() <= MAX_PATH ? List.copyOf(rest) : List.of();
    }

    private static @Nullable String nameOf(Expression expression) {
        Token token = expression.token();
        return switch (expression.kind()) {
            case GLOBAL, LOCAL, FIELD, METHOD -> token.text();
            case INDEX -> token.kind() == Token.Kind.STRING ? token.contents() : null;
            default -> null;
        };
    }

    private static @Nullable String stringOf(Expression expression) {
        return expression.kind() == Kind.STRING ? expression.token().contents() : null;
    }
}
