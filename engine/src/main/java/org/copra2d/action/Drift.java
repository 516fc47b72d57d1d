package org.copra2d.action;

/** Notes a target's looks, so that the change from then on can be continued. Scales multiply, and the rest adds up. */
final class Drift {
    private final ActionTarget target;
    private final Pair position;
    private final Pair rotation;
    private final Pair scale;
    private final Pair skew;
    private final Pair size;
    private final int opacity;
    private final int rgb;

    private record Pair(float x, float y) {}

    private interface Setter {
        void set(float x, float y);
    }

    Drift(ActionTarget target) {
        this.target = target;
        position = new Pair(target.getPositionX(), target.getPositionY());
        rotation = new Pair(target.getRotationSkewX(), target.getRotationSkewY());
        scale = new Pair(target.getScaleX(), target.getScaleY());
        skew = new Pair(target.getSkewX(), target.getSkewY());
        size = new Pair(target.getWidth(), target.getHeight());
        opacity = target.getOpacity();
        rgb = target.getRgb();
    }

    /** Changes the target {@code times} as much again as it has changed. What has not changed is not set. */
    void goOn(double times) {
        Drift now = new Drift(target);
        add(position, now.position, times, target::setPosition);
        add(rotation, now.rotation, times, this::setRotation);
        add(skew, now.skew, times, target::setSkew);
        add(size, now.size, times, (width, height) -> target.setContentSize(Math.max(0, width), Math.max(0, height)));
        if (!scale.equals(now.scale)) {
            target.setScale(multiplied(scale.x, now.scale.x, times), multiplied(scale.y, now.scale.y, times));
        }
        if (opacity != now.opacity) {
            target.setOpacity(channel(opacity, now.opacity, 0, times));
        }
        if (rgb != now.rgb) {
            target.setRgb(channel(rgb, now.rgb, 16, times)
                    | channel(rgb, now.rgb, 8, times)
                    | channel(rgb, now.rgb, 0, times));
        }
    }

    private void setRotation(float x, float y) {
        if (x == y) {
            target.setRotation(x);
        } else {
            target.setRotationSkew(x, y);
        }
    }

    private static void add(Pair then, Pair now, double times, Setter setter) {
        if (!then.equals(now)) {
            setter.set(added(then.x, now.x, times), added(then.y, now.y, times));
        }
    }

    private static float added(double then, double now, double times) {
        return finite(now + (now - then) * times);
    }

    private static float multiplied(double then, double now, double times) {
        return then == 0 || now == 0 ? (float) now : finite(now * StrictMath.pow(Math.abs(now / then), times));
    }

    private static int channel(int then, int now, int shift, double times) {
        return Math.max(0, Math.min(255, Math.round(added((then >> shift) & 255, (now >> shift) & 255, times))))
                << shift;
    }

    private static float finite(double value) {
        return (float) Math.max(-Float.MAX_VALUE, Math.min(Float.MAX_VALUE, value));
    }
}
