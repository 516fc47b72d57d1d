package org.copra2d.launcher.view;

/** Ways to write down one character of a font. */
final class Characters {
    private Characters() {}

    static String code(int character) {
        return "U+%04X".formatted(character);
    }

    /** Returns the character, or nothing if it is not one that can stand in a line of text. */
    static String shown(int character) {
        boolean inText = Character.isValidCodePoint(character)
                && !Character.isISOControl(character)
                && Character.getType(character) != Character.SURROGATE;
        return inText ? Character.toString(character) : "";
    }

    /** Returns the end of a glyph's line in a listing. */
    static String letter(int character) {
        return shown(character).isBlank() ? "" : " letter=" + shown(character);
    }
}
