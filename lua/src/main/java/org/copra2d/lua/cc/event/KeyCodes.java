package org.copra2d.lua.cc.event;

import org.copra2d.input.Key;

/**
 * cocos2d-x's numbers for keys, as its desktop builds report them: the keypad's digits count as the others, and a key
 * that it has no number for is {@code KEY_NONE}.
 */
final class KeyCodes {
    private KeyCodes() {}

    static int of(Key key) {
        return switch (key) {
            case PAUSE -> 1;
            case SCROLL_LOCK -> 2;
            case PRINT_SCREEN -> 3;
            case ESCAPE -> 6;
            case BACKSPACE -> 7;
            case TAB -> 8;
            case CAPS_LOCK -> 11;
            case LEFT_SHIFT -> 12;
            case RIGHT_SHIFT -> 13;
            case LEFT_CONTROL -> 14;
            case RIGHT_CONTROL -> 15;
            case LEFT_ALT -> 16;
            case RIGHT_ALT -> 17;
            case MENU -> 18;
            case LEFT_META, RIGHT_META -> 19;
            case INSERT -> 20;
            case HOME -> 21;
            case PAGE_UP -> 22;
            case DELETE -> 23;
            case END -> 24;
            case PAGE_DOWN -> 25;
            case LEFT -> 26;
            case RIGHT -> 27;
            case UP -> 28;
            case DOWN -> 29;
            case NUM_LOCK -> 30;
            case KEYPAD_PLUS -> 31;
            case KEYPAD_MINUS -> 32;
            case KEYPAD_MULTIPLY -> 33;
            case KEYPAD_DIVIDE -> 34;
            case KEYPAD_ENTER -> 35;
            case F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12 -> 47 + placeAfter(key, Key.F1);
            case SPACE -> 59;
            case APOSTROPHE -> 67;
            case COMMA -> 72;
            case MINUS -> 73;
            case PERIOD, KEYPAD_PERIOD -> 74;
            case SLASH -> 75;
            case DIGIT_0, DIGIT_1, DIGIT_2, DIGIT_3, DIGIT_4, DIGIT_5, DIGIT_6, DIGIT_7, DIGIT_8, DIGIT_9 ->
                76 + placeAfter(key, Key.DIGIT_0);
            case KEYPAD_0, KEYPAD_1, KEYPAD_2, KEYPAD_3, KEYPAD_4, KEYPAD_5, KEYPAD_6, KEYPAD_7, KEYPAD_8, KEYPAD_9 ->
                76 + placeAfter(key, Key.KEYPAD_0);
            case SEMICOLON -> 87;
            case EQUALS, KEYPAD_EQUALS -> 89;
            case LEFT_BRACKET -> 119;
            case BACKSLASH -> 120;
            case RIGHT_BRACKET -> 121;
            case GRAVE, NON_US_BACKSLASH -> 123;
            case A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z ->
                124 + placeAfter(key, Key.A);
            case ENTER -> 164;
            default -> 0;
        };
    }

    @SuppressWarnings("EnumOrdinal") // Letters, digits and function keys are each declared in a row.
    private static int placeAfter(Key key, Key first) {
        return key.ordinal() - first.ordinal();
    }
}
