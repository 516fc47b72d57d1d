package org.copra2d.scene;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.platform.ResolutionPolicy;
import org.junit.jupiter.api.Test;

class TransformTest extends DirectorFixture {
    @Test
    void conversionsAndBoxesMatchTheMeasuredChains() throws IOException {
        List<String> rows;
        try (InputStream in = TransformTest.class.getResourceAsStream("transforms.tsv")) {
            rows = new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> Character.isDigit(line.charAt(0)))
                    .toList();
        }
        assertThat(rows).hasSize(90);
        Node above = null;
        for (String row : rows) {
            List<Float> cells =
                    Arrays.stream(row.split("\t", -1)).map(Float::valueOf).toList();
            float[] v = new float[cells.size()];
            for (int i = 0; i < v.length; i++) {
                v[i] = cells.get(i);
            }
            Node node = new Node();
            node.setPosition(v[2], v[3]);
            node.setAnchorPoint(v[4], v[5]);
            node.setContentSize(v[6], v[7]);
            node.setRotation(v[8]);
            node.setScale(v[9], v[10]);
            node.setSkew(v[11], v[12]);
            if (v[1] > 0) {
                above.addChild(node);
            }
            above = node;
            Vec2 world = node.convertToWorldSpace(new Vec2(v[13], v[14]));
            Vec2 local = node.convertToNodeSpace(new Vec2(v[13], v[14]));
            Rect box = node.getBoundingBox();

            assertThat(new float[] {
                        world.x(), world.y(), local.x(), local.y(), box.x(), box.y(), box.width(), box.height()
                    })
                    .as(row)
                    .containsExactly(Arrays.copyOfRange(v, 15, 23), within(0.01f));
        }
    }

    @Test
    void eachAxisTurnsByItsOwnAngleUntilTheRotationIsSet() {
        Node node = new Node();
        node.setScale(2, 3);
        node.setRotationSkew(90, 180);
        assertThat(node.convertToWorldSpace(new Vec2(1, 0))).isEqualTo(new Vec2(-2, 0));
        assertThat(node.convertToWorldSpace(new Vec2(0, 1))).isEqualTo(new Vec2(3, 0));
        assertThat(node.getRotation()).isEqualTo(90);

        node.setRotation(90);
        assertThat(node.getRotationSkewY()).isEqualTo(90);
        assertThat(node.convertToWorldSpace(new Vec2(1, 0))).isEqualTo(new Vec2(0, -2));
    }

    @Test
    void aNormalizedPositionFollowsTheParentsSizeUntilOneIsSetInPoints() {
        Node parent = new Node();
        Node child = new Node();
        child.setNormalizedPosition(0.5f, 0.25f);
        parent.setContentSize(100, 40);
        parent.addChild(child);
        assertThat(child.getPosition()).isEqualTo(new Vec2(50, 10));
        parent.setContentSize(200, 80);
        assertThat(child.getPosition()).isEqualTo(new Vec2(100, 20));

        child.setPosition(1, 2);
        parent.setContentSize(10, 10);
        assertThat(child.getPosition()).isEqualTo(new Vec2(1, 2));
    }

    @Test
    void aLayerTakesTheVisibleSizeIsPlacedByItsCornerAndScalesAboutItsMiddle() {
        Layer layer = new Layer();
        Layer sized = new Layer();
        sized.setContentSize(10, 20);
        scene.addChild(layer);
        scene.addChild(sized);
        layer.setPosition(5, 0);
        assertThat(layer.getBoundingBox()).isEqualTo(new Rect(5, 0, 400, 300));
        layer.setScale(0.5f);
        assertThat(layer.getBoundingBox()).isEqualTo(new Rect(105, 75, 200, 150));
        assertThat(sized.getContentSize()).isEqualTo(new Size(10, 20));
    }

    @Test
    void aHitTestFollowsTheRotationAndNotTheBox() {
        Node node = new Node();
        node.setContentSize(100, 10);
        node.setRotation(45);
        assertThat(node.containsWorldPoint(new Vec2(62, -58))).isTrue();
        assertThat(node.containsWorldPoint(new Vec2(60, 0))).isFalse();
        node.setScale(0);
        assertThat(node.containsWorldPoint(Vec2.ZERO)).isFalse();
    }

    @Test
    void aBadNumberIsRefusedAndChangesNothing() {
        Node node = new Node();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> node.setPosition(1, Float.NaN))
                .withMessage("y must be finite, but is NaN");
        assertThatIllegalArgumentException().isThrownBy(() -> node.setScale(2, Float.POSITIVE_INFINITY));
        assertThatIllegalArgumentException().isThrownBy(() -> node.setRotation(Float.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> node.setContentSize(1, -1));
        assertThat(node.convertToWorldSpace(new Vec2(3, 4))).isEqualTo(new Vec2(3, 4));
        assertThat(node.getWidth()).isZero();
    }

    @Test
    void layersFollowTheVisibleRegionUnlessTheyHaveASize() {
        Layer layer = new Layer();
        Layer sized = new Layer();
        sized.setContentSize(10, 20);
        sized.addChild(layer);
        scene.addChild(sized);
        frames(1);
        director.getScreen().setWindowSize(300, 100);
        director.getScreen().setDesign(new Size(600, 300), ResolutionPolicy.NO_BORDER);
        assertThat(director.getVisibleRegion()).isEqualTo(new Rect(0, 50, 600, 200));
        assertThat(layer.getContentSize()).isEqualTo(new Size(600, 300));
        assertThat(sized.getContentSize()).isEqualTo(new Size(10, 20));
    }
}
