package org.copra2d.launcher.view;

import static org.copra2d.format.sheet.SheetFile.print;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.copra2d.asset.Assets;
import org.copra2d.particle.ParticleEffect;
import org.copra2d.particle.Trait;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scene.Scene;

/** A particle file. */
final class ParticleSubject implements Subject {
    private record Shown(ParticleEffect effect) implements Display {
        @Override
        public List<String> textures() {
            SpriteFrame frame = effect.getFrame();
            return frame == null ? List.of() : List.of(frame.getTexture().getName());
        }

        @Override
        public Scene scene(String title, Runnable quit) {
            return new ParticleScene(title, effect, quit);
        }
    }

    /** Tells a particle file from the other property lists. */
    static boolean recognizes(String text) {
        return text.contains("<key>maxParticles</key>") || text.contains("<key>particleLifespan</key>");
    }

    @Override
    public List<String> list(Assets assets, String file) {
        ParticleEffect effect = assets.load(ParticleEffect.TYPE_WITHOUT_TEXTURE, file);
        List<String> lines = new ArrayList<>();
        lines.add("# particle effect, " + lowerCase(effect.getMode()) + " mode");
        lines.add("capacity: " + effect.getCapacity());
        lines.add("rate: " + printEndless(effect.getRate()));
        lines.add("duration: " + printEndless(effect.getDuration()));
        lines.add("gravity: " + print(effect.getGravity().x()) + ","
                + print(effect.getGravity().y()));
        lines.add("blend: " + lowerCase(effect.getBlendMode().source()) + ","
                + lowerCase(effect.getBlendMode().destination()));
        for (Trait trait : Trait.values()) {
            lines.add(lowerCase(trait) + ": " + print(effect.get(trait)) + " variance="
                    + print(effect.getVariance(trait)));
        }
        return lines;
    }

    @Override
    public Display exhibit(Assets assets, String file) {
        return new Shown(assets.load(ParticleEffect.TYPE, file));
    }

    private static String printEndless(double number) {
        return Double.isInfinite(number) ? "infinite" : print((float) number);
    }

    private static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
