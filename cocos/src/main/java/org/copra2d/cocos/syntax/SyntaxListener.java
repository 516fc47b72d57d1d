package org.copra2d.cocos.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Is told of each part of a script once the parser has read it, so of the inner parts first. */
public interface SyntaxListener {
    /** A string or a number. */
    default void literal(Token token) {}

    /** The name of a new local variable, a parameter or a label, or the label of a {@code goto}. */
    default void declaration(Token name) {}

    /** A global or a local variable, whether it is read or assigned to. */
    default void variable(Expression variable) {}

    /** A field or a method, with the dot or the colon before its name. */
    default void member(Expression member, Token separator) {}

    /** A name before {@code =} in a table constructor. */
    default void key(Token name) {}

    /** A call, of the owner of {@code call}. */
    default void call(Expression call, List<Expression> arguments) {}

    /** A binary operation. */
    default void operation(Expression left, Token operator, Expression right) {}

    /** The condition of an {@code if}, an {@code elseif} or a loop, or the operand of {@code not}. */
    default void condition(Expression tested) {}

    /** One target of an assignment, with its value if it has one of its own. */
    default void assignment(Expression target, @Nullable Expression value) {}

    /** {@code function name(}, before its body is read. The token after the bracket is {@code first}. */
    default void functionStatement(Token keyword, Expression name, Token bracket, Token first) {}

    /** The bracket after the {@code ...} of a function that takes those arguments from Lua 5.1's table {@code arg}. */
    default void argTable(Token bracket) {}
}
