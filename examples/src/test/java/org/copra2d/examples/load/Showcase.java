package org.copra2d.examples.load;

import static org.copra2d.action.Actions.actionFloat;
import static org.copra2d.action.Actions.bezierBy;
import static org.copra2d.action.Actions.bezierTo;
import static org.copra2d.action.Actions.blink;
import static org.copra2d.action.Actions.callFunc;
import static org.copra2d.action.Actions.callFuncN;
import static org.copra2d.action.Actions.delayTime;
import static org.copra2d.action.Actions.fadeIn;
import static org.copra2d.action.Actions.fadeOut;
import static org.copra2d.action.Actions.fadeTo;
import static org.copra2d.action.Actions.flipX;
import static org.copra2d.action.Actions.flipY;
import static org.copra2d.action.Actions.hide;
import static org.copra2d.action.Actions.jumpBy;
import static org.copra2d.action.Actions.jumpTo;
import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.moveTo;
import static org.copra2d.action.Actions.place;
import static org.copra2d.action.Actions.repeat;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.rotateBy;
import static org.copra2d.action.Actions.rotateTo;
import static org.copra2d.action.Actions.scaleBy;
import static org.copra2d.action.Actions.scaleTo;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.action.Actions.show;
import static org.copra2d.action.Actions.skewBy;
import static org.copra2d.action.Actions.skewTo;
import static org.copra2d.action.Actions.spawn;
import static org.copra2d.action.Actions.speed;
import static org.copra2d.action.Actions.targetedAction;
import static org.copra2d.action.Actions.tintBy;
import static org.copra2d.action.Actions.tintTo;
import static org.copra2d.action.Actions.toggleVisibility;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.copra2d.action.Action;
import org.copra2d.action.Easing;
import org.copra2d.asset.SpriteSheet;
import org.copra2d.audio.Playback;
import org.copra2d.input.GamepadAxis;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.Input;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseEvent;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.BlendMode;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scene.Director;
import org.copra2d.scene.FrameEvent;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.scheduler.Scheduler;
import org.copra2d.scheduler.Selector;
import org.copra2d.scheduler.TimerHandle;
import org.copra2d.sprite.Animation;
import org.copra2d.sprite.DrawNode;
import org.copra2d.sprite.LayerColor;
import org.copra2d.sprite.NineSlice;
import org.copra2d.sprite.Sprite;
import org.copra2d.text.Label;
import org.copra2d.ui.Button;
import org.copra2d.ui.Menu;
import org.copra2d.ui.Progress;
import org.copra2d.ui.ProgressBar;
import org.copra2d.ui.RadialProgress;
import org.copra2d.ui.Toggle;

/** A scene with some of everything that can go on for ever. All of it repeats within two seconds. */
final class Showcase extends Scene {
    static final int WIDTH = 320;
    static final int HEIGHT = 240;

    private final Map<String, Counter> counters = new TreeMap<>();
    private final SpriteSheet sheet;
    private final SpriteFrame ship;
    private int placed;

    Showcase(Director director) {
        director.getAssets().setDefaultDensity(4);
        sheet = director.getAssets().spriteSheet("shooter/sprites.plist");
        ship = sheet.frame("ship.png");
        addChild(new LayerColor(Color.rgb(0x203050)));
        addTimers();
        addActions();
        addLooks();
        addWidgets();
        addInput(director.getInput());
        addSound(director);
        for (FrameEvent event : FrameEvent.values()) {
            listeners().on(event, counter(event.name()));
        }
        Label notice = new Label("above all", 10);
        notice.setPosition(280, 10);
        director.setNotificationNode(notice);
        director.setDisplayStats(true);
        director.setDeltaSnapping(true);
    }

    /** Returns the parts that have not run since this was last asked. */
    List<String> takeIdleParts() {
        List<String> idle = new ArrayList<>();
        counters.forEach((name, counter) -> {
            if (counter.calls == 0) {
                idle.add(name);
            }
            counter.calls = 0;
        });
        return idle;
    }

    private void addTimers() {
        for (double scale : new double[] {1, 0.5}) {
            Node node = add(new Node());
            node.setTimeScale(scale);
            String at = " at " + scale;
            node.timers().every(0.1, counter("merge" + at));
            node.timers().every(0.004, counter("merge of several ticks" + at));
            node.timers().every(0.004, counter("catch up" + at)).catchUp();
            node.timers().every(0.11, counter("restart" + at)).restartAfterCall();
            node.timers().every(0.2, counter("real time" + at)).useRealTime();
            node.timers().every(0.05, Integer.MAX_VALUE, 0.3, counter("counted" + at));
            node.timers().everyInScriptPhase(0.1, Scheduler.REPEAT_FOREVER, 0, counter("script" + at));
            node.schedule(counter("every step" + at));
            node.schedule(counter("method reference" + at)::add, 0.25);
            node.schedule(counter("key" + at), 0.5, "key");
            node.timers().scheduleUpdate(counter("update" + at), -1);
            node.timers().scheduleFixedUpdate(counter("fixed update" + at), 0);
        }
        Node menuClock = add(new Node());
        menuClock.setRealTime(true);
        menuClock.timers().scheduleFixedUpdate(counter("fixed update on real time"), 0);
        Node paused = add(new Sprite(ship));
        paused.runAction(repeatForever(rotateBy(1, 360)));
        paused.pauseTree();
    }

    private void addActions() {
        Node puppet = add(new Sprite(ship));
        Animation blast = new Animation(sheet.frames("blast-"), 0.05);
        List<Action> reversible = List.of(
                moveBy(0.5, 10, 0).ease(Easing.BOUNCE_OUT),
                jumpBy(0.5, 10, 0, 8, 2),
                bezierBy(0.5, 0, 9, 9, 9, 9, 0),
                rotateBy(0.5, 90).ease(Easing.inOut(2)),
                scaleBy(0.5, 2),
                skewBy(0.5, 20, 0),
                tintBy(0.5, -90, 0, -90),
                fadeOut(0.5),
                blink(0.5, 3),
                blast,
                blast.restoringFrame(),
                spawn(moveBy(0.5, 0, 8), repeat(rotateBy(0.1, 9), 3)),
                sequence(flipX(true), flipY(true), hide(), delayTime(0.2), toggleVisibility(), show()));
        for (Action action : reversible) {
            loop(sequence(action, action.reverse()));
        }
        loop(sequence(
                place(20, 90), moveTo(0.3, 60, 90), jumpTo(0.3, 90, 90, 9, 1), bezierTo(0.3, 9, 9, 5, 5, 20, 90)));
        loop(sequence(rotateTo(0.2, 45), scaleTo(0.2, 2), skewTo(0.2, 9, 9), rotateTo(0.2, 0), scaleTo(0.2, 1)));
        loop(sequence(fadeTo(0.2, 90), tintTo(0.2, 255, 0, 0), fadeIn(0.2), tintTo(0.2, Color.WHITE)));
        loop(speed(targetedAction(puppet, rotateBy(1, 360)), 2));
        Counter tween = counter("actionFloat");
        Counter withTarget = counter("callFuncN");
        loop(sequence(actionFloat(0.5, 0, 1, tween::call), callFuncN(target -> withTarget.run())));
    }

    private void loop(Action action) {
        add(new Sprite(ship)).runAction(repeatForever(sequence(action, callFunc(counter("action " + placed)))));
    }

    private void addLooks() {
        Label outlined = add(new Label("Two lines\nof text", 9));
        outlined.enableOutline(Color.BLACK, 1);
        outlined.runAction(repeatForever(rotateBy(1, 360)));
        Label moving = add(new Label("Score 定", 9));
        moving.runAction(repeatForever(sequence(moveBy(0.5, 7, 0), moveBy(0.5, -7, 0))));
        moving.schedule(dt -> moving.setString("Score 100"));

        DrawNode shapes = add(new DrawNode());
        shapes.drawSolidRoundedRect(new Rect(-12, -12, 24, 24), 4, Color.BLACK);
        shapes.drawCircle(Vec2.ZERO, 9, 1, Color.WHITE);
        shapes.drawPolyline(List.of(Vec2.ZERO, new Vec2(9, 9), new Vec2(9, 0)), 2, Color.WHITE);
        shapes.runAction(repeatForever(spawn(rotateBy(1, 360), sequence(scaleTo(0.5, 2), scaleTo(0.5, 1)))));
        add(new NineSlice(sheet.frame("button.png"), 3)).setContentSize(30, 20);

        Node group = add(new Node());
        group.runAction(repeatForever(sequence(fadeOut(0.5), fadeIn(0.5))));
        for (int i = 0; i < 60; i++) {
            Sprite spark = new Sprite(sheet.frame("spark.png"));
            spark.setPosition(20 * i - 300, -30);
            spark.setGlobalZOrder(i % 3);
            spark.setBlendMode(BlendMode.ADDITIVE);
            group.addChild(spark);
        }
        Node shuffled = group.getChildAt(20);
        group.timers().every(0.1, dt -> shuffled.setLocalZOrder(shuffled.getLocalZOrder() == 1 ? -1 : 1));

        Sprite ball = add(new Sprite(ship));
        ball.setInterpolated(true);
        ball.timers().scheduleFixedUpdate(dt -> ball.setPositionX((ball.getPositionX() + 4) % WIDTH), 0);
    }

    private void addWidgets() {
        TimerHandle cooldown = timers().every(1, counter("cooldown"));
        for (Progress progress : List.of(
                new ProgressBar(30, 5), new ProgressBar(ship), new RadialProgress(9), new RadialProgress(ship))) {
            progress.setTrackColor(Color.BLACK);
            add(progress).followCooldown(cooldown);
        }
        Toggle sound = new Toggle(List.of(new Label("On", 9), new Label("Off", 9)), index -> {});
        add(new Menu(new Button(new Label("Play", 9), () -> {}), sound)).alignItemsVertically(2);
        add(new Sprite(ship)).listeners().onHover(over -> {});
    }

    private void addInput(Input input) {
        input.inject(new KeyEvent.Pressed(Key.W));
        input.inject(new MouseEvent.Moved(new Vec2(100, 100)));
        input.inject(new GamepadEvent.Connected(0, "pad"));
        input.inject(new GamepadEvent.AxisMoved(0, GamepadAxis.RIGHT_X, 1));
        Counter held = counter("held input");
        Selector poll = dt -> {
            if (input.isKeyDown(Key.W) && !input.wasKeyPressed(Key.W) && input.getAxis(0, GamepadAxis.RIGHT_X) == 1) {
                held.run();
            }
        };
        timers().scheduleUpdate(poll, 0);
        timers().scheduleFixedUpdate(poll, 0);
    }

    private void addSound(Director director) {
        Playback music = director.getAudio().playMusic("shooter/tune.ogg", true);
        Playback effect = director.getAudio().playEffect("shooter/alarm.wav", true);
        Counter playing = counter("sound");
        schedule(dt -> {
            if (music.isPlaying() && effect.isPlaying()) {
                playing.run();
            }
        });
        runAction(repeatForever(actionFloat(1, -1, 1, effect::setPan)));
    }

    private <T extends Node> T add(T node) {
        node.setPosition(24 + placed % 8 * 38, HEIGHT - 24 - placed / 8 * 36);
        placed++;
        addChild(node);
        return node;
    }

    private Counter counter(String name) {
        return counters.computeIfAbsent(name, unused -> new Counter());
    }

    @SuppressWarnings("serial") // A selector is serializable only so that it can be named.
    private static final class Counter implements Selector, Runnable {
        long calls;

        void add(float dt) {
            calls++;
        }

        @Override
        public void call(float dt) {
            calls++;
        }

        @Override
        public void run() {
            calls++;
        }
    }
}
