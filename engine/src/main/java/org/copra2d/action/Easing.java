package org.copra2d.action;

/**
 * The pace of an action: how much of the way is done after each share of its time. See {@link Action#ease}.
 *
 * <p>Any function will do, such as {@code t -> t * t * (3 - 2 * t)}, provided that it always gives the same value for
 * the same {@code t}. It may overshoot and swing back. An action starts at 0 and ends at 1 whatever the function gives
 * there.
 */
@FunctionalInterface
public interface Easing {
    /** An even pace. */
    Easing LINEAR = new Curve("LINEAR", t -> t);

    /** Starts slowly, along a quarter of a sine wave. */
    Easing SINE_IN = new Curve("SINE_IN", t -> 1 - Math.cos(t * Math.PI / 2));

    /** Ends slowly: {@link #SINE_IN} played backwards. */
    Easing SINE_OUT = Curve.mirror("SINE_OUT", SINE_IN);

    /** Starts as {@link #SINE_IN} does and ends as {@link #SINE_OUT} does. */
    Easing SINE_IN_OUT = Curve.thenMirror("SINE_IN_OUT", SINE_IN);

    /** Starts slowly, as t squared. */
    Easing QUADRATIC_IN = new Curve("QUADRATIC_IN", t -> t * t);

    /** Ends slowly: {@link #QUADRATIC_IN} played backwards. */
    Easing QUADRATIC_OUT = Curve.mirror("QUADRATIC_OUT", QUADRATIC_IN);

    /** Starts as {@link #QUADRATIC_IN} does and ends as {@link #QUADRATIC_OUT} does. */
    Easing QUADRATIC_IN_OUT = Curve.thenMirror("QUADRATIC_IN_OUT", QUADRATIC_IN);

    /** Starts slowly, as t cubed. */
    Easing CUBIC_IN = new Curve("CUBIC_IN", t -> t * t * t);

    /** Ends slowly: {@link #CUBIC_IN} played backwards. */
    Easing CUBIC_OUT = Curve.mirror("CUBIC_OUT", CUBIC_IN);

    /** Starts as {@link #CUBIC_IN} does and ends as {@link #CUBIC_OUT} does. */
    Easing CUBIC_IN_OUT = Curve.thenMirror("CUBIC_IN_OUT", CUBIC_IN);

    /** Starts slowly, as t to the fourth. */
    Easing QUARTIC_IN = new Curve("QUARTIC_IN", t -> t * t * t * t);

    /** Ends slowly: {@link #QUARTIC_IN} played backwards. */
    Easing QUARTIC_OUT = Curve.mirror("QUARTIC_OUT", QUARTIC_IN);

    /** Starts as {@link #QUARTIC_IN} does and ends as {@link #QUARTIC_OUT} does. */
    Easing QUARTIC_IN_OUT = Curve.thenMirror("QUARTIC_IN_OUT", QUARTIC_IN);

    /** Starts slowly, as t to the fifth. */
    Easing QUINTIC_IN = new Curve("QUINTIC_IN", t -> t * t * t * t * t);

    /** Ends slowly: {@link #QUINTIC_IN} played backwards. */
    Easing QUINTIC_OUT = Curve.mirror("QUINTIC_OUT", QUINTIC_IN);

    /** Starts as {@link #QUINTIC_IN} does and ends as {@link #QUINTIC_OUT} does. */
    Easing QUINTIC_IN_OUT = Curve.thenMirror("QUINTIC_IN_OUT", QUINTIC_IN);

    /** Starts slowly, and doubles in every tenth of the time. */
    Easing EXPONENTIAL_IN = new Curve("EXPONENTIAL_IN", t -> Math.pow(2, 10 * (t - 1)));

    /** Ends slowly: {@link #EXPONENTIAL_IN} played backwards. */
    Easing EXPONENTIAL_OUT = Curve.mirror("EXPONENTIAL_OUT", EXPONENTIAL_IN);

    /** Starts as {@link #EXPONENTIAL_IN} does and ends as {@link #EXPONENTIAL_OUT} does. */
    Easing EXPONENTIAL_IN_OUT = Curve.thenMirror("EXPONENTIAL_IN_OUT", EXPONENTIAL_IN);

    /** Starts slowly, along a quarter of a circle. */
    Easing CIRCLE_IN = new Curve("CIRCLE_IN", t -> 1 - Math.sqrt(1 - t * t));

    /** Ends slowly: {@link #CIRCLE_IN} played backwards. */
    Easing CIRCLE_OUT = Curve.mirror("CIRCLE_OUT", CIRCLE_IN);

    /** Starts as {@link #CIRCLE_IN} does and ends as {@link #CIRCLE_OUT} does. */
    Easing CIRCLE_IN_OUT = Curve.thenMirror("CIRCLE_IN_OUT", CIRCLE_IN);

    /** Draws back by a tenth of the way before it sets off. */
    Easing BACK_IN = new Curve("BACK_IN", t -> Curve.back(Curve.BACK, t));

    /** Overshoots by a tenth of the way and comes back: {@link #BACK_IN} played backwards. */
    Easing BACK_OUT = Curve.mirror("BACK_OUT", BACK_IN);

    /** Starts as {@link #BACK_IN} does and ends as {@link #BACK_OUT} does. */
    Easing BACK_IN_OUT = Curve.thenMirror("BACK_IN_OUT", t -> Curve.back(Curve.BACK_HALF, t));

    /** Swings ever wider about the start before it sets off, with a period of 0.3. */
    Easing ELASTIC_IN = new Curve("ELASTIC_IN", t -> Curve.elastic(0.3, t));

    /** Swings about the end until it comes to rest: {@link #ELASTIC_IN} played backwards. */
    Easing ELASTIC_OUT = Curve.mirror("ELASTIC_OUT", ELASTIC_IN);

    /** Starts as {@link #ELASTIC_IN} does and ends as {@link #ELASTIC_OUT} does. */
    Easing ELASTIC_IN_OUT = Curve.thenMirror("ELASTIC_IN_OUT", ELASTIC_IN);

    /** Bounces three times on the start, ever higher, before it sets off. */
    Easing BOUNCE_IN = new Curve("BOUNCE_IN", t -> 1 - Curve.bounce(1 - t));

    /** Bounces three times on the end: {@link #BOUNCE_IN} played backwards. */
    Easing BOUNCE_OUT = Curve.mirror("BOUNCE_OUT", BOUNCE_IN);

    /** Starts as {@link #BOUNCE_IN} does and ends as {@link #BOUNCE_OUT} does. */
    Easing BOUNCE_IN_OUT = Curve.thenMirror("BOUNCE_IN_OUT", BOUNCE_IN);

    /** Returns the share of the way that is done at {@code t}, the share of the time, which is from 0 to 1. */
    double apply(double t);

    /**
     * Returns t to the power of {@code rate}, which starts slowly for a rate above 1.
     *
     * @throws IllegalArgumentException unless the rate is above 0 and finite
     */
    static Easing in(double rate) {
        Arguments.positive("rate", rate);
        return new Curve(Arguments.call("in", rate), t -> Math.pow(t, rate));
    }

    /**
     * Returns t to the power of {@code 1 / rate}, as in cocos2d-x. That is not {@link #in} played backwards.
     *
     * @throws IllegalArgumentException unless the rate is above 0 and finite
     */
    static Easing out(double rate) {
        Arguments.positive("rate", rate);
        return new Curve(Arguments.call("out", rate), t -> Math.pow(t, 1 / rate));
    }

    /**
     * Returns {@link #in} for the first half of the way, and that played backwards for the second.
     *
     * @throws IllegalArgumentException unless the rate is above 0 and finite
     */
    static Easing inOut(double rate) {
        return Curve.thenMirror(Arguments.call("inOut", rate), in(rate));
    }

    /**
     * Returns {@link #ELASTIC_IN} with one swing taking {@code period}, a share of the time.
     *
     * @throws IllegalArgumentException unless the period is above 0 and finite
     */
    static Easing elasticIn(double period) {
        Arguments.positive("period", period);
        return new Curve(Arguments.call("elasticIn", period), t -> Curve.elastic(period, t));
    }

    /** Returns {@link #ELASTIC_OUT} with another period. See {@link #elasticIn}. */
    static Easing elasticOut(double period) {
        return Curve.mirror(Arguments.call("elasticOut", period), elasticIn(period));
    }

    /** Returns {@link #ELASTIC_IN_OUT} with another period. See {@link #elasticIn}. */
    static Easing elasticInOut(double period) {
        return Curve.thenMirror(Arguments.call("elasticInOut", period), elasticIn(period));
    }

    /**
     * Returns the cubic Bezier polynomial in t whose four values are 0, {@code control1}, {@code control2} and 1.
     *
     * @throws IllegalArgumentException if a value is NaN or infinite
     */
    static Easing bezier(double control1, double control2) {
        Arguments.finite("control1", control1);
        Arguments.finite("control2", control2);
        return new Curve(Arguments.call("bezier", control1, control2), t -> Curve.bezier(control1, control2, 1, t));
    }
}
