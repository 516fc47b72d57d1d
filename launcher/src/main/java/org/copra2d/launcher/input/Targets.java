package org.copra2d.launcher.input;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.text.Label;
import org.copra2d.ui.MenuItem;

/**
 * What the monkey sees on the screen at one moment.
 *
 * @param menuItems the middles of those that can be used
 * @param others the middles of the other nodes that have a size, since many games make their own buttons
 * @param exits the menu items and labels that say that they end the game
 */
record Targets(List<Vec2> menuItems, List<Vec2> others, List<Node> exits) {
    private static final Pattern EXIT = Pattern.compile("(?i)\\W*(quit|exit|退出)( ?(game|游戏))?\\W*");

    static Targets in(Director director) {
        Targets found = new Targets(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Deque<Node> waiting = new ArrayDeque<>();
        for (Node root : new Node[] {director.getRunningScene(), director.getNotificationNode()}) {
            if (root != null) {
                waiting.add(root);
            }
        }
        while (!waiting.isEmpty()) {
            Node node = waiting.remove();
            if (node.isVisible()) {
                found.add(node, director);
                waiting.addAll(node.getChildren());
            }
        }
        return found;
    }

    boolean isOnExit(Vec2 point) {
        return exits.stream().anyMatch(exit -> exit.containsWorldPoint(point));
    }

    boolean isExitFocused() {
        return exits.stream()
                .anyMatch(exit -> exit instanceof MenuItem item && item.getState() == MenuItem.State.FOCUSED);
    }

    private void add(Node node, Director director) {
        if (node instanceof Label label && EXIT.matcher(label.getString()).matches()) {
            exits.add(itemAround(label));
        }
        Vec2 middle = node.convertToWorldSpace(new Vec2(node.getWidth() / 2, node.getHeight() / 2));
        if (node.getWidth() > 0 && director.getVisibleRegion().contains(middle)) {
            (node instanceof MenuItem item && item.isEnabled() ? menuItems : others).add(middle);
        }
    }

    private static Node itemAround(Label label) {
        for (Node above = label; above != null; above = above.getParent()) {
            if (above instanceof MenuItem) {
                return above;
            }
        }
        return label;
    }
}
