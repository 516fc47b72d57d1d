package org.copra2d.action;

import java.util.function.DoubleUnaryOperator;

/** A built-in easing. It has a name, and is exactly 0 and 1 at its ends, whatever its formula gives there. */
final class Curve implements Easing {
    /** Makes the back easings overshoot by a tenth. */
    static final double BACK = 1.70158;

    /** The same for one that is squeezed into half the way. */
    static final double BACK_HALF = BACK * 1.525;

    /** How the formula is laid over the time. */
    private enum Form {
        PLAIN,
        MIRROR,
        THEN_MIRROR
    }

    private final String name;
    private final DoubleUnaryOperator formula;
    private final Form form;

    Curve(String name, DoubleUnaryOperator formula) {
        this(name, formula, Form.PLAIN);
    }

    private Curve(String name, DoubleUnaryOperator formula, Form form) {
        this.name = name;
        this.formula = formula;
        this.form = form;
    }

    /** Returns {@code in} played backwards. */
    static Easing mirror(String name, Easing in) {
        return new Curve(name, formulaOf(in), Form.MIRROR);
    }

    /** Returns {@code in} for the first half of the way, and its mirror for the second. */
    static Easing thenMirror(String name, Easing in) {
        return new Curve(name, formulaOf(in), Form.THEN_MIRROR);
    }

    private static DoubleUnaryOperator formulaOf(Easing in) {
        return in instanceof Curve curve && curve.form == Form.PLAIN ? curve.formula : in::apply;
    }

    /** A cubic Bezier curve that starts at 0. */
    static double bezier(double control1, double control2, double end, double t) {
        double rest = 1 - t;
        return 3 * rest * t * (rest * control1 + t * control2) + t * t * t * end;
    }

    static double back(double overshoot, double t) {
        return t * t * (t + overshoot * (t - 1));
    }

    static double elastic(double period, double t) {
        return Math.pow(2, 10 * (t - 1)) * Math.cos(2 * Math.PI * (t - 1) / period);
    }

    /** A fall and three bounces, each half as long and so a quarter as high as the one before. */
    static double bounce(double t) {
        double time = 2.75 * t;
        double halfWidth = 1;
        double top = 0;
        while (time > top + halfWidth && halfWidth > 0.125) {
            top += 1.5 * halfWidth;
            halfWidth /= 2;
        }
        return 1 - halfWidth * halfWidth + (time - top) * (time - top);
    }

    @Override
    public double apply(double t) {
        if (form == Form.PLAIN) {
            return plain(t);
        }
        if (form == Form.MIRROR) {
            return 1 - plain(1 - t);
        }
        return t < 0.5 ? plain(2 * t) / 2 : 1 - plain(2 - 2 * t) / 2;
    }

    private double plain(double t) {
        if (t <= 0) {
            return 0;
        }
        return t >= 1 ? 1 : formula.applyAsDouble(t);
    }

    @Override
    public String toString() {
        return name;
    }
}
