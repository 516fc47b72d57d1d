package org.copra2d.benchmarks.step;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import java.util.Map;
import org.copra2d.benchmarks.work.Scenes;

/** scene2d drops the time that is left over at the end of a leg, so each leg takes a whole number of steps. */
final class Scene2dMoving extends Moving {
    private final Actor[] actors;
    private final Group group;

    Scene2dMoving(int count) {
        super(count);
        actors = Scenes.fill(new Actor[count], i -> {
            float leg = (float) legs[i];
            Actor actor = new Actor();
            actor.addAction(Actions.forever(
                    Actions.sequence(Actions.moveBy(ACROSS, UP, leg), Actions.moveBy(-ACROSS, -UP, leg))));
            return actor;
        });
        group = Scenes.group(actors);
    }

    @Override
    public void step() {
        group.act(DT);
    }

    @Override
    public Map<String, Double> check(long steps) {
        for (int i = 0; i < actors.length; i++) {
            int legSteps = 0;
            for (float time = 0; time < (float) legs[i]; time += DT) {
                legSteps++;
            }
            long wholeLegs = steps / legSteps;
            double part = steps % legSteps / (legs[i] * STEPS_PER_SECOND);
            checkPosition(actors[i].getX(), actors[i].getY(), wholeLegs + part, steps);
        }
        return Map.of();
    }
}
