package org.copra2d.action;

import java.util.function.DoubleBinaryOperator;

/** The tweens that set a property outright, so that of two on one property the later wins. */
final class Tweens {
    /** Works out where a property ends, from where it starts and the action's argument. */
    static final DoubleBinaryOperator TO = (start, argument) -> argument;

    static final DoubleBinaryOperator PLUS = (start, argument) -> start + argument;
    static final DoubleBinaryOperator TIMES = (start, argument) -> start * argument;
    static final DoubleBinaryOperator OVER = (start, argument) -> start / argument;

    private Tweens() {}

    static Primitive.Maker rotate(boolean absolute, float x, float y) {
        return (run, target, ticks) -> new TweenRunner(run, target, ticks) {
            private double fromX;
            private double fromY;
            private double toX;
            private double toY;

            @Override
            void begin() {
                fromX = absolute ? target.getRotationSkewX() % 360 : target.getRotationSkewX();
                fromY = absolute ? target.getRotationSkewY() % 360 : target.getRotationSkewY();
                toX = absolute ? nearest(x, fromX) : fromX + x;
                toY = absolute ? nearest(y, fromY) : fromY + y;
            }

            @Override
            void update(double progress) {
                float angleX = (float) between(fromX, toX, progress);
                if (fromX == fromY && toX == toY) {
                    target.setRotation(angleX);
                } else {
                    target.setRotationSkew(angleX, (float) between(fromY, toY, progress));
                }
            }
        };
    }

    static Primitive.Maker scale(DoubleBinaryOperator goal, float x, float y) {
        return (run, target, ticks) -> new TweenRunner(run, target, ticks) {
            private float fromX;
            private float fromY;

            @Override
            void begin() {
                fromX = target.getScaleX();
                fromY = target.getScaleY();
            }

            @Override
            void update(double progress) {
                target.setScale(toward(goal, fromX, x, progress), toward(goal, fromY, y, progress));
            }
        };
    }

    static Primitive.Maker skew(DoubleBinaryOperator goal, float x, float y) {
        return (run, target, ticks) -> new TweenRunner(run, target, ticks) {
            private float fromX;
            private float fromY;

            @Override
            void begin() {
                fromX = target.getSkewX();
                fromY = target.getSkewY();
            }

            @Override
            void update(double progress) {
                target.setSkew(toward(goal, fromX, x, progress), toward(goal, fromY, y, progress));
            }
        };
    }

    static Primitive.Maker resize(DoubleBinaryOperator goal, float width, float height) {
        Arguments.finite("width", width);
        Arguments.finite("height", height);
        return (run, target, ticks) -> new TweenRunner(run, target, ticks) {
            private float fromWidth;
            private float fromHeight;

            @Override
            void begin() {
                fromWidth = target.getWidth();
                fromHeight = target.getHeight();
            }

            @Override
            void update(double progress) {
                target.setContentSize(
                        Math.max(0, toward(goal, fromWidth, width, progress)),
                        Math.max(0, toward(goal, fromHeight, height, progress)));
            }
        };
    }

    static Primitive.Maker fade(int opacity) {
        return (run, target, ticks) -> new TweenRunner(run, target, ticks) {
            private int from;

            @Override
            void begin() {
                from = target.getOpacity();
            }

            @Override
            void update(double progress) {
                target.setOpacity(channel(TO, from, opacity, progress));
            }
        };
    }

    static Primitive.Maker tint(DoubleBinaryOperator goal, int red, int green, int blue) {
        return (run, target, ticks) -> new TweenRunner(run, target, ticks) {
            private int from;

            @Override
            void begin() {
                from = target.getRgb();
            }

            @Override
            void update(double progress) {
                target.setRgb((channel(goal, (from >> 16) & 255, red, progress) << 16)
                        | (channel(goal, (from >> 8) & 255, green, progress) << 8)
                        | channel(goal, from & 255, blue, progress));
            }
        };
    }

    static Primitive.Maker value(float from, float to, FloatSetter setter) {
        return (run, target, ticks) -> new TweenRunner(run, target, ticks) {
            @Override
            void update(double progress) {
                setter.set(toward(TO, from, to, progress));
            }
        };
    }

    /** Returns the angle that looks like {@code degrees} and is at most half a turn from {@code from}. */
    private static double nearest(double degrees, double from) {
        double angle = degrees % 360;
        while (Math.abs(angle - from) > 180) {
            angle -= Math.copySign(360, angle - from);
        }
        return angle;
    }

    private static float toward(DoubleBinaryOperator goal, float from, float argument, double progress) {
        return (float) TweenRunner.between(from, goal.applyAsDouble(from, argument), progress);
    }

    private static int channel(DoubleBinaryOperator goal, int from, int argument, double progress) {
        return Math.max(0, Math.min(255, Math.round(toward(goal, from, argument, progress))));
    }
}
