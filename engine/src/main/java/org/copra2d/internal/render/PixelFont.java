package org.copra2d.internal.render;

import org.copra2d.math.Color;
import org.copra2d.render.Canvas;

/** The digits and the few capitals that the statistics need, drawn as rectangles so that they need no texture. */
final class PixelFont {
    static final int HEIGHT = 7;

    private static final int WIDTH = 5;
    static final int ADVANCE = WIDTH + 1;

    private static final String CHARACTERS = "0123456789.ADEFIMOPRSTW";

    /** Each row of the picture holds that row of every character, with a space after each. */
    private static final String PICTURE = """
            .###. ..#.. .###. ####. #...# ##### .###. ##### .###. .###. ..... .###. ####. ##### ##### .###. #...# .###. ####. ####. .#### ##### #...#
            #...# .##.. #...# ....# #...# #.... #.... ....# #...# #...# ..... #...# #...# #.... #.... ..#.. ##.## #...# #...# #...# #.... ..#.. #...#
            #...# ..#.. ....# ....# #...# #.... #.... ....# #...# #...# ..... #...# #...# #.... #.... ..#.. #.#.# #...# #...# #...# #.... ..#.. #...#
            #...# ..#.. ..##. .###. .#### ####. ####. ...#. .###. .#### ..... #...# #...# ####. ####. ..#.. #...# #...# #...# #...# .###. ..#.. #...#
            #...# ..#.. .#... ....# ....# ....# #...# ..#.. #...# ....# ..... ##### #...# #.... #.... ..#.. #...# #...# ####. ####. ....# ..#.. #.#.#
            #...# ..#.. #.... ....# ....# ....# #...# ..#.. #...# ....# ..... #...# #...# #.... #.... ..#.. #...# #...# #.... #...# ....# ..#.. ##.##
            .###. .###. ##### ####. ....# ####. .###. ..#.. .###. .###. ..#.. #...# ####. ##### #.... .###. #...# .###. #.... #...# ####. ..#.. #...#
            """;

    private PixelFont() {}

    /** Draws a character with its lower left corner at (x, y), one unit to a dot. One that the font lacks is blank. */
    static void draw(Canvas canvas, char character, int x, int y, Color color) {
        int index = CHARACTERS.indexOf(character);
        for (int row = 0; row < HEIGHT && index >= 0; row++) {
            int start = (row * CHARACTERS.length() + index) * ADVANCE;
            int run = 0;
            for (int column = 0; column <= WIDTH; column++) {
                if (PICTURE.charAt(start + column) == '#') {
                    run++;
                } else if (run > 0) {
                    canvas.fillRect(x + column - run, y + HEIGHT - 1 - row, run, 1, color);
                    run = 0;
                }
            }
        }
    }
}
