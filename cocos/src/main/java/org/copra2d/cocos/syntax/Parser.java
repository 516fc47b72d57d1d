package org.copra2d.cocos.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.copra2d.cocos.syntax.Expression.Kind;

/**
 * Reads what Lua 5.1, LuaJIT or Lua 5.4 would, in linear time, and tells a listener. It keeps no tree. What is not a
 * matter of grammar, such as a {@code break} outside a loop, is left for Lua's compiler to refuse.
 */
public final class Parser {
    private static final Set<String> BLOCK_ENDS = Set.of("end", "else", "elseif", "until", "");
    private static final Set<String> UNARY_OPERATORS = Set.of("not", "-", "#", "~");
    private static final int UNARY_PRECEDENCE = 11;

    /** What is known of a function whose body is being read. */
    private static final class Function {
        boolean takesVarargs;
        boolean usesVarargs;
        boolean usesArg;
    }

    private final Tokens tokens;
    private final SyntaxListener listener;
    private final Scopes scopes = new Scopes();
    private Function function = new Function();

    private Parser(String source, SyntaxListener listener) throws SyntaxException {
        tokens = new Tokens(source);
        this.listener = listener;
    }

    /**
     * Reads a script whose bytes were decoded as ISO 8859-1.
     *
     * @throws SyntaxException if it is not Lua, or nests more than 200 deep
     */
    public static void parse(String source, SyntaxListener listener) throws SyntaxException {
        Parser parser = new Parser(source, listener);
        parser.statements();
        parser.tokens.expect(Token.Kind.END);
    }

    // Statements

    private void block() throws SyntaxException {
        int scope = scopes.open();
        statements();
        scopes.close(scope);
    }

    private void statements() throws SyntaxException {
        tokens.descend();
        while (!BLOCK_ENDS.contains(tokens.next().text())) {
            if (tokens.skip("return")) {
                if (!BLOCK_ENDS.contains(tokens.next().text()) && !tokens.next().is(";")) {
                    expressions();
                }
                tokens.skip(";");
                break;
            }
            statement();
        }
        tokens.ascend();
    }

    private void statement() throws SyntaxException {
        Token first = tokens.next();
        if (first.text().equals("goto") && tokens.afterNext().kind() == Token.Kind.NAME) {
            tokens.take();
            declaredName();
        } else if (first.kind() == Token.Kind.NAME || first.is("(")) {
            callOrAssignment();
        } else {
            switch (tokens.take().text()) {
                case ";", "break" -> {}
                case "::" -> {
                    declaredName();
                    tokens.expect("::");
                }
                case "do" -> blockAndEnd();
                case "if" -> ifStatement();
                case "while" -> {
                    listener.condition(expression());
                    tokens.expect("do");
                    blockAndEnd();
                }
                case "repeat" -> repeatStatement();
                case "for" -> forStatement();
                case "function" -> functionStatement(first);
                case "local" -> localStatement();
                default -> throw new SyntaxException(first.line());
            }
        }
    }

    private void blockAndEnd() throws SyntaxException {
        block();
        tokens.expect("end");
    }

    private void ifStatement() throws SyntaxException {
        do {
            listener.condition(expression());
            tokens.expect("then");
            block();
        } while (tokens.skip("elseif"));
        if (tokens.skip("else")) {
            block();
        }
        tokens.expect("end");
    }

    private void repeatStatement() throws SyntaxException {
        int scope = scopes.open();
        statements();
        tokens.expect("until");
        listener.condition(expression());
        scopes.close(scope);
    }

    private void forStatement() throws SyntaxException {
        List<String> names = declaredNames();
        tokens.require(tokens.skip("=") || tokens.skip("in"));
        expressions();
        tokens.expect("do");
        int scope = scopes.open();
        names.forEach(name -> scopes.declare(name, null));
        blockAndEnd();
        scopes.close(scope);
    }

    private void functionStatement(Token keyword) throws SyntaxException {
        Expression name = variable();
        while (tokens.next().is(".")) {
            name = member(Kind.FIELD, name);
        }
        if (tokens.next().is(":")) {
            name = member(Kind.METHOD, name);
        }
        listener.functionStatement(keyword, name, tokens.next(), tokens.afterNext());
        functionBody(name.kind() == Kind.METHOD);
    }

    private void localStatement() throws SyntaxException {
        if (tokens.skip("function")) {
            scopes.declare(declaredName(), null);
            functionBody(false);
            return;
        }
        List<String> names = declaredNames();
        List<Expression> values = tokens.skip("=") ? expressions() : List.of();
        for (int i = 0; i < names.size(); i++) {
            scopes.declare(names.get(i), i < values.size() ? values.get(i) : null);
        }
    }

    private void callOrAssignment() throws SyntaxException {
        List<Expression> targets = new ArrayList<>();
        do {
            targets.add(suffixed());
        } while (tokens.skip(","));
        if (targets.size() == 1 && targets.get(0).kind() == Kind.CALL) {
            return;
        }
        tokens.expect("=");
        List<Expression> values = expressions();
        for (int i = 0; i < targets.size(); i++) {
            listener.assignment(targets.get(i), i < values.size() ? values.get(i) : null);
        }
    }

    private List<String> declaredNames() throws SyntaxException {
        List<String> names = new ArrayList<>();
        do {
            names.add(declaredName());
            if (tokens.skip("<")) {
                tokens.expect(Token.Kind.NAME);
                tokens.expect(">");
            }
        } while (tokens.skip(","));
        return names;
    }

    private String declaredName() throws SyntaxException {
        Token name = tokens.expect(Token.Kind.NAME);
        listener.declaration(name);
        return name.text();
    }

    private void functionBody(boolean isMethod) throws SyntaxException {
        Function outer = function;
        function = new Function();
        int scope = scopes.open();
        if (isMethod) {
            scopes.declare("self", null);
        }
        tokens.expect("(");
        if (!tokens.next().is(")")) {
            do {
                function.takesVarargs = tokens.skip("...");
                if (!function.takesVarargs) {
                    scopes.declare(declaredName(), null);
                }
            } while (!function.takesVarargs && tokens.skip(","));
        }
        Token bracket = tokens.expect(")");
        blockAndEnd();
        scopes.close(scope);
        if (!function.takesVarargs) {
            outer.usesArg |= function.usesArg;
        } else if (function.usesArg && !function.usesVarargs) {
            listener.argTable(bracket);
        }
        function = outer;
    }

    // Expressions

    private List<Expression> expressions() throws SyntaxException {
        List<Expression> list = new ArrayList<>();
        do {
            list.add(expression());
        } while (tokens.skip(","));
        return list;
    }

    private Expression expression() throws SyntaxException {
        return operation(0);
    }

    /** Reads operands for as long as the operators between them bind more tightly than {@code above}. */
    private Expression operation(int above) throws SyntaxException {
        tokens.descend();
        Expression left = UNARY_OPERATORS.contains(tokens.next().text()) ? unary() : simple();
        while (precedence(tokens.next()) > above) {
            Token operator = tokens.take();
            boolean groupsRight = operator.is("..") || operator.is("^");
            Expression right = operation(precedence(operator) - (groupsRight ? 1 : 0));
            listener.operation(left, operator, right);
            left = new Expression(Kind.BINARY, operator, right, left.start(), right.end());
        }
        tokens.ascend();
        return left;
    }

    private static int precedence(Token operator) {
        return switch (operator.text()) {
            case "or" -> 1;
            case "and" -> 2;
            case "<", ">", "<=", ">=", "~=", "==" -> 3;
            case "|" -> 4;
            case "~" -> 5;
            case "&" -> 6;
            case "<<", ">>" -> 7;
            case ".." -> 8;
            case "+", "-" -> 9;
            case "*", "/", "//", "%" -> 10;
            case "^" -> 12;
            default -> 0;
        };
    }

    private Expression unary() throws SyntaxException {
        Token operator = tokens.take();
        Expression operand = operation(UNARY_PRECEDENCE);
        if (operator.is("not")) {
            listener.condition(operand);
        }
        return startingAt(operator, Kind.OTHER);
    }

    private Expression simple() throws SyntaxException {
        Token first = tokens.next();
        if (first.kind() == Token.Kind.STRING || first.kind() == Token.Kind.NUMBER) {
            listener.literal(tokens.take());
            return startingAt(first, first.kind() == Token.Kind.STRING ? Kind.STRING : Kind.NUMBER);
        }
        if (first.is("{")) {
            return table();
        }
        if (tokens.skip("function")) {
            functionBody(false);
        } else if (tokens.skip("...")) {
            function.usesVarargs = true;
        } else if (!tokens.skip("nil") && !tokens.skip("true") && !tokens.skip("false")) {
            return suffixed();
        }
        return startingAt(first, Kind.OTHER);
    }

    private Expression table() throws SyntaxException {
        Token brace = tokens.take();
        while (!tokens.next().is("}")) {
            if (tokens.skip("[")) {
                expression();
                tokens.expect("]");
                tokens.expect("=");
            } else if (tokens.afterNext().is("=")) {
                listener.key(tokens.expect(Token.Kind.NAME));
                tokens.take();
            }
            expression();
            if (!tokens.skip(",") && !tokens.skip(";")) {
                break;
            }
        }
        tokens.expect("}");
        return startingAt(brace, Kind.TABLE);
    }

    private Expression suffixed() throws SyntaxException {
        Expression read = tokens.next().is("(") ? bracketed() : variable();
        while (true) {
            Token next = tokens.next();
            if (next.is(".")) {
                read = member(Kind.FIELD, read);
            } else if (next.is(":")) {
                read = call(member(Kind.METHOD, read));
            } else if (tokens.skip("[")) {
                Expression key = expression();
                tokens.expect("]");
                read = extending(read, Kind.INDEX, key.kind() == Kind.STRING ? key.token() : next);
            } else if (next.is("(") || next.is("{") || next.kind() == Token.Kind.STRING) {
                read = call(read);
            } else {
                return read;
            }
        }
    }

    private Expression bracketed() throws SyntaxException {
        Token bracket = tokens.take();
        expression();
        tokens.expect(")");
        return startingAt(bracket, Kind.OTHER);
    }

    private Expression variable() throws SyntaxException {
        Token name = tokens.expect(Token.Kind.NAME);
        Scopes.Local local = scopes.find(name.text());
        function.usesArg |= local == null && name.text().equals("arg");
        Expression variable = local == null
                ? startingAt(name, Kind.GLOBAL)
                : new Expression(Kind.LOCAL, name, local.value(), name.start(), name.end());
        listener.variable(variable);
        return variable;
    }

    private Expression member(Kind kind, Expression owner) throws SyntaxException {
        Token separator = tokens.take();
        Expression member = extending(owner, kind, tokens.expect(Token.Kind.NAME));
        listener.member(member, separator);
        return member;
    }

    private Expression call(Expression callee) throws SyntaxException {
        Token first = tokens.next();
        List<Expression> arguments;
        if (tokens.skip("(")) {
            arguments = tokens.next().is(")") ? List.of() : expressions();
            tokens.expect(")");
        } else {
            tokens.require(first.is("{") || first.kind() == Token.Kind.STRING);
            arguments = List.of(simple());
        }
        Expression call = extending(callee, Kind.CALL, first);
        listener.call(call, arguments);
        return call;
    }

    private Expression startingAt(Token first, Kind kind) {
        return new Expression(kind, first, null, first.start(), tokens.end());
    }

    private Expression extending(Expression owner, Kind kind, Token token) {
        return new Expression(kind, token, owner, owner.start(), tokens.end());
    }
}
