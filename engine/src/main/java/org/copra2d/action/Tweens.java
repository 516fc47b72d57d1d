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
        return (run, target, ticks) -> new Pair(run, target, ticks) {
            @Override
            void begin() {
                plan(goal, target.getScaleX(), target.getScaleY(), x, y);
            }

            @Override
            void update(double progress) {
                target.setScale(x(progress), y(progress));
            }
        };
    }

    static Primitive.Maker skew(DoubleBinaryOperator goal, float x, float y) {
        return (run, target, ticks) -> new Pair(run, target, ticks) {
            @Override
            void begin() {
                plan(goal, target.getSkewX(), target.getSkewY(), x, y);
            }

            @Override
            void update(double progress) {
                target.setSkew(x(progress), y(progress));
            }
        };
    }

    static Primitive.Maker resize(DoubleBinaryOperator goal, float width, float height) {
        Arguments.finite("width", width);
        Arguments.finite("height", height);
        return (run, target, ticks) -> new Pair(run, target, ticks) {
            @Override
            void begin() {
                plan(goal, target.getWidth(), target.getHeight(), width, height);
            }

            @Override
            void update(double progress) {
                target.setContentSize(Math.max(0, x(progress)), Math.max(0, y(progress)));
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
                target.setOpacity(channel(from, opacity, progress));
            }
        };
    }

    static Primitive.Maker tint(boolean absolute, int red, int green, int blue) {
        return (run, target, ticks) -> new TweenRunner(run, target, ticks) {
            private int from;

            @Override
            void begin() {
                from = target.getRgb();
            }

            @Override
            void update(double progress) {
                target.setRgb(part(16, red, progress) | part(8, green, progress) | part(0, blue, progress));
            }

            private int part(int shift, int argument, double progress) {
                int start = (from >> shift) & 255;
                return channel(start, absolute ? argument : start + argument, progress) << shift;
            }
        };
    }

    static Primitive.Maker value(float from, float to, FloatSetter setter) {
        return (run, target, ticks) -> new TweenRunner(run, target, ticks) {
            @Override
            void update(double progress) {
                setter.set((float) between(from, to, progress));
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

    private static int channel(int from, int to, double progress) {
        return Math.max(0, Math.min(255, Math.round((float) TweenRunner.between(from, to, progress))));
    }

    /** A tween of a property that has two numbers. */
    private abstract static class Pair extends TweenRunner {
        private float fromX;
        private float fromY;
        private double toX;
        private double toY;

        Pair(Run run, ActionTarget target, long duration) {
            super(run, target, duration);
        }

        final void plan(DoubleBinaryOperator goal, float startX, float startY, float argumentX, float argumentY) {
            fromX = startX;
            fromY = startY;
            toX = goal.applyAsDouble(startX, argumentX);
            toY = goal.applyAsDouble(startY, argumentY);
        }

        final float x(double progress) {
            return (float) between(fromX, toX, progress);
        }

        final float y(double progress) {
            return (float) between(fromY, toY, progress);
        }
    }
}
