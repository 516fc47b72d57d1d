package org.copra2d.format.sheet;

import java.util.List;

/**
 * One sheet of 64 by 32 pixels in every format. "ship.png" is 10 x 20 at (2, 3), cut from a picture of 17 x 24 whose top
 * left 5 x 1 pixels lay before it, and is rotated where the format can say so.
 */
public final class SampleSheets {
    public static final String FORMAT_0 = plist("""
            <key>texture</key><dict><key>width</key><integer>64</integer><key>height</key><integer>32</integer></dict>
            <key>frames</key><dict>
              <key>ship.png</key><dict>
                <key>x</key><integer>2</integer><key>y</key><integer>3</integer>
                <key>width</key><integer>10</integer><key>height</key><integer>20</integer>
                <key>offsetX</key><real>1.5</real><key>offsetY</key><real>1</real>
                <key>originalWidth</key><integer>-17</integer><key>originalHeight</key><integer>24</integer>
              </dict>
              <key>dot.gif</key><dict>
                <key>x</key><integer>40</integer><key>y</key><integer>0</integer>
                <key>width</key><integer>4</integer><key>height</key><integer>4</integer>
                <key>offsetX</key><real>-0</real>
              </dict>
            </dict>
            """);

    public static final String FORMAT_1 = plist("""
            <key>frames</key><dict>
              <key>ship.png</key><dict>
                <key>frame</key><string>{{2, 3}, {10, 20}}</string>
                <key>offset</key><string>{ 1.5, 1 }</string>
                <key>sourceSize</key><string>{17, 24}</string>
              </dict>
            </dict>
            <key>metadata</key><dict><key>format</key><integer>1</integer></dict>
            """);

    public static final String FORMAT_2 = plist("""
            <key>frames</key><dict>
              <key>ship.png</key><dict>
                <key>frame</key><string>{{2,3},{10,20}}</string>
                <key>offset</key><string>{1.5,1}</string>
                <key>rotated</key><true/>
                <key>sourceColorRect</key><string>{17,24}</string>
                <key>sourceSize</key><string>{17,24}</string>
                <key>aliases</key><array><string>player</string></array>
              </dict>
              <!-- Names are anything. -->
              <key>ui\\按钮 &amp; é.png</key><dict>
                <key>frame</key><string>{{40,0},{4,4}}</string>
                <key>offset</key><string>{-0,0}</string>
                <key>rotated</key><false/>
                <key>sourceSize</key><string>{4,4}</string>
              </dict>
            </dict>
            <key>metadata</key><dict>
              <key>format</key><integer>2</integer>
              <key>size</key><string>{64,32}</string>
              <key>textureFileName</key><string>art.png</string>
            </dict>
            """);

    public static final String FORMAT_3 = plist("""
            <key>frames</key><dict>
              <key>ship.png</key><dict>
                <key>aliases</key><array><string>player</string></array>
                <key>anchor</key><string>{0.25,1}</string>
                <key>spriteOffset</key><string>{1.5,1}</string>
                <key>spriteSize</key><string>{10,20}</string>
                <key>spriteSourceSize</key><string>{17,24}</string>
                <key>textureRect</key><string>{{2,3},{20,10}}</string>
                <key>textureRotated</key><true/>
                <key>triangles</key><string>0 1 2 0 2 3</string>
                <key>vertices</key><string>5 1 15 1 15 21 5 21</string>
              </dict>
            </dict>
            <key>metadata</key><dict>
              <key>format</key><integer>3</integer>
              <key>premultiplyAlpha</key><false/>
              <key>realTextureFileName</key><string>art.png</string>
            </dict>
            """);

    private static final String SHIP = """
            "frame": {"x": 2, "y": 3, "w": 10, "h": 20}, "rotated": true, "trimmed": true,
            "spriteSourceSize": {"x": 5, "y": 1, "w": 10, "h": 20}, "sourceSize": {"w": 17, "h": 24},
            "pivot": {"x": 0.25, "y": 0}
            """;
    private static final String META = "\"meta\": {\"image\": \"art.png\", \"size\": {\"w\": 64, \"h\": 32}}";

    public static final String JSON_HASH = "{\"frames\": {\"ship.png\": {" + SHIP + "}},\n" + META + "}";
    public static final String JSON_ARRAY = "{\"frames\": [{\"filename\": \"ship.png\", " + SHIP + "}],\n" + META + "}";

    public static final List<String> ALL = List.of(FORMAT_0, FORMAT_1, FORMAT_2, FORMAT_3, JSON_HASH, JSON_ARRAY);

    private SampleSheets() {}

    public static String plist(String entries) {
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "PropertyList-1.0.dtd">
                <plist version="1.0"><dict>
                """ + entries + "</dict></plist>";
    }
}
