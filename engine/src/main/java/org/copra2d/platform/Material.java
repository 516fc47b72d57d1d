package org.copra2d.platform;

import java.util.List;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Shader;
import org.copra2d.render.Uniform;

/** What a back end draws triangles with. The engine reuses the object, as it does a {@link Pass}. */
public final class Material {
    /** The picture, and then one texture for each of the {@link #uniforms} that has one. */
    public final int[] textures = new int[1 + Shader.MAX_TEXTURES];

    /** A number from {@link Graphics#createShader}, or {@link Graphics#PLAIN_SHADER}. */
    public int shader = Graphics.PLAIN_SHADER;

    /** The values of the shader's uniforms. One that is not here is 0. */
    public List<Uniform> uniforms = List.of();

    /** The picture's pixels from one point to the next on its right, and to the next above it. Rows may run either way. */
    public float columnsPerPoint = 1;

    public float rowsPerPoint = -1;

    /** Whether the shader reads a transparent pixel outside a vertex's part, and not the nearest one inside. */
    public boolean hasMargin;

    public BlendMode blend = BlendMode.NORMAL;

    /** Makes a material that draws the vertices' colours. */
    public Material() {}
}
