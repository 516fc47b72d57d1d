package org.copra2d.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.junit.jupiter.api.Test;

class MovingBoxTest extends MapRig {
    private static final String KINDS = TILESET.formatted("""
            <tile id='0'><properties><property name='solid' type='bool' value='true'/></properties></tile>
            <tile id='1'><properties><property name='oneWay' type='bool' value='true'/></properties></tile>""");

    /** In a picture, {@code #} is solid, {@code -} is a platform, and {@code ~} is a tile with no properties. */
    private TileMap mapOf(String... pictures) {
        StringBuilder layers = new StringBuilder(KINDS);
        for (String picture : pictures) {
            layers.append(layer(
                    "a",
                    picture.replace("\n", "").chars().mapToLong(".#-~"::indexOf).toArray()));
        }
        return load(tmx("", pictures[0].indexOf('\n'), (int) pictures[0].lines().count(), layers.toString()));
    }

    private MovingBox boxAt(float x, float y, float size, String... pictures) {
        MovingBox box = new MovingBox(Walls.byProperties(mapOf(pictures)), size, size);
        box.setPosition(x, y);
        return box;
    }

    private static Vec2 positionOf(MovingBox box) {
        return new Vec2(box.getX(), box.getY());
    }

    private static List<String> contactsOf(MovingBox box) {
        return IntStream.range(0, box.getContactCount())
                .mapToObj(box::getContact)
                .map(contact -> contact.getSide() + " " + contact.getColumn() + "," + contact.getRow())
                .toList();
    }

    @Test
    void aBoxSlidesAlongTheFloorIntoTheWallAndTellsWhatItMet() {
        MovingBox box = boxAt(8, 30, 10, "...#\n.~.#\n####\n");

        assertThat(box.move(100, -100)).isTrue();

        assertThat(positionOf(box)).isEqualTo(new Vec2(43, 21));
        assertThat(contactsOf(box)).containsExactly("BOTTOM 0,2", "BOTTOM 1,2", "RIGHT 3,1");
        assertThat(box.isOnGround()).isTrue();
        assertThat(box.move(-1, 1)).isFalse();
        assertThat(box.isBlocked(Side.RIGHT)).isFalse();
    }

    @Test
    void noSpeedGetsThroughAThinWallEvenFromFarOutside() {
        for (float speed : new float[] {1e3f, 1e9f, 1e30f}) {
            MovingBox box = boxAt(-500, 8, 4, "..#..\n");
            box.move(speed, 0);
            assertThat(positionOf(box)).isEqualTo(new Vec2(30, 8));
        }
    }

    @Test
    void aSpeckCannotPassAlongTheBorderBetweenTwoTiles() {
        assertThat(boxAt(-8, 16, 1e-6f, "#\n#\n").move(100, 0)).isTrue();
    }

    @Test
    void aMoveFollowsItsLineAndNotOneAxisAfterTheOther() {
        MovingBox box = boxAt(8, 8, 4, "#..\n...\n..#\n");

        assertThat(box.move(32, 32)).isFalse();
    }

    @Test
    void aBoxCannotSlipBetweenTwoTilesThatMeetAtACorner() {
        MovingBox box = boxAt(8, 8, 4, "#.\n.#\n");

        box.move(16, 16);

        assertThat(positionOf(box)).isEqualTo(new Vec2(14, 14));
    }

    @Test
    void aBoxNeverCatchesOnTheBordersOfAFloorOrAWallOfSeveralLayers() {
        MovingBox walker = boxAt(8, 40, 10.3f, "........\n#.#.#.#.\n", "........\n.#.#.#.#\n");
        MovingBox climber = boxAt(8, 120, 10.3f, ".#\n..\n".repeat(4), "..\n.#\n".repeat(4));
        walker.move(0, -100);
        climber.move(100, 0);
        for (int i = 0; i < 2000; i++) {
            walker.move(0.05f, -3);
            climber.move(3, -0.05f);
            assertThat(walker.isOnGround() && !walker.isBlocked(Side.RIGHT)).isTrue();
            assertThat(climber.isBlocked(Side.RIGHT) && !climber.isOnGround()).isTrue();
        }
    }

    @Test
    void aBoxAsLargeAsACellFitsACorridor() {
        MovingBox box = boxAt(8, 24, 16, "####\n....\n####\n");

        box.move(48, 5);

        assertThat(positionOf(box)).isEqualTo(new Vec2(56, 24));
    }

    @Test
    void aPlatformStopsOnlyABoxThatComesDownOntoIt() {
        MovingBox box = boxAt(-20, 24, 10, "...\n---\n...\n");
        assertThat(box.move(44, 0) || box.move(0, -20) || box.move(0, 30) || box.move(0, -1) || box.move(0, 30))
                .isFalse();

        box.move(0, -1000);
        assertThat(box.getY()).isEqualTo(37);

        box.setDroppingThrough(true);
        box.move(0, -0.1f);
        box.setDroppingThrough(false);
        assertThat(box.move(0, -10)).isFalse();
    }

    @Test
    void wallsComeFromALayerOrARuleAndFollowItsTilesAndItsPosition() {
        TileMap map = mapOf("~-.\n");
        TileLayer layer = map.getTileLayer("a");
        Walls walls = Walls.of(layer);
        assertThat(List.of(walls.kindAt(8, 8), walls.kindAt(24, 8), walls.kindAt(40, 8)))
                .containsExactly(Walls.Kind.SOLID, Walls.Kind.ONE_WAY, Walls.Kind.OPEN);
        assertThat(Walls.of(List.of(layer), tile -> Walls.Kind.OPEN).overlaps(new Rect(0, 0, 48, 16)))
                .isFalse();

        layer.setTile(2, 0, map.getTile(1));
        layer.setPosition(5, 0);
        Node hero = new Node();
        hero.setPosition(100, 8);
        new MovingBox(walls, 2, 2).move(hero, -100, 0);

        assertThat(hero.getPosition()).isEqualTo(new Vec2(54, 8));
    }

    @Test
    void aBoxInsideAWallCanLeaveIt() {
        assertThat(boxAt(8, 8, 10, "#.\n").move(16, 0)).isFalse();
    }

    @Test
    void randomMovesNeverEndInAWallOrLeaveAClosedRoomEvenFarFromTheOrigin() {
        Random random = new Random(1);
        for (int round = 0; round < 20; round++) {
            StringBuilder room = new StringBuilder();
            for (int i = 0; i < 12 * 12; i++) {
                boolean edge = i < 12 || i >= 11 * 12 || i % 12 == 0 || i % 12 == 11;
                boolean start = List.of(65, 66, 77, 78).contains(i);
                room.append(edge ? '#' : start ? '.' : "#-.....".charAt(random.nextInt(7)))
                        .append(i % 12 == 11 ? "\n" : "");
            }
            TileLayer layer = mapOf(room.toString()).getTileLayer("a");
            float origin = round % 2 == 0 ? 0 : 200_000.3f;
            layer.setPosition(origin, -origin);
            Walls walls = Walls.of(layer);
            MovingBox box =
                    new MovingBox(walls, 1 + random.nextFloat(25), round % 3 == 0 ? 16 : 1 + random.nextFloat(25));
            box.setPosition(origin + 96, 96 - origin);
            for (int move = 0; move < 400; move++) {
                float speed = (float) Math.pow(10, random.nextInt(9) - 4);
                box.move(speed * (random.nextInt(7) - 3), speed * (random.nextInt(7) - 3));
                Rect at = box.getBounds();
                assertThat(walls.overlaps(at))
                        .as("round %d, move %d", round, move)
                        .isFalse();
                assertThat(Math.max(Math.abs(box.getX() - origin - 96), Math.abs(box.getY() + origin - 96)))
                        .isLessThan(80);
            }
        }
    }

    @Test
    void movingMakesNoGarbage() {
        MovingBox box = boxAt(24, 24, 10, "####\n#..#\n#-.#\n####\n");

        assertThat(garbageOf(() -> {
                    for (int i = 0; i < 1000; i++) {
                        box.move(i % 2 * 200 - 100, i % 3 * 100 - 100);
                    }
                }))
                .isZero();
    }

    @Test
    void badArgumentsAndUnfitMapsAreRefused() {
        MovingBox box = boxAt(1, 2, 3, "#\n");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> box.move(Float.NaN, 0))
                .withMessageContaining("dx and dy");
        assertThatIllegalArgumentException().isThrownBy(() -> box.setSize(0, 1));
        assertThatIllegalArgumentException().isThrownBy(Walls::of);
        assertThat(box.getBounds()).isEqualTo(new Rect(-0.5f, 0.5f, 3, 3));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Walls.byProperties(load(tmx(1, 1, ""))))
                .withMessageContaining("has the property 'solid' or 'oneWay'");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Walls.byProperties(load(tmx("orientation='isometric'", 1, 1, KINDS + layer("a", 1)))))
                .withMessageContaining("walls need an orthogonal map");
    }
}
