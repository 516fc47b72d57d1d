package org.copra2d.desktop.sdl;

import java.util.EnumSet;
import java.util.List;
import org.copra2d.input.Key;
import org.lwjgl.sdl.SDLScancode;

/** The engine's name for each place on the keyboard. */
final class Scancodes {
    /** Keys that follow each other both in {@link Key} and among the scancodes. */
    private record Run(int firstScancode, List<Key> keys) {
        Run(int firstScancode, Key first, Key last) {
            this(firstScancode, List.copyOf(EnumSet.range(first, last)));
        }
    }

    private static final List<Run> RARE_KEYS = List.of(
            new Run(SDLScancode.SDL_SCANCODE_POWER, Key.POWER, Key.VOLUME_DOWN),
            new Run(SDLScancode.SDL_SCANCODE_KP_COMMA, Key.KEYPAD_COMMA, Key.EX_SEL),
            new Run(SDLScancode.SDL_SCANCODE_KP_00, Key.KEYPAD_00, Key.KEYPAD_HEXADECIMAL),
            new Run(SDLScancode.SDL_SCANCODE_MODE, Key.MODE, Key.END_CALL));

    private Scancodes() {}

    static Key toKey(int scancode) {
        return switch (scancode) {
            case SDLScancode.SDL_SCANCODE_A -> Key.A;
            case SDLScancode.SDL_SCANCODE_B -> Key.B;
            case SDLScancode.SDL_SCANCODE_C -> Key.C;
            case SDLScancode.SDL_SCANCODE_D -> Key.D;
            case SDLScancode.SDL_SCANCODE_E -> Key.E;
            case SDLScancode.SDL_SCANCODE_F -> Key.F;
            case SDLScancode.SDL_SCANCODE_G -> Key.G;
            case SDLScancode.SDL_SCANCODE_H -> Key.H;
            case SDLScancode.SDL_SCANCODE_I -> Key.I;
            case SDLScancode.SDL_SCANCODE_J -> Key.J;
            case SDLScancode.SDL_SCANCODE_K -> Key.K;
            case SDLScancode.SDL_SCANCODE_L -> Key.L;
            case SDLScancode.SDL_SCANCODE_M -> Key.M;
            case SDLScancode.SDL_SCANCODE_N -> Key.N;
            case SDLScancode.SDL_SCANCODE_O -> Key.O;
            case SDLScancode.SDL_SCANCODE_P -> Key.P;
            case SDLScancode.SDL_SCANCODE_Q -> Key.Q;
            case SDLScancode.SDL_SCANCODE_R -> Key.R;
            case SDLScancode.SDL_SCANCODE_S -> Key.S;
            case SDLScancode.SDL_SCANCODE_T -> Key.T;
            case SDLScancode.SDL_SCANCODE_U -> Key.U;
            case SDLScancode.SDL_SCANCODE_V -> Key.V;
            case SDLScancode.SDL_SCANCODE_W -> Key.W;
            case SDLScancode.SDL_SCANCODE_X -> Key.X;
            case SDLScancode.SDL_SCANCODE_Y -> Key.Y;
            case SDLScancode.SDL_SCANCODE_Z -> Key.Z;
            case SDLScancode.SDL_SCANCODE_0 -> Key.DIGIT_0;
            case SDLScancode.SDL_SCANCODE_1 -> Key.DIGIT_1;
            case SDLScancode.SDL_SCANCODE_2 -> Key.DIGIT_2;
            case SDLScancode.SDL_SCANCODE_3 -> Key.DIGIT_3;
            case SDLScancode.SDL_SCANCODE_4 -> Key.DIGIT_4;
            case SDLScancode.SDL_SCANCODE_5 -> Key.DIGIT_5;
            case SDLScancode.SDL_SCANCODE_6 -> Key.DIGIT_6;
            case SDLScancode.SDL_SCANCODE_7 -> Key.DIGIT_7;
            case SDLScancode.SDL_SCANCODE_8 -> Key.DIGIT_8;
            case SDLScancode.SDL_SCANCODE_9 -> Key.DIGIT_9;
            case SDLScancode.SDL_SCANCODE_F1 -> Key.F1;
            case SDLScancode.SDL_SCANCODE_F2 -> Key.F2;
            case SDLScancode.SDL_SCANCODE_F3 -> Key.F3;
            case SDLScancode.SDL_SCANCODE_F4 -> Key.F4;
            case SDLScancode.SDL_SCANCODE_F5 -> Key.F5;
            case SDLScancode.SDL_SCANCODE_F6 -> Key.F6;
            case SDLScancode.SDL_SCANCODE_F7 -> Key.F7;
            case SDLScancode.SDL_SCANCODE_F8 -> Key.F8;
            case SDLScancode.SDL_SCANCODE_F9 -> Key.F9;
            case SDLScancode.SDL_SCANCODE_F10 -> Key.F10;
            case SDLScancode.SDL_SCANCODE_F11 -> Key.F11;
            case SDLScancode.SDL_SCANCODE_F12 -> Key.F12;
            case SDLScancode.SDL_SCANCODE_LEFT -> Key.LEFT;
            case SDLScancode.SDL_SCANCODE_RIGHT -> Key.RIGHT;
            case SDLScancode.SDL_SCANCODE_UP -> Key.UP;
            case SDLScancode.SDL_SCANCODE_DOWN -> Key.DOWN;
            case SDLScancode.SDL_SCANCODE_SPACE -> Key.SPACE;
            case SDLScancode.SDL_SCANCODE_RETURN -> Key.ENTER;
            case SDLScancode.SDL_SCANCODE_ESCAPE -> Key.ESCAPE;
            case SDLScancode.SDL_SCANCODE_TAB -> Key.TAB;
            case SDLScancode.SDL_SCANCODE_BACKSPACE -> Key.BACKSPACE;
            case SDLScancode.SDL_SCANCODE_INSERT -> Key.INSERT;
            case SDLScancode.SDL_SCANCODE_DELETE -> Key.DELETE;
            case SDLScancode.SDL_SCANCODE_HOME -> Key.HOME;
            case SDLScancode.SDL_SCANCODE_END -> Key.END;
            case SDLScancode.SDL_SCANCODE_PAGEUP -> Key.PAGE_UP;
            case SDLScancode.SDL_SCANCODE_PAGEDOWN -> Key.PAGE_DOWN;
            case SDLScancode.SDL_SCANCODE_MINUS -> Key.MINUS;
            case SDLScancode.SDL_SCANCODE_EQUALS -> Key.EQUALS;
            case SDLScancode.SDL_SCANCODE_LEFTBRACKET -> Key.LEFT_BRACKET;
            case SDLScancode.SDL_SCANCODE_RIGHTBRACKET -> Key.RIGHT_BRACKET;
            case SDLScancode.SDL_SCANCODE_BACKSLASH, SDLScancode.SDL_SCANCODE_NONUSHASH -> Key.BACKSLASH;
            case SDLScancode.SDL_SCANCODE_SEMICOLON -> Key.SEMICOLON;
            case SDLScancode.SDL_SCANCODE_APOSTROPHE -> Key.APOSTROPHE;
            case SDLScancode.SDL_SCANCODE_GRAVE -> Key.GRAVE;
            case SDLScancode.SDL_SCANCODE_COMMA -> Key.COMMA;
            case SDLScancode.SDL_SCANCODE_PERIOD -> Key.PERIOD;
            case SDLScancode.SDL_SCANCODE_SLASH -> Key.SLASH;
            case SDLScancode.SDL_SCANCODE_LSHIFT -> Key.LEFT_SHIFT;
            case SDLScancode.SDL_SCANCODE_RSHIFT -> Key.RIGHT_SHIFT;
            case SDLScancode.SDL_SCANCODE_LCTRL -> Key.LEFT_CONTROL;
            case SDLScancode.SDL_SCANCODE_RCTRL -> Key.RIGHT_CONTROL;
            case SDLScancode.SDL_SCANCODE_LALT -> Key.LEFT_ALT;
            case SDLScancode.SDL_SCANCODE_RALT -> Key.RIGHT_ALT;
            case SDLScancode.SDL_SCANCODE_LGUI -> Key.LEFT_META;
            case SDLScancode.SDL_SCANCODE_RGUI -> Key.RIGHT_META;
            case SDLScancode.SDL_SCANCODE_CAPSLOCK -> Key.CAPS_LOCK;
            case SDLScancode.SDL_SCANCODE_NUMLOCKCLEAR -> Key.NUM_LOCK;
            case SDLScancode.SDL_SCANCODE_SCROLLLOCK -> Key.SCROLL_LOCK;
            case SDLScancode.SDL_SCANCODE_PRINTSCREEN -> Key.PRINT_SCREEN;
            case SDLScancode.SDL_SCANCODE_PAUSE -> Key.PAUSE;
            case SDLScancode.SDL_SCANCODE_APPLICATION -> Key.MENU;
            case SDLScancode.SDL_SCANCODE_KP_0 -> Key.KEYPAD_0;
            case SDLScancode.SDL_SCANCODE_KP_1 -> Key.KEYPAD_1;
            case SDLScancode.SDL_SCANCODE_KP_2 -> Key.KEYPAD_2;
            case SDLScancode.SDL_SCANCODE_KP_3 -> Key.KEYPAD_3;
            case SDLScancode.SDL_SCANCODE_KP_4 -> Key.KEYPAD_4;
            case SDLScancode.SDL_SCANCODE_KP_5 -> Key.KEYPAD_5;
            case SDLScancode.SDL_SCANCODE_KP_6 -> Key.KEYPAD_6;
            case SDLScancode.SDL_SCANCODE_KP_7 -> Key.KEYPAD_7;
            case SDLScancode.SDL_SCANCODE_KP_8 -> Key.KEYPAD_8;
            case SDLScancode.SDL_SCANCODE_KP_9 -> Key.KEYPAD_9;
            case SDLScancode.SDL_SCANCODE_KP_PLUS -> Key.KEYPAD_PLUS;
            case SDLScancode.SDL_SCANCODE_KP_MINUS -> Key.KEYPAD_MINUS;
            case SDLScancode.SDL_SCANCODE_KP_MULTIPLY -> Key.KEYPAD_MULTIPLY;
            case SDLScancode.SDL_SCANCODE_KP_DIVIDE -> Key.KEYPAD_DIVIDE;
            case SDLScancode.SDL_SCANCODE_KP_PERIOD -> Key.KEYPAD_PERIOD;
            case SDLScancode.SDL_SCANCODE_KP_ENTER -> Key.KEYPAD_ENTER;
            case SDLScancode.SDL_SCANCODE_NONUSBACKSLASH -> Key.NON_US_BACKSLASH;
            default -> toRareKey(scancode);
        };
    }

    private static Key toRareKey(int scancode) {
        for (Run run : RARE_KEYS) {
            int place = scancode - run.firstScancode();
            if (place >= 0 && place < run.keys().size()) {
                return run.keys().get(place);
            }
        }
        return Key.UNKNOWN;
    }
}
