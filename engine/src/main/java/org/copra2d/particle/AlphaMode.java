package org.copra2d.particle;

import java.io.InputStream;
import org.copra2d.asset.AssetType;
import org.copra2d.render.BlendFactor;
import org.copra2d.render.Canvas;
import org.copra2d.render.Shader;
import org.jspecify.annotations.Nullable;

/**
 * Which colours have been multiplied by their alpha when they are blended. Copra multiplies all. cocos2d-x leaves some
 * <em>straight</em>, and the blend factors in a particle file were chosen for that.
 */
public enum AlphaMode {
    /** The picture's and the particle's, as everywhere else. */
    PREMULTIPLIED,
    /** Only the picture's. */
    STRAIGHT_COLOR,
    /** Neither. */
    STRAIGHT;

    /** How cocos2d-x draws particles with a picture's file: a PNG of grey with alpha is the one that it leaves straight. */
    public static final AssetType<AlphaMode> OF_PICTURE = AssetType.of("texture", file -> {
        try (InputStream in = file.open()) {
            return ofPicture(in.readNBytes(AlphaMode.PNG_COLOR_TYPE + 1));
        }
    });

    private static final int PNG_COLOR_TYPE = 25;
    private static final int GREY_WITH_ALPHA = 4;

    private static final String DIVIDE = """
            vec4 straight(vec4 color) {
                return vec4(color.a > 0.0 ? color.rgb / color.a : vec3(0.0), color.a);
            }
            """;

    // They have no uniforms, so they never change, and systems that share one can batch.
    private static final Shader COLOR_SHADER = new Shader(
            "straight colour", DIVIDE + "vec4 shade(vec2 uv, vec4 tint) { return pixel(uv) * straight(tint); }");
    private static final Shader BOTH_SHADER = new Shader(
            "straight", DIVIDE + "vec4 shade(vec2 uv, vec4 tint) { return straight(pixel(uv)) * straight(tint); }");

    static AlphaMode ofPicture(byte[] file) {
        boolean png = file.length > PNG_COLOR_TYPE && file[1] == 'P';
        return png && file[PNG_COLOR_TYPE] == GREY_WITH_ALPHA ? STRAIGHT : STRAIGHT_COLOR;
    }

    /** Has a canvas give its colours to the blend in this form. */
    void applyTo(Canvas canvas, BlendFactor source) {
        Shader shader = shader();
        if (shader == null) {
            return;
        }
        canvas.setShader(shader);
        if (source != BlendFactor.SOURCE_ALPHA) {
            // The blend pays no heed to alpha, so the node can fade only by getting darker.
            canvas.tint(0xFF000000 | (canvas.getTint() >>> 24) * 0x010101);
        }
    }

    private @Nullable Shader shader() {
        return switch (this) {
            case PREMULTIPLIED -> null;
            case STRAIGHT_COLOR -> COLOR_SHADER;
            case STRAIGHT -> BOTH_SHADER;
        };
    }
}
