package org.copra2d.internal.render;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.copra2d.platform.Graphics;
import org.copra2d.render.Shader;
import org.copra2d.render.Texture;

/** The programs that one device has compiled, by their source. They last as long as it does. */
final class DeviceShaders {
    private static final int MAX_PROGRAMS = 1000;

    private final Graphics graphics;
    private final DeviceTextures textures;
    private final Map<String, Integer> numbers = new HashMap<>();

    DeviceShaders(Graphics graphics, DeviceTextures textures) {
        this.graphics = graphics;
        this.textures = textures;
    }

    /** Gets a shader and its textures onto the device, while the node that uses it can still be blamed. */
    void prepare(Shader shader) {
        List<Shader.Uniform> uniforms = shader.getUniforms();
        for (int i = 0; i < uniforms.size(); i++) {
            Texture texture = uniforms.get(i).texture();
            if (texture != null) {
                QuadWriter.own(texture).numberOn(textures);
            }
        }
        if (numbers.containsKey(shader.getSource())) {
            return;
        }
        if (numbers.size() == MAX_PROGRAMS) {
            throw new IllegalStateException(shader + " cannot be used: a game can have at most " + MAX_PROGRAMS
                    + " different sources; put what varies in a uniform");
        }
        numbers.put(shader.getSource(), Graphics.PLAIN_SHADER);
        try {
            numbers.put(shader.getSource(), graphics.createShader(shader.getSource()));
        } catch (IllegalStateException refused) {
            throw new IllegalStateException(shader + " does not compile: " + refused.getMessage(), refused);
        }
    }

    int numberOf(Shader shader) {
        return numbers.getOrDefault(shader.getSource(), Graphics.PLAIN_SHADER);
    }
}
