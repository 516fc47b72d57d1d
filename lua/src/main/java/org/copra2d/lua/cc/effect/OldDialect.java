package org.copra2d.lua.cc.effect;

import java.util.regex.Pattern;
import org.copra2d.render.Shader;

/** Makes a {@link Shader} of a fragment shader that was written for cocos2d-x. Its lines keep their numbers. */
final class OldDialect {
    private static final Pattern GIVEN =
            Pattern.compile("\\bvarying[ \\t]+(?:\\w+[ \\t]+){1,2}(?:v_texCoord|v_fragmentColor)[ \\t]*;");
    private static final Pattern READ = Pattern.compile("\\btexture2D[ \\t]*\\([ \\t]*CC_Texture0[ \\t]*,");
    private static final Pattern MAIN = Pattern.compile("\\b(?:main|gl_FragColor|texture2D)\\b");

    private static final String BEFORE = """
            vec2 v_texCoord;
            vec4 v_fragmentColor;
            vec4 cc_gl_FragColor;
            #define cc_texture2D texture
            #line 1
            """;

    private static final String AFTER = """

            vec4 shade(vec2 uv, vec4 tint) {
                v_texCoord = uv;
                v_fragmentColor = tint;
                cc_main();
                return cc_gl_FragColor;
            }
            """;

    private OldDialect() {}

    static Shader translate(String name, String source) {
        String reading = READ.matcher(GIVEN.matcher(source).replaceAll("")).replaceAll("pixel(");
        return new Shader(name, BEFORE + MAIN.matcher(reading).replaceAll("cc_$0") + AFTER);
    }
}
