package org.copra2d.examples.tour;

import static org.copra2d.action.Actions.actionFloat;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.examples.tour.Theme.AMBER;
import static org.copra2d.examples.tour.Theme.CORAL;
import static org.copra2d.examples.tour.Theme.TEAL;
import static org.copra2d.examples.tour.Theme.TEXT;
import static org.copra2d.examples.tour.Theme.label;

import org.copra2d.effect.Flash;
import org.copra2d.effect.Grey;
import org.copra2d.effect.Outline;
import org.copra2d.render.Shader;
import org.copra2d.render.Texture;
import org.copra2d.sprite.Sprite;

/** The built-in shaders, and one of a game's own. */
final class ShadersPage extends Page {
    private static final String RIPPLE = """
            uniform float margin;
            uniform float turn;
            vec4 shade(vec2 uv, vec4 tint) {
                float sway = sin(radians(360.0) * (turn + placeOf(uv).x));
                return pixelBeside(uv, vec2(0.0, margin * sway)) * tint;
            }""";

    private final Texture fish;

    ShadersPage(Texture fish) {
        super("Shaders", "A shader colours each pixel of a node, of a subtree or of the screen.", 3, 2);
        this.fish = fish;

        Flash flash = new Flash();
        Sprite hit = fishOn(card("setShader(new Flash())"));
        hit.setShader(flash);
        hit.timers().every(1, dt -> hit.runAction(flash.once(0.4)));

        fishOn(card("setShader(new Grey())")).setShader(new Grey());
        fishOn(card("setShader(new Outline(TEXT, 3))")).setShader(new Outline(TEXT, 3));
        card("label.setShader(new Outline(CORAL, 4))")
                .add(label("Copra", 64, TEXT), 0, 0)
                .setShader(new Outline(CORAL, 4));

        Card school = card("setTreeShader(new Outline(AMBER, 3))");
        fishOn(school).setPosition(-25, 15);
        fishOn(school).setPosition(25, -15);
        school.stage.setTreeShader(new Outline(AMBER, 3));

        Shader ripple = new Shader("ripple", RIPPLE);
        ripple.set("margin", 6);
        fishOn(card("setShader(new Shader(name, source))")).setShader(ripple);
        runAction(repeatForever(actionFloat(1, 0, 1, turn -> ripple.set("turn", turn))));
    }

    private Sprite fishOn(Card card) {
        Sprite sprite = card.add(new Sprite(fish), 0, 0);
        sprite.setColor(TEAL);
        return sprite;
    }
}
