package org.copra2d.replay;

import org.copra2d.input.GamepadAxis;
import org.copra2d.input.GamepadButton;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.InputEvent;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.TextEvent;
import org.copra2d.input.TouchEvent;
import org.copra2d.input.WindowEvent;

/** The entry for each kind of input event: its code, and then its components in order. The codes are format 1's. */
final class EventCodec {
    static final int FIRST_CODE = 16;

    private EventCodec() {}

    static InputEvent read(Decoder in) {
        int code = in.u8();
        return switch (code) {
            case 16 -> new KeyEvent.Pressed(in.name(Key.class));
            case 17 -> new KeyEvent.Repeated(in.name(Key.class));
            case 18 -> new KeyEvent.Released(in.name(Key.class));
            case 19 -> new TextEvent(in.text());
            case 20 -> new MouseEvent.Moved(in.point());
            case 21 -> new MouseEvent.Pressed(in.name(MouseButton.class), in.point());
            case 22 -> new MouseEvent.Released(in.name(MouseButton.class), in.point());
            case 23 -> new MouseEvent.Scrolled(in.f32(), in.f32(), in.point());
            case 24 -> new MouseEvent.Exited(in.point());
            case 25 -> new TouchEvent(in.name(TouchEvent.Phase.class), in.signedInt(), in.point());
            case 26 -> new GamepadEvent.Connected(in.signedInt(), in.text());
            case 27 -> new GamepadEvent.Disconnected(in.signedInt());
            case 28 -> new GamepadEvent.Pressed(in.signedInt(), in.name(GamepadButton.class));
            case 29 -> new GamepadEvent.Released(in.signedInt(), in.name(GamepadButton.class));
            case 30 -> new GamepadEvent.AxisMoved(in.signedInt(), in.name(GamepadAxis.class), in.f32());
            case 31 -> new WindowEvent.FocusChanged(in.flag());
            case 32 -> new WindowEvent.MinimizedChanged(in.flag());
            case 33 -> new WindowEvent.Resized(in.signedInt(), in.signedInt());
            case 34 -> new WindowEvent.CloseRequested();
            default -> throw new BadDataException("there is no entry with the code " + code);
        };
    }

    static void write(InputEvent event, Encoder out) {
        if (event instanceof KeyEvent.Pressed key) {
            out.u8(16).name(key.key());
        } else if (event instanceof KeyEvent.Repeated key) {
            out.u8(17).name(key.key());
        } else if (event instanceof KeyEvent.Released key) {
            out.u8(18).name(key.key());
        } else if (event instanceof TextEvent typed) {
            out.u8(19).text(typed.text());
        } else if (event instanceof MouseEvent.Moved mouse) {
            out.u8(20).point(mouse.location());
        } else if (event instanceof MouseEvent.Pressed mouse) {
            out.u8(21).name(mouse.button()).point(mouse.location());
        } else if (event instanceof MouseEvent.Released mouse) {
            out.u8(22).name(mouse.button()).point(mouse.location());
        } else if (event instanceof MouseEvent.Scrolled mouse) {
            out.u8(23).f32(mouse.dx()).f32(mouse.dy()).point(mouse.location());
        } else if (event instanceof MouseEvent.Exited mouse) {
            out.u8(24).point(mouse.location());
        } else if (event instanceof TouchEvent touch) {
            out.u8(25).name(touch.phase()).signed(touch.id()).point(touch.location());
        } else if (event instanceof GamepadEvent.Connected pad) {
            out.u8(26).signed(pad.pad()).text(pad.name());
        } else if (event instanceof GamepadEvent.Disconnected pad) {
            out.u8(27).signed(pad.pad());
        } else if (event instanceof GamepadEvent.Pressed pad) {
            out.u8(28).signed(pad.pad()).name(pad.button());
        } else if (event instanceof GamepadEvent.Released pad) {
            out.u8(29).signed(pad.pad()).name(pad.button());
        } else if (event instanceof GamepadEvent.AxisMoved pad) {
            out.u8(30).signed(pad.pad()).name(pad.axis()).f32(pad.value());
        } else if (event instanceof WindowEvent.FocusChanged window) {
            out.u8(31).flag(window.focused());
        } else if (event instanceof WindowEvent.MinimizedChanged window) {
            out.u8(32).flag(window.minimized());
        } else if (event instanceof WindowEvent.Resized window) {
            out.u8(33).signed(window.width()).signed(window.height());
        } else if (event instanceof WindowEvent.CloseRequested) {
            out.u8(34);
        } else {
            throw new BadDataException("the format has no entry for " + event);
        }
    }
}
