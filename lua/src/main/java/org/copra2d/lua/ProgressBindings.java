package org.copra2d.lua;

import java.util.List;
import org.copra2d.action.Action;
import org.copra2d.action.ActionTarget;
import org.copra2d.action.IntervalAction;
import org.copra2d.action.Motion;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Sprite;
import org.copra2d.ui.Progress;
import org.copra2d.ui.ProgressBar;
import org.copra2d.ui.RadialProgress;
import org.jspecify.annotations.Nullable;

/** {@code cc.ProgressTimer} and its actions. */
final class ProgressBindings {
    /** Has both of the engine's kinds, and shows one, since a script chooses after it has made the node. */
    private static final class ProgressTimer extends Node {
        private final ProgressBar bar;
        private final RadialProgress radial;
        private float percentage;
        private Vec2 midpoint = new Vec2(0, 0);
        private boolean vertical;

        ProgressTimer(Sprite sprite) {
            bar = new ProgressBar(sprite.getSpriteFrame());
            radial = new RadialProgress(sprite.getSpriteFrame());
            setAnchorPoint(0.5f, 0.5f);
            setContentSize(sprite.getWidth(), sprite.getHeight());
            setColor(sprite.getColor());
            setCascadeColorEnabled(true);
            setCascadeOpacityEnabled(true);
            for (Progress kind : new Progress[] {bar, radial}) {
                kind.setAnchorPoint(0, 0);
                kind.setContentSize(getWidth(), getHeight());
                kind.follow(() -> percentage / 100);
                addChild(kind, Integer.MIN_VALUE);
            }
            bar.setVisible(false);
        }

        void setPercentage(double wanted) {
            percentage = wanted > 0 ? (float) Math.min(100, wanted) : 0;
        }

        void aim(Vec2 start, boolean upright) {
            midpoint = start;
            vertical = upright;
            bar.setVertical(upright);
            bar.setReversed((upright ? start.y() : start.x()) > 0.5);
        }
    }

    private static final class ProgressTo extends IntervalAction {
        private final @Nullable Float from;
        private final float to;

        /** With no {@code from}, it starts where its node is. */
        ProgressTo(double seconds, @Nullable Float from, float to) {
            super(seconds);
            this.from = from;
            this.to = to;
        }

        @Override
        public Action reverse() {
            return from == null ? super.reverse() : new ProgressTo(getDuration(), to, from);
        }

        @Override
        protected Motion newMotion(ActionTarget target) {
            if (!(target instanceof ProgressTimer timer)) {
                throw new IllegalArgumentException(this + " needs a cc.ProgressTimer, but " + target + " is none");
            }
            return new Motion() {
                private float first;

                @Override
                public void start() {
                    first = from == null ? timer.percentage : from;
                }

                @Override
                public void update(double progress) {
                    timer.setPercentage(first + (to - first) * progress);
                }
            };
        }
    }

    private ProgressBindings() {}

    static void declare(Session session) {
        Api api = session.api;
        api.type("cc.ProgressTimer", ProgressTimer.class)
                .maker("create", in -> new ProgressTimer(in.object(Sprite.class)))
                .getter("getPercentage", timer -> timer.percentage)
                .method("setPercentage", (timer, in) -> timer.setPercentage(in.number()))
                .method("setType", (timer, in) -> {
                    boolean bar = in.constant("cc.PROGRESS_TIMER_TYPE", List.of(false, true));
                    timer.bar.setVisible(bar);
                    timer.radial.setVisible(!bar);
                })
                .method("setMidpoint", (timer, in) -> timer.aim(in.point(), timer.vertical))
                .method("setBarChangeRate", (timer, in) -> {
                    Vec2 rate = in.point();
                    timer.aim(timer.midpoint, rate.y() > rate.x());
                })
                .method("setReverseDirection", (timer, in) -> timer.radial.setReversed(in.truth()));
        ActionBindings.plain(api, "ProgressTo", in -> new ProgressTo(in.seconds(), null, in.real()));
        ActionBindings.plain(api, "ProgressFromTo", in -> new ProgressTo(in.seconds(), in.real(), in.real()));
    }
}
