package org.copra2d.examples.towers;

import static org.copra2d.action.Actions.scaleTo;
import static org.copra2d.action.Actions.sequence;

import com.google.gson.JsonObject;
import java.util.List;
import org.copra2d.action.Action;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Sprite;
import org.copra2d.ui.RadialProgress;

/** Lives on one repeating timer. At each tick it fires, if a creep is in range. */
final class Tower extends Node {
    static final int TOP_LEVEL = 3;

    enum Kind {
        ARROW(50, 135, 10, 0.6, "Archers shoot often, at the creep that is furthest along."),
        CANNON(80, 125, 26, 1.8, "A mortar is slow, but hits every creep near where its shell lands."),
        FROST(
                60,
                110,
                3,
                2.4,
                "A frost spire does little harm, but halves the speed of every creep in range for a moment.");

        final int price;
        final float range;
        final int damage;
        final String blurb;
        private final double firstInterval;

        Kind(int price, float range, int damage, double firstInterval, String blurb) {
            this.price = price;
            this.range = range;
            this.damage = damage;
            this.firstInterval = firstInterval;
            this.blurb = blurb;
        }

        /** Returns the seconds between shots: level 2 fires twice as often as level 1, and level 3 three times. */
        double interval(int level) {
            return firstInterval / level;
        }

        String look(int level) {
            return Art.nameOf(this) + "-tower-" + level;
        }
    }

    private static final Action RECOIL = sequence(scaleTo(0.05, 1.06f, 0.93f), scaleTo(0.12, 1));

    final Kind kind;
    private final Playfield field;
    private final Sprite body;
    private final RadialProgress cooldown = new RadialProgress(6);
    private int level = 1;
    private int shots;

    Tower(Playfield field, Kind kind, Vec2 plot) {
        this.field = field;
        this.kind = kind;
        setPosition(plot);
        body = field.art().sprite(kind.look(level));
        addChild(body);

        Vec2 dial = new Vec2(24, -10);
        addChild(field.art().sprite("dial", dial));
        cooldown.setPosition(dial);
        cooldown.setColor(Widgets.GOLD);
        addChild(cooldown);
        arm();
    }

    static Tower load(Playfield field, JsonObject saved) {
        Kind kind = Kind.valueOf(saved.get("kind").getAsString());
        Tower tower = new Tower(field, kind, SaveSlot.point(saved.get("plot")));
        while (tower.level < saved.get("level").getAsInt()) {
            tower.upgrade();
        }
        tower.timers().restore(saved.get("timers").getAsString(), tower::fire);
        tower.timers().find(tower::fire).ifPresent(tower.cooldown::followCooldown);
        return tower;
    }

    JsonObject save() {
        JsonObject saved = new JsonObject();
        saved.addProperty("kind", kind.name());
        saved.add("plot", SaveSlot.point(getPosition()));
        saved.addProperty("level", level);
        saved.addProperty("timers", timers().save());
        return saved;
    }

    int level() {
        return level;
    }

    int shots() {
        return shots;
    }

    int upgradePrice() {
        return kind.price + 10 * level;
    }

    /** Returns the gold that selling it brings. */
    int refund() {
        return kind.price * level * 7 / 10;
    }

    void upgrade() {
        level++;
        body.setSpriteFrame(field.art().frame(kind.look(level)));
        arm();
    }

    /** Scheduling the same selector again only changes its interval, so the time waited so far still counts. */
    private void arm() {
        cooldown.followCooldown(schedule(this::fire, kind.interval(level)));
    }

    private void fire(float dt) {
        List<Creep> inRange = field.creepsNear(getPosition(), kind.range);
        if (inRange.isEmpty()) {
            return;
        }
        shots++;
        body.runAction(RECOIL);
        switch (kind) {
            case ARROW -> shootAt(inRange.get(0));
            case CANNON -> shell(inRange.get(inRange.size() / 2).positionIn(Shot.SHELL_SECONDS));
            case FROST -> chill(inRange);
        }
    }

    private void shootAt(Creep creep) {
        Vec2 aim = creep.positionIn(Shot.ARROW_SECONDS).plus(new Vec2(0, creep.kind.height / 2));
        field.effects().arrow(new Shot(field, kind, top(), aim, creep));
    }

    private void shell(Vec2 aim) {
        field.effects().shell(new Shot(field, kind, top(), aim, null));
    }

    private void chill(List<Creep> creeps) {
        field.effects().frost(getPosition(), kind.range);
        for (Creep creep : creeps) {
            creep.chill();
            creep.hurt(kind.damage);
        }
    }

    private Vec2 top() {
        return getPosition().plus(new Vec2(0, 32 + 5 * level));
    }
}
