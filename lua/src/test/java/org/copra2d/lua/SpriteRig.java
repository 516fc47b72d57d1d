package org.copra2d.lua;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;

/** A running scene, with two pictures and a sheet for each. Both sheets have a frame called "one". */
abstract class SpriteRig extends Rig {
    @BeforeEach
    void provideArt() throws IOException {
        savePicture("a.png", 64, 32);
        savePicture("b.png", 128, 128);
        save("a.plist", sheet("a.png", frame("one", 16, "first") + frame("two", 20, "second")));
        save("b.plist", sheet("b.png", frame("one", 30, "other") + frame("three", 100, "third")));
        startScene();
        lua.eval("""
                textures, sheets = director:getTextureCache(), cc.SpriteFrameCache:getInstance()
                function show(rect) return ("%g %g %g %g"):format(rect.x or 0, rect.y or 0, rect.width or 0, rect.height or 0) end""");
    }

    static String sheet(String picture, String frames) {
        return """
                <plist><dict><key>frames</key><dict>%s</dict><key>metadata</key><dict>
                <key>format</key><integer>3</integer><key>textureFileName</key><string>%s</string>
                </dict></dict></plist>""".formatted(frames, picture);
    }

    private static String frame(String name, int width, String alias) {
        return """
                <key>%1$s</key><dict><key>aliases</key><array><string>%3$s</string></array>
                <key>spriteOffset</key><string>{0,0}</string><key>spriteSize</key><string>{%2$d,8}</string>
                <key>spriteSourceSize</key><string>{%2$d,8}</string>
                <key>textureRect</key><string>{{0,0},{%2$d,8}}</string></dict>""".formatted(name, width, alias);
    }
}
