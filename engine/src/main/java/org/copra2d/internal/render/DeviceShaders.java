package org.copra2d.internal.render;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.copra2d.platform.Graphics;
import org.copra2d.render.Shader;
import org.copra2d.render.Texture;
import org.copra2d.render.Uniform;

/** The programs that one device has compiled, by their source. They last as long as it does. */
final class DeviceShaders {
    private static final int MAX_PROGRAMS = 1000;

    /** How compilers start a line: {@code 0:12(5):}, {@code 0(12) :} or {@code ERROR: 0:12:}. */
    private static final Pattern PLACE = Pattern.compile("(?m)^(?:[A-Z]+: )?0[:(](\\d+)(?:\\(\\d+)?\\)? ?: ");

    private final Graphics graphics;
    private final DeviceTextures textures;
    private final Map<String, Integer> numbers = new HashMap<>();

    DeviceShaders(Graphics graphics, DeviceTextures textures) {
        this.graphics = graphics;
        this.textures = textures;
    }

    /** Gets a shader and its textures onto the device, while the node that uses it can still be blamed. Tells whether it compiled. */
    boolean prepare(Shader shader) {
        List<Uniform> uniforms = shader.getUniforms();
        for (int i = 0; i < uniforms.size(); i++) {
            Texture texture = uniforms.get(i).texture();
            if (texture != null) {
                QuadWriter.own(texture).numberOn(textures);
            }
        }
        if (!numbers.containsKey(shader.getSource())) {
            compile(shader);
        }
        return numberOf(shader) != Graphics.PLAIN_SHADER;
    }

    int numberOf(Shader shader) {
        return numbers.getOrDefault(shader.getSource(), Graphics.PLAIN_SHADER);
    }

    private void compile(Shader shader) {
        if (numbers.size() == MAX_PROGRAMS) {
            throw new IllegalStateException(shader + " cannot be used: a game can have at most " + MAX_PROGRAMS
                    + " different sources; put what varies in a uniform");
        }
        numbers.put(shader.getSource(), Graphics.PLAIN_SHADER);
        try {
            numbers.put(shader.getSource(), graphics.createShader(shader.getSource()));
        } catch (IllegalStateException refused) {
            String message = PLACE.matcher(String.valueOf(refused.getMessage()))
                    .replaceAll(Matcher.quoteReplacement(shader.getName()) + ":$1: ");
            // It is no fault, which would end the game: a player's driver may refuse what the author's took.
            System.getLogger(Shader.class.getName())
                    .log(System.Logger.Level.ERROR, shader + " does not compile, and is left out: " + message);
        }
    }
}
