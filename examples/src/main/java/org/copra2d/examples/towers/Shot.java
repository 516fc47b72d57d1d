package org.copra2d.examples.towers;

import static org.copra2d.action.Actions.callFunc;
import static org.copra2d.action.Actions.jumpTo;
import static org.copra2d.action.Actions.moveTo;
import static org.copra2d.action.Actions.removeSelf;
import static org.copra2d.action.Actions.sequence;

import com.google.gson.JsonObject;
import java.util.List;
import org.copra2d.action.Action;
import org.copra2d.action.ActionHandle;
import org.copra2d.math.Vec2;
import org.copra2d.sprite.Sprite;
import org.jspecify.annotations.Nullable;

/** An arrow or a shell in the air. */
final class Shot extends Sprite {
    static final double ARROW_SECONDS = 0.22;
    static final double SHELL_SECONDS = 0.6;

    private static final float BLAST_RADIUS = 52;

    private final Playfield field;
    private final Tower.Kind kind;
    private final Vec2 from;
    private final Vec2 aim;
    private final @Nullable Creep target;
    private final Action flight;
    private ActionHandle flying;

    /** An arrow hurts only its target, and a shell all that is near its aim. */
    Shot(Playfield field, Tower.Kind kind, Vec2 from, Vec2 aim, @Nullable Creep target) {
        super(field.art().frame(kind == Tower.Kind.ARROW ? "arrow" : "shell"));
        this.field = field;
        this.kind = kind;
        this.from = from;
        this.aim = aim;
        this.target = target;
        setPosition(from);
        if (kind == Tower.Kind.ARROW) {
            setRotation(aim.minus(from).heading());
            flight = sequence(moveTo(ARROW_SECONDS, aim), callFunc(this::hit), removeSelf());
        } else {
            flight = sequence(jumpTo(SHELL_SECONDS, aim.x(), aim.y(), 70, 1), callFunc(this::explode), removeSelf());
        }
        flying = runAction(flight);
    }

    /** The shot is made where its flight began, and the action takes it on from there. */
    static Shot load(Playfield field, JsonObject saved, List<Creep> creeps) {
        int target = saved.get("target").getAsInt();
        Shot shot = new Shot(
                field,
                Tower.Kind.valueOf(saved.get("kind").getAsString()),
                SaveSlot.point(saved.get("from")),
                SaveSlot.point(saved.get("aim")),
                target < 0 ? null : creeps.get(target));
        shot.flying.stop();
        shot.flying = shot.actions().restore(saved.get("flight").getAsString(), shot.flight);
        return shot;
    }

    JsonObject save(List<Creep> creeps) {
        JsonObject saved = new JsonObject();
        saved.addProperty("kind", kind.name());
        saved.add("from", SaveSlot.point(from));
        saved.add("aim", SaveSlot.point(aim));
        saved.addProperty("target", target == null ? -1 : creeps.indexOf(target));
        saved.addProperty("flight", flying.save());
        return saved;
    }

    private void hit() {
        if (target != null) {
            target.hurt(kind.damage);
        }
    }

    private void explode() {
        field.effects().blast(aim);
        field.creepsNear(aim, BLAST_RADIUS).forEach(creep -> creep.hurt(kind.damage));
    }
}
