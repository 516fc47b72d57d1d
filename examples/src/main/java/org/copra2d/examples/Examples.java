package org.copra2d.examples;

import java.util.List;
import org.copra2d.examples.quest.Quest;
import org.copra2d.examples.shooter.Shooter;
import org.copra2d.examples.tour.Tour;
import org.copra2d.examples.towers.Towers;
import org.copra2d.launcher.Game;
import org.copra2d.launcher.Launcher;
import org.copra2d.launcher.LuaGame;

/** What {@code ./run} starts. */
public final class Examples {
    private Examples() {}

    /** Runs the command line that {@code --help} describes. */
    public static void main(String[] arguments) {
        Launcher.run(all(), arguments);
    }

    /** Returns the examples in the order that {@code --help} lists them. The first is the default. */
    static List<Game> all() {
        Game snake = LuaGame.onClassPath("snake", "Copra Noodle")
                .listedAs("snake", "Noodle, a snake game written in Lua: arrows or swipes to turn, P to pause");
        return List.of(new Shooter(), new Towers(), new Quest(), snake, Tour.basics(), Tour.motion(), Tour.effects());
    }
}
