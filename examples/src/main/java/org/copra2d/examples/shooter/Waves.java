package org.copra2d.examples.shooter;

import static org.copra2d.examples.shooter.Shooter.WIDTH;

import java.util.random.RandomGenerator;
import org.copra2d.math.Color;
import org.copra2d.scene.Node;

/** Sends the enemies. A wave is a banner, some squads or a boss, a wait until they are gone, and a short rest. */
final class Waves extends Node {
    private static final double BANNER_SECONDS = 1;
    private static final double SQUAD_SECONDS = 1.3;
    private static final double REST_SECONDS = 1;
    private static final int BOSS_EVERY = 4;

    private final Playfield field;
    private final RandomGenerator random;
    private int number;
    private int squadsSent;

    Waves(Playfield field, RandomGenerator random) {
        this.field = field;
        this.random = random;
        startWave(0);
    }

    int number() {
        return number;
    }

    private void startWave(float dt) {
        number++;
        field.setPace(1 + 0.08 * (number - 1));
        if (number % BOSS_EVERY == 0) {
            field.effects().showBanner("WARNING", Art.PINK);
            Cue.ALARM.play(this);
            scheduleOnce(this::sendBoss, BANNER_SECONDS);
        } else {
            field.effects().showBanner("WAVE " + number, Color.WHITE);
            int squads = Math.min(7 + number, 14);
            // The count is of repeats, which come after the first call.
            schedule(this::sendSquad, SQUAD_SECONDS, squads - 1, BANNER_SECONDS);
        }
    }

    private void sendSquad(float dt) {
        float x = random.nextFloat(130, WIDTH - 130);
        switch (squadsSent++ % 5) {
            case 0, 3 -> {
                // Each call is one more dart on the same path, so they fly in file.
                timers().every(0.2, 5, 0, waited -> field.enemies().add(new Dart(field, x)));
            }
            case 1, 4 -> {
                for (int place = -1; place <= 1; place++) {
                    field.enemies().add(new Weaver(field, x + 70 * place, 40 * Math.abs(place)));
                }
            }
            default -> field.enemies().add(new Gunship(field, x));
        }
        // In its last call, a timer is no longer scheduled.
        if (!isScheduled(this::sendSquad)) {
            schedule(this::checkCleared, 0.5);
        }
    }

    private void sendBoss(float dt) {
        field.enemies().add(new Boss(field, 40 + 10 * number));
        schedule(this::checkCleared, 0.5);
    }

    private void checkCleared(float dt) {
        if (field.enemies().getChildrenCount() == 0) {
            unschedule(this::checkCleared);
            scheduleOnce(this::startWave, REST_SECONDS);
        }
    }
}
