package org.copra2d.scene;

import static org.copra2d.action.Actions.callFunc;
import static org.copra2d.action.Actions.delayTime;
import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.repeat;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.action.Actions.spawn;
import static org.copra2d.action.Actions.speed;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.copra2d.action.Action;
import org.copra2d.action.ActionHandle;
import org.copra2d.action.Easing;
import org.copra2d.scheduler.Scheduler;
import org.copra2d.scheduler.Selector;
import org.copra2d.scheduler.TimerHandle;
import org.jspecify.annotations.Nullable;

/** A game whose callbacks log their calls and then change its timers and actions by the Director's chance. */
final class RandomGame {
    private static final int ACTORS = 4;

    /** Few and round, so that ties are common. */
    private static final double[] TIMES = {0, 0.005, 1 / 60.0, 0.05, 0.05, 0.1, 0.1, 0.25};

    private static final double[] SCALES = {0, 0.37, 0.5, 1, 1, 1, 2, Math.PI};

    record Saved(int calls, long random, double timeScale, String timers, List<SavedActor> actors) {}

    /** What is the game's own to save, and the texts. */
    record SavedActor(
            double timeScale,
            boolean paused,
            boolean treePaused,
            boolean realTime,
            boolean updates,
            boolean fixedUpdates,
            String timers,
            Map<Integer, String> runs) {}

    final Director director = Director.headless();
    final List<String> log = new ArrayList<>();

    @Nullable
    Saved saved;

    private final Scheduler scheduler = director.getScheduler();
    private final RandomGenerator random = director.getRandom();
    private final Scene scene = new Scene();
    private final List<Actor> actors =
            IntStream.range(0, ACTORS).mapToObj(Actor::new).toList();
    private int savesAt = -1;

    static RandomGame start(int seed) {
        RandomGame game = new RandomGame();
        game.director.setSeed(seed);
        game.actors.forEach(game.scene::addChild);
        game.enter();
        game.scheduler.timers().schedule(game::meddle, 0.05);
        for (int i = 0; i < 40; i++) {
            game.changeSomething();
        }
        return game;
    }

    /** Takes the nodes in a random order, and restores them before or after they have entered. */
    static RandomGame load(Saved saved, Random order) {
        RandomGame game = new RandomGame();
        List<Actor> shuffled = new ArrayList<>(game.actors);
        Collections.shuffle(shuffled, order);
        shuffled.forEach(game.scene::addChild);
        Collections.shuffle(shuffled, order);
        List<Actor> early = shuffled.subList(0, order.nextInt(ACTORS + 1));
        early.forEach(actor -> actor.restore(saved.actors().get(actor.id)));
        game.enter();
        shuffled.subList(early.size(), ACTORS)
                .forEach(actor -> actor.restore(saved.actors().get(actor.id)));
        for (Actor actor : shuffled) {
            if (saved.actors().get(actor.id).paused()) {
                actor.pause();
            }
        }
        game.scheduler.setTimeScale(saved.timeScale());
        game.scheduler.timers().restore(saved.timers(), game::meddle);
        game.director.setRandomState(saved.random());
        return game;
    }

    Saved save() {
        return new Saved(
                log.size(),
                director.getRandomState(),
                scheduler.getTimeScale(),
                scheduler.timers().save(),
                actors.stream().map(Actor::save).toList());
    }

    /** Has the game saved at the end of a callback, so many calls from now. */
    void saveInCall(int calls) {
        savesAt = log.size() + calls;
    }

    private void enter() {
        director.runWithScene(scene);
        director.mainLoop(0.3 * random.nextDouble());
    }

    private void meddle(float dt) {
        called("the scheduler's timer " + dt);
    }

    private void called(String what) {
        log.add(what);
        if (random.nextInt(4) == 0) {
            changeSomething();
        }
        if (log.size() == savesAt) {
            saved = save();
        }
    }

    private void changeSomething() {
        if (random.nextInt(60) == 0) {
            scheduler.setTimeScale(SCALES[1 + random.nextInt(SCALES.length - 1)]);
        } else {
            actors.get(random.nextInt(ACTORS)).change();
        }
    }

    private double any(double[] values) {
        return values[random.nextInt(values.length)];
    }

    private final class Actor extends Node {
        private final int id;
        private final Selector keyed = dt -> called(this + " keyed " + dt);
        private final Map<Integer, ActionHandle> runs = new TreeMap<>();
        private boolean updates;
        private boolean fixedUpdates;

        Actor(int id) {
            this.id = id;
            // Restoring must replace it.
            schedule(this::second, 0.07);
        }

        @Override
        public void update(float dt) {
            called(this + " update " + dt);
        }

        @Override
        public String toString() {
            return "actor " + id;
        }

        SavedActor save() {
            Map<Integer, String> texts = new TreeMap<>();
            runs.forEach((recipe, run) -> texts.put(recipe, run.save()));
            return new SavedActor(
                    getTimeScale(),
                    isPaused(),
                    isTreePaused(),
                    isRealTime(),
                    updates,
                    fixedUpdates,
                    timers().save(),
                    texts);
        }

        void restore(SavedActor from) {
            setTimeScale(from.timeScale());
            setRealTime(from.realTime());
            if (from.treePaused()) {
                pauseTree();
            }
            setUpdates(from.updates(), 0);
            setFixedUpdates(from.fixedUpdates(), 0);
            timers().restore(from.timers(), this::first, this::second, this::anonymous, Selector.named("key", keyed));
            from.runs().forEach((recipe, text) -> runs.put(recipe, actions().restore(text, recipe(recipe))));
        }

        void change() {
            Selector named = random.nextBoolean() ? this::first : this::second;
            int repeat = random.nextBoolean() ? Scheduler.REPEAT_FOREVER : random.nextInt(4);
            int recipe = random.nextInt(5);
            ActionHandle run = runs.get(recipe);
            switch (random.nextInt(23)) {
                case 0, 1, 2 -> adjust(schedule(named, any(TIMES), repeat, any(TIMES)));
                case 3 -> adjust(timers().schedule(keyed, any(TIMES), repeat, any(TIMES), "key"));
                case 4 -> adjust(timers().every(any(TIMES), random.nextInt(4), any(TIMES), this::anonymous));
                case 5 -> scheduleOnce(named, any(TIMES));
                case 6 -> unschedule(named);
                case 7, 8, 9 -> timers().find(named).ifPresent(this::adjust);
                case 10 -> setTimeScale(any(SCALES));
                case 11 -> pause();
                case 12, 13, 14 -> resume();
                case 15 -> setUpdates(random.nextInt(4) > 0, random.nextInt(2));
                case 16 -> setFixedUpdates(random.nextBoolean(), random.nextInt(2));
                case 17 -> setRealTime(random.nextInt(3) == 0);
                case 18 -> {
                    if (random.nextInt(3) == 0) {
                        pauseTree();
                    } else {
                        resumeTree();
                    }
                }
                case 19 -> {
                    removeFromParent(false);
                    scene.addChild(this);
                }
                case 20 -> {
                    if (run != null) {
                        run.setSpeed(any(SCALES));
                        run.setPaused(random.nextInt(4) == 0);
                    }
                }
                default -> {
                    if (run != null) {
                        run.stop();
                    }
                    runs.put(recipe, runAction(recipe(recipe)));
                }
            }
        }

        private void adjust(TimerHandle timer) {
            switch (random.nextInt(12)) {
                case 0 -> timer.pause();
                case 1, 2 -> timer.resume();
                case 3 -> timer.rewind();
                case 4 -> timer.catchUp();
                case 5 -> timer.catchUp(1 + random.nextInt(3));
                case 6 -> timer.restartAfterCall();
                case 7 -> timer.merge();
                case 8 -> timer.useRealTime();
                default -> {}
            }
        }

        private Action recipe(int number) {
            Action a = callFunc(() -> called(this + " action " + number + "a"));
            Action b = callFunc(() -> called(this + " action " + number + "b"));
            return switch (number) {
                case 0 -> repeatForever(sequence(a, delayTime(0.05), b, b));
                case 1 -> sequence(repeat(sequence(moveBy(0.004, 1, 0), a), 40).ease(Easing.BACK_IN_OUT), b);
                case 2 -> speed(repeat(spawn(sequence(delayTime(0.1), a), sequence(b, delayTime(0.1), b)), 4), 1.3);
                case 3 -> repeatForever(sequence(a, b));
                default -> sequence(a, b, delayTime(0.25), a);
            };
        }

        private void setUpdates(boolean on, int priority) {
            updates = on;
            if (on) {
                scheduleUpdateWithPriority(priority);
            } else {
                unscheduleUpdate();
            }
        }

        private void setFixedUpdates(boolean on, int priority) {
            fixedUpdates = on;
            if (on) {
                timers().scheduleFixedUpdate(dt -> called(this + " fixed update " + dt), priority);
            } else {
                timers().unscheduleFixedUpdate();
            }
        }

        private void first(float dt) {
            called(this + " first " + dt + describe(this::first));
        }

        private void second(float dt) {
            called(this + " second " + dt + describe(this::second));
        }

        private void anonymous(float dt) {
            called(this + " anonymous " + dt);
        }

        private String describe(Selector method) {
            return timers().find(method)
                    .map(timer ->
                            " " + List.of(timer.calls(), timer.mergedCount(), timer.remaining(), timer.progress()))
                    .orElse(" last");
        }
    }
}
