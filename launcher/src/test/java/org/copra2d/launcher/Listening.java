package org.copra2d.launcher;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.input.InputEvent;
import org.copra2d.launcher.testing.Launch;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;

/** A game of one scene that a test furnishes. It keeps all the input that the scene hears, with its frame. */
final class Listening implements Game {
    record Heard(long frame, InputEvent event) {}

    final List<Heard> heard = new ArrayList<>();

    private final Consumer<Scene> furnish;

    Listening() {
        this(scene -> {});
    }

    Listening(Consumer<Scene> furnish) {
        this.furnish = furnish;
    }

    Launch launch(Object... arguments) {
        heard.clear();
        return Launch.of(List.of(this), arguments);
    }

    List<InputEvent> events() {
        return heard.stream().map(Heard::event).toList();
    }

    @Override
    public String name() {
        return "listening";
    }

    @Override
    public WindowConfig window() {
        return new WindowConfig("Listening", 400, 300);
    }

    @Override
    public Game persistent() {
        throw new AssertionError("The player's saved data was asked for");
    }

    @Override
    public Result start(Director director, boolean autoplay) {
        Scene scene = new Scene();
        scene.listeners().on(InputEvent.class, event -> heard.add(new Heard(director.getTotalFrames() + 1, event)));
        furnish.accept(scene);
        director.runWithScene(scene);
        long drawn = director.getRandom().nextInt(1000);
        return () -> "autoplay " + autoplay + ", drew " + drawn + " and "
                + director.getRandom().nextInt(1000);
    }
}
