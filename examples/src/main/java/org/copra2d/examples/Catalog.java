package org.copra2d.examples;

import java.util.List;
import org.copra2d.examples.api.Example;
import org.copra2d.examples.script.Snake;
import org.copra2d.examples.shooter.Shooter;
import org.copra2d.examples.tour.Tour;
import org.copra2d.examples.towers.Towers;

/** The examples that the launcher knows. */
final class Catalog {
    private Catalog() {}

    /** Returns them in the order that {@code --help} lists them. The first is the default. */
    static List<Example> examples() {
        return List.of(new Shooter(), new Towers(), new Snake(), new Tour());
    }
}
