package org.copra2d.lua.cc.action;

import org.copra2d.action.Action;
import org.copra2d.action.ActionTarget;
import org.copra2d.action.IntervalAction;
import org.copra2d.action.Motion;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;

/**
 * {@code cc.OrbitCamera}: a node as an eye sees it that circles round it, with no perspective. That look is a scale and
 * a skew, which are laid over the node's own and stay after the action, as the camera does in cocos2d-x.
 */
final class Orbit extends IntervalAction {
    /** A node's own scale, which must outlast a turn that leaves it edge on, and the one that was made of it. */
    private static final class View {
        private float ownX;
        private float ownY;
        private float shownX = Float.NaN;
        private float shownY = Float.NaN;
    }

    private final Binder binder;
    private final double zenith;
    private final double zenithChange;
    private final double azimuth;
    private final double azimuthChange;

    private Orbit(
            Binder binder, double seconds, double zenith, double zenithChange, double azimuth, double azimuthChange) {
        super(seconds);
        this.binder = binder;
        this.zenith = zenith;
        this.zenithChange = zenithChange;
        this.azimuth = azimuth;
        this.azimuthChange = azimuthChange;
    }

    static Action read(Binder binder, Arguments in) {
        double seconds = in.seconds();
        // cocos2d-x makes the radius so small that only the eye's direction shows.
        in.skip(2);
        return new Orbit(binder, seconds, radians(in), radians(in), radians(in), radians(in));
    }

    @Override
    public Action reverse() {
        return new Orbit(
                binder, getDuration(), zenith + zenithChange, -zenithChange, azimuth + azimuthChange, -azimuthChange);
    }

    @Override
    protected Motion newMotion(ActionTarget target) {
        View view = binder.objectOf(target).state(View.class, View::new);
        return progress -> show(target, view, zenith + zenithChange * progress, azimuth + azimuthChange * progress);
    }

    private void show(ActionTarget target, View view, double tilt, double bearing) {
        double eyeX = Math.sin(tilt) * Math.cos(bearing);
        double eyeY = Math.sin(tilt) * Math.sin(bearing);
        double eyeZ = Math.cos(tilt);
        double level = Math.hypot(eyeX, eyeZ);
        view.ownX = target.getScaleX() == view.shownX ? view.ownX : target.getScaleX();
        view.ownY = target.getScaleY() == view.shownY ? view.ownY : target.getScaleY();
        view.shownX = (float) (view.ownX * eyeZ / level);
        view.shownY = (float) (view.ownY * level);
        target.setScale(view.shownX, view.shownY);
        if (azimuth != 0 || azimuthChange != 0) {
            target.setSkew(target.getSkewX(), (float) Math.toDegrees(Math.atan(-eyeX * eyeY / (level * level))));
        }
    }

    private static double radians(Arguments in) {
        double degrees = in.number();
        if (!Double.isFinite(degrees)) {
            throw in.bad("a finite angle expected, got " + degrees);
        }
        return Math.toRadians(degrees);
    }
}
