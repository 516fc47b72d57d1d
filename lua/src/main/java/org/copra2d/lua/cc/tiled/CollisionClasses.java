package org.copra2d.lua.cc.tiled;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.scene.Node;
import org.copra2d.tiled.Contact;
import org.copra2d.tiled.MovingBox;
import org.copra2d.tiled.Side;
import org.copra2d.tiled.TileLayer;
import org.copra2d.tiled.TileMap;
import org.copra2d.tiled.Walls;

/** {@code cc.Walls} and {@code cc.MovingBox}, which are Copra's own. */
final class CollisionClasses {
    private static final List<Side> SIDES = List.of(Side.values());
    private static final List<String> SIDE_NAMES = Arrays.stream(Side.values())
            .map(side -> side.name().toLowerCase(Locale.ROOT))
            .toList();

    private CollisionClasses() {}

    static void bind(Binder binder) {
        LuaClass<Walls> walls = binder.type("cc.Walls", Walls.class);
        walls.maker("create(...: cc.TMXLayer)", in -> {
                    List<TileLayer> layers = in.objects(TileLayer.class);
                    return holding(walls, Walls.of(layers.toArray(TileLayer[]::new)), layers);
                })
                .maker("createByProperties(map: cc.TMXTiledMap)", in -> {
                    TileMap map = in.object(TileMap.class);
                    return holding(walls, Walls.byProperties(map), map);
                })
                .query(
                        "isSolidAt(position: Point) or (x: number, y: number): boolean",
                        (self, in) -> self.kindAt(in.pointX(), in.pointY()) == Walls.Kind.SOLID)
                .query("overlaps(rect: Rect): boolean", (self, in) -> self.overlaps(in.rect()));

        LuaClass<MovingBox> boxes = binder.type("cc.MovingBox", MovingBox.class);
        boxes.maker("create(walls: cc.Walls, width: number, height: number)", in -> {
                    Walls around = in.object(Walls.class);
                    return holding(boxes, new MovingBox(around, in.real(), in.real()), around);
                })
                .query("getPosition(): number, number", (box, in) -> in.results(box.getX(), box.getY()))
                .method(
                        "setPosition(position: Point) or (x: number, y: number)",
                        (box, in) -> box.setPosition(in.pointX(), in.pointY()))
                .method("setSize(width: number, height: number)", (box, in) -> box.setSize(in.real(), in.real()))
                .getter("getBounds(): Rect", MovingBox::getBounds)
                .getter("isDroppingThrough(): boolean", MovingBox::isDroppingThrough)
                .method("setDroppingThrough(drop: boolean)", (box, in) -> box.setDroppingThrough(in.truth()))
                .query("move(dx: number, dy: number): boolean", (box, in) -> box.move(in.real(), in.real()))
                .query(
                        "move(node: cc.Node, dx: number, dy: number): boolean",
                        (box, in) -> box.move(in.object(Node.class), in.real(), in.real()))
                .getter("isOnGround(): boolean", MovingBox::isOnGround)
                .query("isBlocked(side: string): boolean", (box, in) -> box.isBlocked(takeSide(in)))
                .getter(
                        "getContacts(): table[]",
                        box -> IntStream.range(0, box.getContactCount())
                                .mapToObj(index -> tableOf(box.getContact(index)))
                                .toList());
    }

    private static <T> T holding(LuaClass<T> type, T made, Object used) {
        type.adopt(made).hold(used);
        return made;
    }

    private static Side takeSide(Arguments in) {
        int index = SIDE_NAMES.indexOf(in.text());
        if (index < 0) {
            throw in.bad("a side is one of " + String.join(", ", SIDE_NAMES));
        }
        return SIDES.get(index);
    }

    private static Map<String, Object> tableOf(Contact contact) {
        TileLayer layer = contact.getLayer();
        return Map.of(
                "side", SIDE_NAMES.get(SIDES.indexOf(contact.getSide())),
                "layer", layer,
                "tile", TileLayerClass.coordinatesOf(layer, contact.getColumn(), contact.getRow()),
                "gid", layer.getMap().getGid(contact.getTile()));
    }
}
