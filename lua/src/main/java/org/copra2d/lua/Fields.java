package org.copra2d.lua;

import org.copra2d.lua.bind.Arguments;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;

/** Reads the tables that {@code cc.p} and its kin make, from an index of the stack, for the argument being taken. */
final class Fields {
    /** A colour's fraction is dropped, as in cocos2d-x, but 3 / 255 must still come to 3. */
    private static final float ROUNDING = 0.001f;

    private final Session session;
    private final Stack stack;
    private final Arguments in;

    Fields(Session session, Arguments in) {
        this.session = session;
        this.in = in;
        stack = session.stack;
    }

    float x(int point) {
        return number(point, "cc.p", "x");
    }

    float y(int point) {
        return number(point, "cc.p", "y");
    }

    Size size(int table) {
        return new Size(number(table, "cc.size", "width"), number(table, "cc.size", "height"));
    }

    Rect rect(int table) {
        return new Rect(
                number(table, "cc.rect", "x"),
                number(table, "cc.rect", "y"),
                number(table, "cc.rect", "width"),
                number(table, "cc.rect", "height"));
    }

    /** The scale is what a field is multiplied by to be from 0 to 255. */
    int argb(int table, String kind, int scale) {
        int rgb = channel(table, kind, "r", scale) << 16
                | channel(table, kind, "g", scale) << 8
                | channel(table, kind, "b", scale);
        return (stack.hasField(table, "a") ? channel(table, kind, "a", scale) : 255) << 24 | rgb;
    }

    private int channel(int table, String kind, String name, int scale) {
        float exact = number(table, kind, name) * scale;
        int value = (int) (exact + Math.copySign(ROUNDING, exact));
        // cocos2d-x keeps a byte's low bits, so that is the colour which the game's author saw.
        if (session.forgiving && scale == 1 && value != (value & 0xFF)) {
            in.warn("a colour's '" + name + "' of " + value + " is not from 0 to 255, and counts as " + (value & 0xFF));
            return value & 0xFF;
        }
        return Math.max(0, Math.min(255, value));
    }

    /** cocos2d-x reads a field that is missing, or is no number, as 0. */
    private float number(int table, String kind, String name) {
        int type = stack.pushField(table, name);
        if (type == Stack.NIL && session.forgiving) {
            in.warn("a " + kind + " has no field '" + name + "', which counts as 0");
        } else if (type != Stack.NUMBER && !stack.isNumber(-1)) {
            if (!session.forgiving) {
                throw in.bad(kind + " expected, but its field '" + name + "' is " + stack.typeName(-1));
            }
            in.warn("the field '" + name + "' of a " + kind + " is " + stack.typeName(-1) + ", which counts as 0");
        }
        float value = (float) stack.toNumber(-1);
        stack.pop(1);
        return value;
    }
}
