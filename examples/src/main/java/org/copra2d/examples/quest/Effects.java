package org.copra2d.examples.quest;

import org.copra2d.asset.SpriteSheet;
import org.copra2d.math.Color;
import org.copra2d.particle.ParticleEffect;
import org.copra2d.render.BlendMode;

/** The particle effects. Each is a recipe, which can be played any number of times. */
final class Effects {
    final ParticleEffect sparks;
    final ParticleEffect leaves;
    final ParticleEffect smoke;
    final ParticleEffect glitter;
    final ParticleEffect fire;
    final ParticleEffect glow;
    final ParticleEffect fallingLeaves;

    Effects(SpriteSheet sheet) {
        sparks = ParticleEffect.burst(14)
                .withFrame(sheet.frame("spark-0"))
                .withSpeed(130, 60)
                .withDrag(6)
                .withLife(0.3, 0.1)
                .withSize(3, 1)
                .withColor(Color.WHITE, Art.GOLD);
        leaves = ParticleEffect.burst(9)
                .withFrame(sheet.frame("leaf-0"))
                .withArea(10, 8)
                .withAngle(90, 70)
                .withSpeed(70, 30)
                .withGravity(0, -150)
                .withDrag(3)
                .withTumble(400)
                .withSize(5, 2)
                .withColor(Color.rgb(0xB4DE6A), Color.rgb(0x3B8444));
        smoke = ParticleEffect.burst(12)
                .withFrame(sheet.frame("puff-0"))
                .withSpeed(60, 25)
                .withDrag(5)
                .withGravity(0, 50)
                .withLife(0.45, 0.15)
                .withSize(9, 0)
                .withColor(Color.WHITE, Color.rgb(0xC3C8D2));
        glitter = sparks.withBurst(60).withDrag(3).withLife(0.9, 0.4).withColor(Art.GOLD, Art.RED);
        fire = ParticleEffect.stream(40)
                .withFrame(sheet.frame("puff-0"))
                .withArea(6, 2)
                .withAngle(90, 15)
                .withSpeed(20, 8)
                .withSize(6, 1)
                .withColor(Art.GOLD, Art.RED);
        glow = ParticleEffect.stream(10)
                .withSpeed(6, 4)
                .withLife(0.9, 0.2)
                .withSize(14, 34)
                .withColor(Color.argb(0x50FF7020))
                .withBlendMode(BlendMode.ADDITIVE);
        fallingLeaves = ParticleEffect.stream(22)
                .withFrame(sheet.frame("leaf-0"))
                .withAngle(-140, 20)
                .withSpeed(22, 8)
                .withLife(5, 1)
                .withTumble(120)
                .withSize(4, 3)
                .withColor(Color.rgb(0xFFC95C), Color.argb(0x40D5602F));
    }
}
