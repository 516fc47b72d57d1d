package org.copra2d.benchmarks.cliffs;

import static org.copra2d.benchmarks.cliffs.Herd.call;
import static org.copra2d.benchmarks.cliffs.Herd.onAll;

import java.util.List;
import java.util.stream.Stream;
import org.copra2d.event.NamedEvent;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.ui.Button;
import org.copra2d.ui.Menu;
import org.copra2d.ui.MenuItem;

/** Java's events, touches and menus, with a listener on every node. */
final class InputCalls {
    private static final Vec2 BESIDE_ALL = new Vec2(-50, -50);

    private record Signal(String name) implements NamedEvent {}

    private enum Round {
        STARTED,
        OVER
    }

    private InputCalls() {}

    static List<Call> all() {
        return Stream.of(events(), mouse(), menus()).flatMap(List::stream).toList();
    }

    private static List<Call> events() {
        return List.of(
                call("event: add and remove a listener", InputCalls::listen, herd -> {
                    herd.next().listeners().on(Round.OVER, () -> {}).remove();
                }),
                call("event: of another constant", InputCalls::listen, herd -> {
                    herd.director.dispatchEvent(Round.STARTED);
                }),
                call("event: of another name, after remove and add", InputCalls::listen, herd -> {
                    herd.replaceOne();
                    herd.director.dispatchEvent(new Signal("other"));
                }),
                onAll(call("event: heard by all", InputCalls::listen, herd -> {
                    herd.director.dispatchEvent(Round.OVER);
                })),
                onAll(call("event: heard by all, after remove and add", InputCalls::listen, herd -> {
                    herd.replaceOne();
                    herd.director.dispatchEvent(Round.OVER);
                })),
                onAll(call("event: heard by all, after setLocalZOrder", InputCalls::listen, herd -> {
                    herd.next().setLocalZOrder(herd.anyZ());
                    herd.director.dispatchEvent(Round.OVER);
                })));
    }

    private static List<Call> mouse() {
        return List.of(
                call("mouse held: remove and add", InputCalls::allClaiming, herd -> {
                    Node passing = new Node();
                    listen(passing);
                    herd.parent.addChild(passing);
                    passing.removeFromParent();
                }),
                call("mouse held: pause and resume", InputCalls::allClaiming, herd -> {
                    herd.elsewhere.pause();
                    herd.elsewhere.resume();
                }),
                onAll(call("mouse held: a move that all have claimed", InputCalls::allClaiming, InputCalls::move)),
                onAll(call("mouse held: a press, and the removal of all", InputCalls::claim, herd -> {
                    press(herd.director);
                    for (int i = 0; i < herd.size(); i++) {
                        herd.replaceOne();
                    }
                    herd.inject(new MouseEvent.Released(MouseButton.LEFT, BESIDE_ALL));
                })),
                call("mouse: a move, among onTap", InputCalls::tap, InputCalls::move),
                onAll(call("mouse: a click, among onTap", InputCalls::tap, InputCalls::click)),
                onAll(call("mouse: a move, among onHover", InputCalls::hover, InputCalls::move)),
                onAll(call("mouse: a move, among onHover that all walk", InputCalls::hover, herd -> {
                    for (int i = 0; i < herd.size(); i++) {
                        herd.walkOne();
                    }
                    move(herd);
                })));
    }

    private static List<Call> menus() {
        return List.of(
                call("menu: remove and add an item", (director, size) -> menu(director, size, true), Herd::replaceOne),
                call(
                        "menu: the same, with all disabled",
                        (director, size) -> menu(director, size, false),
                        Herd::replaceOne),
                call("menu: setFocus", (director, size) -> menu(director, size, true), herd -> {
                    ((Menu) herd.parent).setFocus((MenuItem) herd.next());
                }),
                onAll(call("menu: a click", (director, size) -> menu(director, size, true), InputCalls::click)),
                onAll(call("menu: an arrow key", (director, size) -> menu(director, size, true), herd -> {
                    herd.inject(new KeyEvent.Pressed(Key.DOWN));
                    herd.inject(new KeyEvent.Released(Key.DOWN));
                })));
    }

    /** Holds the mouse down, as of a frame that it runs. */
    static void press(Director director) {
        director.getInput().inject(new MouseEvent.Pressed(MouseButton.LEFT, BESIDE_ALL));
        director.mainLoop(0);
    }

    private static Herd allClaiming(Director director, int size) {
        Herd herd = Herd.of(director, size, InputCalls::claim);
        press(director);
        return herd;
    }

    private static Herd menu(Director director, int size, boolean enabled) {
        return new Herd(director, size, new Menu(), () -> {
            Button item = new Button(new Node(), () -> {});
            item.setEnabled(enabled);
            return item;
        });
    }

    private static void listen(Node node) {
        node.listeners().on(Round.OVER, () -> {});
        node.listeners().on(Signal.class, "all", signal -> {});
    }

    private static void claim(Node node) {
        node.listeners().onTouch(touch -> true);
    }

    private static void tap(Node node) {
        node.listeners().onTap(() -> {});
    }

    private static void hover(Node node) {
        node.listeners().onHover(over -> {});
    }

    private static void move(Herd herd) {
        herd.inject(new MouseEvent.Moved(herd.anyPoint()));
    }

    private static void click(Herd herd) {
        herd.inject(new MouseEvent.Pressed(MouseButton.LEFT, BESIDE_ALL));
        herd.inject(new MouseEvent.Released(MouseButton.LEFT, BESIDE_ALL));
    }
}
