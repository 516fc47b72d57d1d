package org.copra2d.launcher.view;

import org.copra2d.input.Key;
import org.copra2d.input.Touch;
import org.copra2d.input.TouchListener;
import org.copra2d.math.Color;
import org.copra2d.particle.ParticleEffect;
import org.copra2d.particle.ParticleSystem;
import org.copra2d.particle.Trait;
import org.copra2d.scene.Scene;
import org.copra2d.sprite.LayerColor;
import org.copra2d.text.Label;

/** Plays an effect again and again, where the pointer drags it. It starts well under way, so a screenshot shows it. */
final class ParticleScene extends Scene {
    private static final Color DARK = Color.rgb(0x1B1E27);
    private static final Color LIGHT = Color.rgb(0x8892A8);
    private static final int MARGIN = 16;

    private final ParticleSystem system;
    private final String title;
    private final Label heading = new Label("", 20);

    ParticleScene(String title, ParticleEffect effect, Runnable quit) {
        this.title = title;
        LayerColor background = new LayerColor(DARK);
        addChild(background);
        system = new ParticleSystem(effect);
        system.setPosition(Gallery.WIDTH / 2f, Gallery.HEIGHT / 2f);
        double longestLife = Math.max(0, effect.get(Trait.LIFE) + Math.abs(effect.getVariance(Trait.LIFE)));
        system.fastForward(Math.min(longestLife, effect.getDuration() + longestLife / 4));
        system.setSeed(1);
        addChild(system);
        addText(heading, Gallery.HEIGHT - 2 * MARGIN);
        addText(new Label("Drag to move it. Space starts it again, and B changes the background.", 14), MARGIN);
        listeners().onKeyPressed(Key.SPACE, system::restart);
        listeners()
                .onKeyPressed(
                        Key.B, () -> background.setColor(background.getColor().equals(DARK) ? LIGHT : DARK));
        listeners().onKeyPressed(Key.ESCAPE, quit);
        listeners().onTouch(new TouchListener() {
            @Override
            public boolean onTouchBegan(Touch touch) {
                system.teleport(touch.location().x(), touch.location().y());
                return true;
            }

            @Override
            public void onTouchMoved(Touch touch) {
                system.setPosition(touch.location());
            }
        });
        scheduleUpdate();
    }

    @Override
    public void onEnterTransitionDidFinish() {
        showCount();
    }

    @Override
    public void update(float dt) {
        if (system.isFinished()) {
            system.restart();
        }
        showCount();
    }

    private void showCount() {
        heading.setString(title + ": " + system.getParticleCount() + " of "
                + system.getEffect().getCapacity() + " particles");
    }

    private void addText(Label label, float y) {
        label.setAnchorPoint(0, 0);
        label.setPosition(MARGIN, y);
        addChild(label);
    }
}
