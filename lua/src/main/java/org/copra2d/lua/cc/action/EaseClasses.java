package org.copra2d.lua.cc.action;

import java.util.List;
import java.util.function.DoubleFunction;
import org.copra2d.action.Easing;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaObject;

/** The actions that change another's pace. */
final class EaseClasses {
    private static final String BASE = "cc.ActionEase";
    private static final double USUAL_PERIOD = 0.3;

    private final Binder binder;

    private EaseClasses(Binder binder) {
        this.binder = binder;
    }

    static void bind(Binder binder) {
        ActionClass.interval(binder, BASE).withInnerAction();
        new ActionClass(binder, "cc.EaseBounce", BASE);
        EaseClasses classes = new EaseClasses(binder);
        classes.bindFixed();
        classes.bindRates();
        classes.bindElastics();
        classes.bindBezier();
    }

    private void bindFixed() {
        family("Sine", Easing.SINE_IN, Easing.SINE_OUT, Easing.SINE_IN_OUT);
        family("Exponential", Easing.EXPONENTIAL_IN, Easing.EXPONENTIAL_OUT, Easing.EXPONENTIAL_IN_OUT);
        family("Back", Easing.BACK_IN, Easing.BACK_OUT, Easing.BACK_IN_OUT);
        family("Bounce", Easing.BOUNCE_IN, Easing.BOUNCE_OUT, Easing.BOUNCE_IN_OUT);
        family("QuadraticAction", Easing.QUADRATIC_IN, Easing.QUADRATIC_OUT, Easing.QUADRATIC_IN_OUT);
        family("CubicAction", Easing.CUBIC_IN, Easing.CUBIC_OUT, Easing.CUBIC_IN_OUT);
        family("QuarticAction", Easing.QUARTIC_IN, Easing.QUARTIC_OUT, Easing.QUARTIC_IN_OUT);
        family("QuinticAction", Easing.QUINTIC_IN, Easing.QUINTIC_OUT, Easing.QUINTIC_IN_OUT);
        family("CircleAction", Easing.CIRCLE_IN, Easing.CIRCLE_OUT, Easing.CIRCLE_IN_OUT);
    }

    private void bindRates() {
        new ActionClass(binder, "cc.EaseRateAction", BASE)
                .setter("setRate(rate: number)", (action, in) -> action.setSetting(in.number()))
                .lua()
                .numberGetter("getRate(): number", ScriptAction::setting);
        rate("cc.EaseIn", Easing::in);
        rate("cc.EaseOut", Easing::out);
        rate("cc.EaseInOut", Easing::inOut);
    }

    private void bindElastics() {
        new ActionClass(binder, "cc.EaseElastic", BASE)
                .setter("setPeriod(period: number)", (action, in) -> action.setSetting(in.number()))
                .lua()
                .numberGetter("getPeriod(): number", ScriptAction::setting);
        elastic("cc.EaseElasticIn", Easing::elasticIn).opposing(elastic("cc.EaseElasticOut", Easing::elasticOut));
        elastic("cc.EaseElasticInOut", period -> Easing.elasticInOut(period == 0 ? 1.5 * USUAL_PERIOD : period));
    }

    private void bindBezier() {
        fixed("cc.EaseBezierAction", Easing.LINEAR)
                .setter("setBezierParamer(p0: number, p1: number, p2: number, p3: number)", (action, in) -> {
                    double first = in.number();
                    Easing curve = Easing.bezier(in.number(), in.number());
                    double last = in.number();
                    action.setMaker(maker(unused -> curve));
                    if (first != 0 || last != 1) {
                        in.warn("every easing starts at 0 and ends at 1, so those count for p0 and p3");
                    }
                });
    }

    private void family(String name, Easing easeIn, Easing easeOut, Easing both) {
        fixed("cc.Ease" + name + "In", easeIn).opposing(fixed("cc.Ease" + name + "Out", easeOut));
        fixed("cc.Ease" + name + "InOut", both);
    }

    private ActionClass fixed(String name, Easing easing) {
        ActionClass type = new ActionClass(binder, name, BASE);
        return type.createHolding("(action: cc.Action)", in -> eased(type, inner(in), 0, unused -> easing));
    }

    private void rate(String name, DoubleFunction<Easing> easing) {
        ActionClass type = new ActionClass(binder, name, "cc.EaseRateAction");
        type.createHolding("(action: cc.Action, rate: number)", in -> eased(type, inner(in), in.number(), easing));
    }

    private ActionClass elastic(String name, DoubleFunction<Easing> easing) {
        ActionClass type = new ActionClass(binder, name, "cc.EaseElastic");
        return type.createHolding(
                "(action: cc.Action, period?: number)",
                in -> eased(type, inner(in), in.has() ? in.number() : USUAL_PERIOD, easing));
    }

    private static ScriptAction inner(Arguments in) {
        return CompositeClasses.checked(in.object(ScriptAction.class), in);
    }

    private static LuaObject eased(
            ActionClass type, ScriptAction inner, double setting, DoubleFunction<Easing> easing) {
        return type.adopt(List.of(inner), setting, maker(easing));
    }

    private static ScriptAction.Maker maker(DoubleFunction<Easing> easing) {
        return (parts, setting) -> CompositeClasses.finite(parts.get(0)).ease(easing.apply(setting));
    }
}
