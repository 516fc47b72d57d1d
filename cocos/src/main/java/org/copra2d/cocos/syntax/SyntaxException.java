package org.copra2d.cocos.syntax;

/** Text that is not Lua. It says no more than where, since Lua's own compiler has the better message. */
public final class SyntaxException extends Exception {
    private static final long serialVersionUID = 1;

    SyntaxException(int line) {
        super("not Lua, at line " + line);
    }
}
