package org.copra2d.camera;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.scene.ViewFilter;
import org.copra2d.sprite.LayerColor;
import org.copra2d.ui.Button;
import org.copra2d.ui.Menu;
import org.junit.jupiter.api.Test;

class ViewsTest extends WorldFixture {
    private final List<String> taps = new ArrayList<>();

    private Node button(Node parent, String name, float x, float y) {
        Node block = block(parent, x, y);
        block.listeners().onTap(() -> taps.add(name));
        return block;
    }

    /** The left half looks at (0, 0), and the right half at (1000, 0). */
    private Camera split() {
        Camera right = add(new WorldView(world), 0, 0).getCamera();
        camera.setViewport(0, 0, 0.5f, 1);
        camera.setPosition(0, 0);
        right.setViewport(0.5f, 0, 0.5f, 1);
        right.setPosition(1000, 0);
        return right;
    }

    @Test
    void conversionsAndMenusAgreeWithThePicture() {
        Node door = button(world, "door", 820, 600);
        Button sign = new Button(new LayerColor(Color.WHITE, 10, 10), () -> taps.add("sign"));
        sign.setPosition(800, 570);
        world.addChild(new Menu(sign));
        camera.setPosition(800, 590);
        camera.setZoom(1.5f);
        camera.setRotation(20);
        camera.shake(4, 10);
        play(0.1, 60);

        Vec2 drawn = drawnOnceAt(door);
        assertNear(door.convertToWorldSpace(Vec2.ZERO), drawn.x(), drawn.y());
        assertNear(door.convertToNodeSpace(drawn), 0, 0);
        assertNear(world.convertToNodeSpace(drawn), 820, 600);
        for (Vec2 point : List.of(new Vec2(825, 605), new Vec2(800, 570), new Vec2(835, 605))) {
            tap(camera.worldToScreen(point).x(), camera.worldToScreen(point).y());
        }
        assertThat(taps).containsExactly("door", "sign");
    }

    @Test
    void aSplitScreenDrawsAndTakesTouchesOnEachSide() {
        Camera right = split();
        Node west = button(world, "west", 0, 0);
        Node east = button(world, "east", 1000, 0);
        Node clipped = button(world, "clipped", 70, 0);
        frame();

        assertNear(drawnOnceAt(west), 50, 50);
        assertNear(drawnOnceAt(east), 150, 50);
        assertThat(drawnAt(clipped)).isEmpty();
        assertThat(device.drawn.get(1).pass().fromColumn).isEqualTo(100);
        tap(155, 55);
        tap(125, 55);
        tap(55, 55);
        assertThat(taps).containsExactly("east", "west");
        assertThat(world.getCameraAt(new Vec2(150, 50))).isSameAs(right);
        assertNear(world.screenToWorld(new Vec2(160, 40)), 1010, -10);
        assertNear(world.findOnScreen(east, Vec2.ZERO), 150, 50);
        assertThat(world.findOnScreen(clipped, Vec2.ZERO)).isNull();
    }

    @Test
    void aConversionBetweenNodesIsTheSameUnderAnyView() {
        split();
        Node gun = block(world, 70, 0);
        frame();
        assertNear(world.convertToNodeSpace(gun.convertToWorldSpace(Vec2.ZERO)), 70, 0);
    }

    @Test
    void aMinimapFitsTheLevelAndCoversWhatIsUnderItUntilItGoes() {
        WorldView minimap = add(new WorldView(world, 50, 50), 150, 50);
        minimap.getCamera().fit(new Rect(0, 0, 1000, 500));
        Node far = block(world, 1000 - 10, 0);
        button(world, "under", 160, 80);
        frame();

        assertNear(drawnOnceAt(far), 199.5f, 62.5f);
        assertNear(minimap.getCamera().screenToWorld(new Vec2(175, 75)), 500, 250);
        tap(165, 85);
        assertThat(taps).isEmpty();
        minimap.setVisible(false);
        tap(165, 85);
        minimap.setVisible(true);
        minimap.removeFromParent();
        tap(165, 85);
        assertThat(taps).containsExactly("under", "under");
        assertThat(world.getCameras()).containsExactly(camera);
    }

    @Test
    void aNodeIsDrawnAndHitOnlyInTheViewsThatShowIt() {
        Camera right = split();
        right.setPosition(0, 0);
        Node enemy = block(world, -20, 0);
        Node marker = button(enemy, "marker", 20, 0);
        // Long enough for the two to be baked into one piece.
        for (int i = 0; i < 6; i++) {
            enemy.setPositionY(i % 2 == 0 ? 1 : 0);
            frame();
        }
        right.hideFromOthers(marker);
        for (int i = 0; i < 6; i++) {
            enemy.setPositionY(i % 2 == 0 ? 1 : 0);
            frame();
            assertThat(drawnOnceAt(marker).x()).isEqualTo(150);
        }
        tap(55, 55);
        assertThat(taps).isEmpty();
        tap(155, 55);
        assertThat(taps).containsExactly("marker");

        camera.show(marker);
        right.hide(enemy);
        frame();
        assertNear(drawnOnceAt(enemy), 30, 50);
        assertNear(drawnOnceAt(marker), 50, 50);
        right.show(enemy);
        frame();
        assertThat(drawnAt(marker)).hasSize(2);
    }

    @Test
    void eachViewDrawsWhatItShowsOfAWorldThatChangesAtRandom() {
        Random random = new Random(1);
        List<Camera> cameras = List.of(camera, split());
        List<Node> nodes = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            nodes.add(block(i < 25 ? world : nodes.get(random.nextInt(i)), random.nextInt(-60, 60), 0));
        }
        world.setSortChildrenByY(true);
        cameras.get(1).setPosition(20, 0);
        for (int frame = 0; frame < 300; frame++) {
            Node changed = nodes.get(random.nextInt(nodes.size()));
            Camera one = cameras.get(random.nextInt(2));
            switch (random.nextInt(9)) {
                case 0 -> one.hide(changed);
                case 1 -> one.hideFromOthers(changed);
                case 2, 3 -> cameras.forEach(each -> each.show(changed));
                case 4, 5 -> one.setPosition(random.nextInt(-60, 60), 0);
                default -> changed.setPosition(random.nextInt(-60, 60), random.nextInt(-5, 5));
            }
            frame();
            for (Node node : nodes) {
                assertThat(drawnAt(node)).as("frame %d", frame).isEqualTo(expectedPlaces(node, cameras));
            }
        }
    }

    private List<Vec2> expectedPlaces(Node block, List<Camera> cameras) {
        List<Vec2> places = new ArrayList<>();
        for (Camera each : cameras) {
            Vec2 at = Vec2.ZERO;
            boolean shown = true;
            for (Node above = block; above != world; above = above.getParent()) {
                at = at.plus(above.getPosition());
                shown &= ViewFilter.allows(above, each);
            }
            // A block that only touches the view's edge is not drawn.
            if (shown && each.sees(at.x() + 0.5f, at.y() + 0.5f, 9, 9)) {
                places.add(each.worldToScreen(at));
            }
        }
        return places;
    }

    @Test
    void aViewInsideItsOwnWorldShowsAndCoversNothing() {
        Node rock = button(world, "rock", 10, 10);
        WorldView inside = new WorldView(world, 100, 100);
        inside.getCamera().setPosition(900, 900);
        world.addChild(inside);
        frame();
        assertThat(drawnAt(rock)).hasSize(1);
        tap(15, 15);
        assertThat(taps).containsExactly("rock");
    }

    @Test
    void eachViewShiftsAParallaxLayerForItsOwnCamera() {
        Camera right = split();
        camera.setPosition(50 + 40, 50);
        right.setPosition(50 + 80, 50 + 20);
        Parallax hills = new Parallax(0.25f, 0.5f);
        hills.setScale(2);
        world.addChild(hills);
        Node hill = button(hills, "hill", 30, 30);
        frame();

        assertThat(drawnAt(hill)).containsExactly(new Vec2(50, 60), new Vec2(140, 50));
        assertNear(hill.convertToWorldSpace(Vec2.ZERO), 50, 60);
        tap(51, 61);
        tap(141, 51);
        tap(139, 51);
        assertThat(taps).containsExactly("hill", "hill");
    }

    @Test
    void aLayerInALayerKeepsItsOwnSpeed() {
        Parallax far = new Parallax(0.25f, 1);
        Parallax near = new Parallax(0.5f, 1);
        world.addChild(far);
        far.addChild(near);
        Node tree = block(near, 100, 0);
        camera.setPosition(100 + 80, 50);
        frame();
        assertNear(drawnOnceAt(tree), 60, 0);
    }

    @Test
    void aRepeatingLayerFillsTheViewAnywhere() {
        Parallax posts = new Parallax(0.5f, 1);
        posts.setRepeat(60, 0);
        world.addChild(posts);
        Node post = button(posts, "post", 0, 0);
        camera.setPosition(100 - 12_010, 50);
        frame();

        assertThat(drawnAt(post)).extracting(Vec2::x).containsExactly(5f, 65f, 125f, 185f);
        tap(127, 5);
        tap(140, 5);
        assertThat(taps).containsExactly("post");
        camera.setZoom(Camera.MIN_ZOOM);
        frame();
        assertThat(drawnAt(post)).hasSizeLessThanOrEqualTo(Parallax.MAX_COPIES);
    }
}
