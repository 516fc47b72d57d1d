package org.copra2d.cocos.dialect;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.copra2d.cocos.syntax.Expression;
import org.copra2d.cocos.syntax.Expression.Kind;
import org.copra2d.cocos.syntax.Parser;
import org.copra2d.cocos.syntax.SyntaxException;
import org.copra2d.cocos.syntax.SyntaxListener;
import org.copra2d.cocos.syntax.Token;
import org.jspecify.annotations.Nullable;

/**
 * Turns Lua 5.1 into Lua 5.4 that does the same, with every token on the line that it had.
 *
 * <p>The result is a chunk that takes the helpers in chunks.lua and returns the script's function. They are that
 * function's upvalues, so no change of its environment loses them.
 */
final class Rewriter implements SyntaxListener {
    private static final String OPENING =
            "local copra__operand, copra__divisor, copra__factor, copra__method, copra__pack = ... return function(...) ";

    /** The group is an escape that Lua 5.4 does not know, and Lua 5.1 takes as the character itself. */
    private static final Pattern ESCAPE =
            Pattern.compile("(?s)\\\\(?:[abfnrtvz\\\\\"'\\d\r\n]|x\\p{XDigit}{2}|u\\{\\p{XDigit}++}|(.))");

    private static final Pattern INTEGER = Pattern.compile("\\d++|0[xX]\\p{XDigit}++");

    /** An integer of up to this many characters is exact as a double too. */
    private static final int EXACT_LENGTH = 15;

    private final Edits edits = new Edits();
    private @Nullable Token lastSeparator;

    private Rewriter() {}

    /**
     * Returns the new chunk, or null if the script needs no change. Text that is not Lua is changed only up to its
     * error, so that Lua's own message is about that and not about an earlier piece of Lua 5.1.
     */
    static byte @Nullable [] rewrite(byte[] script) {
        String source = new String(script, ISO_8859_1);
        Rewriter rewriter = new Rewriter();
        Edits edits = rewriter.edits;
        try {
            Parser.parse(source, rewriter);
        } catch (SyntaxException forLuaToExplain) {
            return edits.isEmpty() ? null : edits.applyTo(source).getBytes(ISO_8859_1);
        }
        return edits.isEmpty() ? null : (OPENING + edits.applyTo(source) + "\nend").getBytes(ISO_8859_1);
    }

    // Numbers and strings

    @Override
    public void literal(Token token) {
        String text = token.text();
        if (token.kind() == Token.Kind.NUMBER) {
            if (text.length() > EXACT_LENGTH) {
                makeFloat(token);
            }
        } else if (text.charAt(0) != '[' && text.indexOf('\\') >= 0) {
            String mended = ESCAPE.matcher(text)
                    .replaceAll(escape -> Matcher.quoteReplacement(escape.group(escape.group(1) == null ? 0 : 1)));
            if (!mended.equals(text)) {
                edits.replace(token, mended);
            }
        }
    }

    @Override
    public void operation(Expression left, Token operator, Expression right) {
        if (operator.is("..")) {
            wrapOperand(left);
            wrapOperand(right);
        } else if (operator.is("%") && !isNonZeroNumber(right)) {
            edits.wrap(right.start(), right.end(), " copra__divisor(", ")");
        } else if (operator.is("*")) {
            makeProductFloat(left, right);
        }
    }

    /** A product of integers would wrap round where one of doubles grows. One float among the factors is enough. */
    private void makeProductFloat(Expression left, Expression right) {
        Expression number = right.kind() == Kind.NUMBER ? right : left;
        if (number.kind() == Kind.NUMBER) {
            if (number.token().text().length() <= EXACT_LENGTH) {
                makeFloat(number.token());
            }
        } else if (!givesFloat(left) && !givesFloat(right)) {
            edits.wrap(right.start(), right.end(), " copra__factor(", ", \"" + describe(right) + "\")");
        }
    }

    private static boolean givesFloat(Expression expression) {
        Token operator = expression.token();
        return expression.kind() == Kind.BINARY && (operator.is("*") || operator.is("/") || operator.is("^"));
    }

    private void wrapOperand(Expression operand) {
        boolean isJoined = operand.kind() == Kind.BINARY && operand.token().is("..");
        if (operand.kind() != Kind.STRING && !isJoined) {
            edits.wrap(operand.start(), operand.end(), " copra__operand(", ", \"" + describe(operand) + "\")");
        }
    }

    /** Returns what to say of an operand that turns out to be nil, in Lua's own words where it has them. */
    private static String describe(Expression operand) {
        String name = operand.token().text();
        return switch (operand.kind()) {
            case GLOBAL -> " (global '" + name + "')";
            case LOCAL -> " (local '" + name + "')";
            case FIELD -> " (field '" + name + "')";
            case INDEX -> describePart("an element of", requireNonNull(operand.owner()));
            case CALL -> describePart("the result of", requireNonNull(operand.owner()));
            default -> "";
        };
    }

    private static String describePart(String relation, Expression whole) {
        return switch (whole.kind()) {
            case GLOBAL, LOCAL, FIELD, METHOD ->
                " (" + relation + " '" + whole.token().text() + "')";
            default -> "";
        };
    }

    private static boolean isNonZeroNumber(Expression expression) {
        return expression.kind() == Kind.NUMBER && !expression.token().text().matches("0[xX]?0*+");
    }

    private void makeFloat(Token number) {
        if (INTEGER.matcher(number.text()).matches()) {
            edits.append(number.end(), ".0");
        }
    }

    // Names that Lua 5.4 does not allow, or gives a meaning

    @Override
    public void declaration(Token name) {
        if (isAwkward(name)) {
            edits.replace(name, "copra__" + HexFormat.of().formatHex(name.text().getBytes(ISO_8859_1)));
        }
    }

    @Override
    public void variable(Expression variable) {
        Token name = variable.token();
        if (variable.kind() == Kind.LOCAL) {
            declaration(name);
        } else if (isAwkward(name)) {
            edits.replace(name, "_ENV" + asKey(name));
        }
    }

    @Override
    public void member(Expression member, Token separator) {
        lastSeparator = separator;
        if (isAwkward(member.token())) {
            edits.replace(separator, "");
            edits.replace(member.token(), asKey(member.token()));
        }
    }

    @Override
    public void key(Token name) {
        if (isAwkward(name)) {
            edits.replace(name, asKey(name));
        }
    }

    @Override
    public void call(Expression call, List<Expression> arguments) {
        Expression callee = requireNonNull(call.owner());
        if (callee.kind() == Kind.METHOD && isAwkward(callee.token())) {
            Expression object = requireNonNull(callee.owner());
            edits.wrap(object.start(), object.end(), " copra__method(", ")");
        }
    }

    /** A function's name cannot hold square brackets, so such a statement becomes an assignment. */
    @Override
    public void functionStatement(Token keyword, Expression name, Token bracket, Token first) {
        Expression part = name;
        while (!isAwkward(part.token())) {
            if (part.kind() == Kind.GLOBAL || part.kind() == Kind.LOCAL) {
                return;
            }
            part = requireNonNull(part.owner());
        }
        boolean isMethod = name.kind() == Kind.METHOD;
        if (isMethod && !isAwkward(name.token())) {
            edits.replace(requireNonNull(lastSeparator), ".");
        }
        edits.replace(keyword, "");
        edits.replace(bracket, " = function(" + (!isMethod ? "" : first.is(")") ? "self" : "self, "));
    }

    @Override
    public void argTable(Token bracket) {
        edits.append(bracket.end(), " local arg = copra__pack(...); ");
    }

    private static boolean isAwkward(Token name) {
        String text = name.text();
        return text.equals("goto") || text.equals("_ENV") || text.chars().anyMatch(c -> c >= 0x80);
    }

    private static String asKey(Token name) {
        return "[\"" + name.text() + "\"]";
    }
}
