package org.copra2d.examples.shooter;

import static org.copra2d.examples.shooter.Shooter.HEIGHT;
import static org.copra2d.examples.shooter.Shooter.WIDTH;

import org.copra2d.math.Color;
import org.copra2d.scene.Node;
import org.copra2d.sprite.LayerColor;
import org.copra2d.sprite.Sprite;
import org.copra2d.text.Label;

/** Shows the score, the wave, the lives and three bars. It is no child of the playfield, so it does not shake. */
final class Hud extends Node {
    private static final float STRIP = 46;
    private static final float LINE = HEIGHT - STRIP / 2;

    private final Playfield field;
    private final Label score = Art.label("", 26, Color.WHITE, 18, LINE);
    private final Label wave = Art.label("", 16, Art.MIST, WIDTH / 2f, LINE);
    private final Sprite[] lives = new Sprite[Ship.LIVES];
    private final Bar power = new Bar("TRIPLE SHOT", Art.GOLD, 200, 18);
    private final Bar bulletTime = new Bar("BULLET TIME", Art.MINT, 200, 52);
    private final Bar boss = new Bar("DREADNOUGHT", Art.PINK, 360, HEIGHT - STRIP - 30);

    Hud(Playfield field) {
        this.field = field;
        LayerColor strip = new LayerColor(Art.NIGHT.withAlpha(150), WIDTH, STRIP);
        strip.setPosition(0, HEIGHT - STRIP);
        addChild(strip);
        score.setAnchorPoint(0, 0.5f);
        addChild(score);
        addChild(wave);
        for (int i = 0; i < lives.length; i++) {
            lives[i] = field.art().sprite("ship.png");
            lives[i].setScale(0.42f);
            lives[i].setPosition(WIDTH - 30 - 32 * i, LINE);
            addChild(lives[i]);
        }
        addChild(power);
        addChild(bulletTime);
        addChild(boss);
        refresh(0);
        // With no interval it runs in every step, after the updates and the other timers, so it is never behind.
        schedule(this::refresh);
    }

    private void refresh(float dt) {
        score.setString(Integer.toString(field.score()));
        wave.setString("WAVE " + field.wave());
        for (int i = 0; i < lives.length; i++) {
            lives[i].setOpacity(i < field.ship().lives() ? 255 : 50);
        }
        power.show(field.ship().powerLeft());
        bulletTime.show(field.bulletTime().left());
        boss.show(bossHealth());
    }

    private double bossHealth() {
        for (Enemy enemy : field.enemies()) {
            if (enemy instanceof Boss) {
                return enemy.health();
            }
        }
        return 0;
    }
}
