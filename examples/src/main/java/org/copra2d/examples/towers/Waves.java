package org.copra2d.examples.towers;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.random.RandomGenerator;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.TimerHandle;

/** Sends the creeps: a one-shot begins a wave, a repeating timer lets it out, and its last call sets the next one-shot. */
final class Waves extends Node {
    static final double FIRST_REST = 20;
    static final double REST = 7;

    /** A letter for each creep: the first of its kind's name. */
    private static final List<String> PLAN = List.of(
            "SSSSSSSS",
            "SSSWWWSSSWWW",
            "BSSSBSSSWWBSS",
            "WWWWWWWWSSWWWWWW",
            "BBSSSSOSSSS",
            "BBBWWWWBBBWWWWSSSS",
            "SSSSSSSSSSSSWWWWWWWWWW",
            "BBBBOSSSSBBBBWWWW",
            "WWWWWWBBBBBBWWWWWWBBBB",
            "BBBBOSSSSOWWWWWWBBBBO");

    static final int COUNT = PLAN.size();

    private final Playfield field;
    private final RandomGenerator random;
    private TimerHandle rest;
    private String waiting = "";
    private int number;

    Waves(Playfield field, RandomGenerator random) {
        this.field = field;
        this.random = random;
        rest = scheduleOnce(this::begin, FIRST_REST);
    }

    JsonObject save() {
        JsonObject saved = new JsonObject();
        saved.addProperty("number", number);
        saved.addProperty("waiting", waiting);
        saved.addProperty("timers", timers().save());
        return saved;
    }

    /** Restoring ends the timer of the first rest, so its handle serves for a game that is not resting. */
    void restore(JsonObject saved) {
        number = saved.get("number").getAsInt();
        waiting = saved.get("waiting").getAsString();
        timers().restore(saved.get("timers").getAsString(), this::begin, this::letOneOut);
        rest = timers().find(this::begin).orElse(rest);
    }

    /** Returns the number of the latest wave, which is 0 before the first. */
    int number() {
        return number;
    }

    boolean isResting() {
        return rest.isActive();
    }

    /** Returns the share of the rest before the next wave that is left. */
    double restLeft() {
        return 1 - rest.progress();
    }

    boolean areAllOut() {
        return number == COUNT && waiting.isEmpty();
    }

    /** Cuts the rest short, for a coin for each second of it. */
    void callEarly() {
        if (isResting()) {
            field.earn((int) rest.remaining());
            rest.cancel();
            begin(0);
        }
    }

    private void begin(float dt) {
        waiting = PLAN.get(number++);
        field.effects().announce(number == COUNT ? "Last wave!" : "Wave " + number);
        schedule(this::letOneOut, 0.8 - 0.025 * number);
    }

    private void letOneOut(float dt) {
        Creep.Kind kind = switch (waiting.charAt(0)) {
            case 'W' -> Creep.Kind.WASP;
            case 'B' -> Creep.Kind.BEETLE;
            case 'O' -> Creep.Kind.OGRE;
            default -> Creep.Kind.SLIME;
        };
        Vec2 lane = new Vec2(random.nextFloat(-10, 10), random.nextFloat(-12, 6));
        field.add(new Creep(field, kind, 1 + 0.2 * number + 0.012 * number * number, lane));
        waiting = waiting.substring(1);
        if (waiting.isEmpty()) {
            unschedule(this::letOneOut);
            if (number < COUNT) {
                rest = scheduleOnce(this::begin, REST);
            }
        }
    }
}
