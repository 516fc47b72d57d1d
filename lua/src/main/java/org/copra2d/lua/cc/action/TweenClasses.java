package org.copra2d.lua.cc.action;

import static org.copra2d.lua.cc.action.ActionClass.interval;

import java.util.List;
import java.util.Map;
import org.copra2d.action.Action;
import org.copra2d.action.Actions;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;

/** The actions that change a node's properties over time. */
final class TweenClasses {
    private static final String JUMP = "(seconds: number, %s: Point, height: number, jumps: integer)";
    private static final String POINTS = "(seconds: number, points: Point[])";
    private static final String SPLINE = "(seconds: number, points: Point[], tension: number)";
    private static final String ANGLES =
            "(seconds: number, degrees: number) or (seconds: number, x: number, y: number) or (seconds: number, xyz: table)";
    private static final String SCALES = "(seconds: number, x: number, y?: number, z?: number)";
    private static final String PAIR = "(seconds: number, x: number, y: number)";
    private static final String CHANNELS = "(seconds: number, red: integer, green: integer, blue: integer)";
    private static final String SECONDS = "(seconds: number)";

    private TweenClasses() {}

    static void bind(Binder binder) {
        bindMoves(binder);
        bindShapes(binder);
        bindLooks(binder);
        interval(binder, "cc.DelayTime").create(SECONDS, in -> Actions.delayTime(in.seconds()));
    }

    private static void bindMoves(Binder binder) {
        interval(binder, "cc.MoveBy")
                .create("(seconds: number, offset: Point)", in -> Actions.moveBy(in.seconds(), in.point()));
        new ActionClass(binder, "cc.MoveTo", "cc.MoveBy")
                .create("(seconds: number, position: Point)", in -> Actions.moveTo(in.seconds(), in.point()));
        interval(binder, "cc.JumpBy").create(JUMP.formatted("offset"), in -> jump(in, false));
        new ActionClass(binder, "cc.JumpTo", "cc.JumpBy").create(JUMP.formatted("position"), in -> jump(in, true));
        interval(binder, "cc.BezierBy").create(POINTS, in -> bezier(in, false));
        new ActionClass(binder, "cc.BezierTo", "cc.BezierBy").create(POINTS, in -> bezier(in, true));
        interval(binder, "cc.CardinalSplineTo")
                .create(SPLINE, in -> Actions.cardinalSplineTo(in.seconds(), in.points(), in.real()));
        new ActionClass(binder, "cc.CardinalSplineBy", "cc.CardinalSplineTo")
                .create(SPLINE, in -> Actions.cardinalSplineBy(in.seconds(), in.points(), in.real()));
        new ActionClass(binder, "cc.CatmullRomTo", "cc.CardinalSplineTo")
                .create(POINTS, in -> Actions.catmullRomTo(in.seconds(), in.points()));
        new ActionClass(binder, "cc.CatmullRomBy", "cc.CardinalSplineBy")
                .create(POINTS, in -> Actions.catmullRomBy(in.seconds(), in.points()));
    }

    private static void bindShapes(Binder binder) {
        interval(binder, "cc.RotateTo").create(ANGLES, in -> rotate(in, true));
        interval(binder, "cc.RotateBy").create(ANGLES, in -> rotate(in, false));
        interval(binder, "cc.ScaleTo").create(SCALES, in -> scale(in, true));
        new ActionClass(binder, "cc.ScaleBy", "cc.ScaleTo").create(SCALES, in -> scale(in, false));
        interval(binder, "cc.SkewTo").create(PAIR, in -> Actions.skewTo(in.seconds(), in.real(), in.real()));
        new ActionClass(binder, "cc.SkewBy", "cc.SkewTo")
                .create(PAIR, in -> Actions.skewBy(in.seconds(), in.real(), in.real()));
        interval(binder, "cc.ResizeTo").create("(seconds: number, size: Size)", in -> resize(in, true));
        interval(binder, "cc.ResizeBy").create("(seconds: number, growth: Size)", in -> resize(in, false));
        interval(binder, "cc.ActionCamera");
        new ActionClass(binder, "cc.OrbitCamera", "cc.ActionCamera")
                .create(
                        "(seconds: number, radius: number, deltaRadius: number, angleZ: number, deltaAngleZ: number,"
                                + " angleX: number, deltaAngleX: number)",
                        in -> Orbit.read(binder, in));
    }

    private static void bindLooks(Binder binder) {
        interval(binder, "cc.FadeTo")
                .create("(seconds: number, opacity: integer)", in -> Actions.fadeTo(in.seconds(), channel(in)));
        new ActionClass(binder, "cc.FadeIn", "cc.FadeTo")
                .create(SECONDS, in -> Actions.fadeIn(in.seconds()))
                .opposing(new ActionClass(binder, "cc.FadeOut", "cc.FadeTo")
                        .create(SECONDS, in -> Actions.fadeOut(in.seconds())));
        interval(binder, "cc.TintTo")
                .create(CHANNELS, in -> Actions.tintTo(in.seconds(), channel(in), channel(in), channel(in)))
                .create("(seconds: number, color: Color)", in -> Actions.tintTo(in.seconds(), in.color()));
        interval(binder, "cc.TintBy")
                .create(CHANNELS, in -> Actions.tintBy(in.seconds(), change(in), change(in), change(in)));
        interval(binder, "cc.Blink")
                .create("(seconds: number, times: integer)", in -> Actions.blink(in.seconds(), in.integer()));
    }

    private static Action jump(Arguments in, boolean absolute) {
        double seconds = in.seconds();
        Vec2 to = in.point();
        return absolute
                ? Actions.jumpTo(seconds, to.x(), to.y(), in.real(), in.integer())
                : Actions.jumpBy(seconds, to.x(), to.y(), in.real(), in.integer());
    }

    private static Action bezier(Arguments in, boolean absolute) {
        double seconds = in.seconds();
        List<Vec2> points = in.points();
        if (points.size() != 3) {
            String problem = "two control points and an end expected, got " + points.size() + " points";
            if (points.size() < 3) {
                throw in.bad(problem);
            }
            in.forgive(problem);
        }
        Vec2 first = points.get(0);
        Vec2 second = points.get(1);
        Vec2 end = points.get(2);
        return absolute
                ? Actions.bezierTo(seconds, first.x(), first.y(), second.x(), second.y(), end.x(), end.y())
                : Actions.bezierBy(seconds, first.x(), first.y(), second.x(), second.y(), end.x(), end.y());
    }

    private static Action rotate(Arguments in, boolean absolute) {
        double seconds = in.seconds();
        float x = in.nextIs("table") ? angleAboutZ(in) : in.real();
        if (!in.has()) {
            return absolute ? Actions.rotateTo(seconds, x) : Actions.rotateBy(seconds, x);
        }
        return absolute ? Actions.rotateTo(seconds, x, in.real()) : Actions.rotateBy(seconds, x, in.real());
    }

    private static float angleAboutZ(Arguments in) {
        if (!(in.data() instanceof Map<?, ?> angles && angles.get("z") instanceof Number z)) {
            throw in.bad("number or cc.vec3 expected, got a table with no number z");
        }
        for (String axis : List.of("x", "y")) {
            if (angles.get(axis) instanceof Number angle && angle.doubleValue() != 0) {
                in.warn("a turn about the " + axis + " axis needs 3D, so only the one about z is made");
            }
        }
        return z.floatValue();
    }

    private static Action scale(Arguments in, boolean absolute) {
        double seconds = in.seconds();
        float x = in.real();
        float y = in.real(x);
        // A flat picture has no depth to scale.
        in.skip(1);
        return absolute ? Actions.scaleTo(seconds, x, y) : Actions.scaleBy(seconds, x, y);
    }

    private static Action resize(Arguments in, boolean absolute) {
        double seconds = in.seconds();
        Size size = in.size();
        return absolute
                ? Actions.resizeTo(seconds, size.width(), size.height())
                : Actions.resizeBy(seconds, size.width(), size.height());
    }

    /** cocos2d-x keeps the lowest byte. */
    private static int channel(Arguments in) {
        int value = in.integer();
        if (value != (value & 255)) {
            in.forgive(value + " is not from 0 to 255");
        }
        return value & 255;
    }

    private static int change(Arguments in) {
        int value = in.integer();
        if (value < -255 || value > 255) {
            in.forgive(value + " is not from -255 to 255");
        }
        return Math.max(-255, Math.min(255, value));
    }
}
