package org.copra2d.examples.towers;

import static org.copra2d.action.Actions.actionFloat;
import static org.copra2d.action.Actions.callFunc;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.sequence;

import com.google.gson.JsonObject;
import org.copra2d.action.Action;
import org.copra2d.action.ActionHandle;
import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.copra2d.replay.Checksum;
import org.copra2d.replay.Checksummed;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Animation;
import org.copra2d.sprite.Sprite;
import org.copra2d.ui.ProgressBar;

/** Walks the road until it is destroyed or reaches the gate. Its position is that of its feet. */
final class Creep extends Node implements Checksummed {
    static final double CHILLED_SCALE = 0.5;
    static final double CHILL_SECONDS = 1.5;

    enum Kind {
        SLIME(34, 62, 8, 1, 30),
        WASP(20, 105, 7, 1, 42),
        BEETLE(100, 46, 18, 2, 34),
        OGRE(360, 36, 80, 5, 66);

        final int health;
        /** Points a second. */
        final float speed;

        final int bounty;
        /** The lives that it takes at the gate. */
        final int harm;

        final float height;

        Kind(int health, float speed, int bounty, int harm, float height) {
            this.health = health;
            this.speed = speed;
            this.bounty = bounty;
            this.harm = harm;
            this.height = height;
        }
    }

    private static final Color FROZEN = Color.rgb(0x86C8FF);

    final Kind kind;
    private final Playfield field;
    private final double vigour;
    private final Vec2 lane;
    private final Sprite body;
    private final Node bar;
    private final Action walk;
    private ActionHandle walking;
    private float walked;
    private int health;

    /** Makes a creep with {@code vigour} times its kind's health, which keeps {@code lane} off the road's middle. */
    Creep(Playfield field, Kind kind, double vigour, Vec2 lane) {
        this.field = field;
        this.kind = kind;
        this.vigour = vigour;
        this.lane = lane;
        int full = (int) (kind.health * vigour);
        health = full;

        Animation stride = field.art().animation(Art.nameOf(kind), 6.0 / kind.speed);
        body = new Sprite(stride.getFrames().get(0));
        body.runAction(repeatForever(stride));
        walk = sequence(
                actionFloat(Meadow.ROAD_LENGTH / kind.speed, 0, Meadow.ROAD_LENGTH, this::walkTo),
                callFunc(() -> field.breach(this)));
        walking = body.runAction(walk);
        addChild(body);

        ProgressBar fill = new ProgressBar(kind.height * 0.8f, 3);
        fill.setColor(Color.rgb(0x7CF05A));
        fill.follow(() -> (double) health / full);
        bar = Widgets.framed(fill, 1.5f);
        bar.setPosition(0, kind.height + 4);
        bar.setVisible(false);
        addChild(bar);
        walkTo(0);
    }

    static Creep load(Playfield field, JsonObject saved) {
        Kind kind = Kind.valueOf(saved.get("kind").getAsString());
        Creep creep = new Creep(field, kind, saved.get("vigour").getAsDouble(), SaveSlot.point(saved.get("lane")));
        creep.bar.setVisible(saved.get("health").getAsInt() < creep.health);
        creep.health = saved.get("health").getAsInt();
        creep.walking.stop();
        creep.walking = creep.body.actions().restore(saved.get("walk").getAsString(), creep.walk);
        creep.timers().restore(saved.get("timers").getAsString(), creep::thaw);
        if (creep.isChilled()) {
            creep.freeze();
        }
        return creep;
    }

    JsonObject save() {
        JsonObject saved = new JsonObject();
        saved.addProperty("kind", kind.name());
        saved.addProperty("vigour", vigour);
        saved.add("lane", SaveSlot.point(lane));
        saved.addProperty("health", health);
        saved.addProperty("walk", walking.save());
        saved.addProperty("timers", timers().save());
        return saved;
    }

    float walked() {
        return walked;
    }

    int health() {
        return health;
    }

    boolean isChilled() {
        return isScheduled(this::thaw);
    }

    /** Returns where it will be in so many seconds, at its present pace. */
    Vec2 positionIn(double seconds) {
        return Meadow.along(walked + (float) (kind.speed * body.getTimeScale() * seconds))
                .plus(lane);
    }

    /** Does nothing once it has gone, as it may have while an arrow flew. */
    void hurt(int damage) {
        if (isRunning()) {
            health -= damage;
            bar.setVisible(true);
            if (health <= 0) {
                field.slay(this);
            }
        }
    }

    /** Slows the body, which does the walking. The one-shot is on this node, so that it is not slowed itself. */
    void chill() {
        freeze();
        scheduleOnce(this::thaw, CHILL_SECONDS).rewind();
    }

    @Override
    public void addTo(Checksum checksum) {
        checksum.add(health);
    }

    private void freeze() {
        body.setTimeScale(CHILLED_SCALE);
        body.setColor(FROZEN);
    }

    private void thaw(float dt) {
        body.setTimeScale(1);
        body.setColor(Color.WHITE);
    }

    private void walkTo(float distance) {
        walked = distance;
        setPosition(positionIn(0));
        setLocalZOrder(Playfield.depthOf(getPosition()));
    }
}
