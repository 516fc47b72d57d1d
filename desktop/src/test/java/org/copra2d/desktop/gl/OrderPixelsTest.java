package org.copra2d.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.math.Color;
import org.copra2d.scene.Node;
import org.copra2d.sprite.LayerColor;
import org.junit.jupiter.api.Test;

class OrderPixelsTest extends PixelTestBase {
    private final List<Node> covers = new ArrayList<>();

    /** Covers the screen, with its name's first letter as its blue. */
    private Node cover(char name, float globalZ) {
        Node cover = new LayerColor(Color.rgb(name));
        cover.setGlobalZOrder(globalZ);
        cover.setTag(name);
        covers.add(cover);
        return cover;
    }

    @Test
    void globalZOutranksTheTreeIsNotInheritedAndStaysUnderTheNotificationNode() {
        Node parent = add(cover('P', 0), 0, 0);
        Node a = cover('a', 1);
        a.addChild(cover('x', 0));
        List.of(a, cover('b', 0), cover('c', -1), cover('d', 1), cover('e', -1)).forEach(parent::addChild);
        director.setNotificationNode(cover('N', -100));

        StringBuilder backToFront = new StringBuilder();
        for (int i = 0; i < covers.size(); i++) {
            draw();
            char top = (char) rgb(0, 0);
            backToFront.insert(0, top);
            covers.stream().filter(cover -> cover.getTag() == top).forEach(cover -> cover.setOpacity(0));
        }

        assertThat(backToFront).hasToString("cePxbadN");
    }
}
