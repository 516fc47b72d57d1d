package org.copra2d.lua.cc.tiled;

import java.util.List;
import java.util.Map;
import org.copra2d.asset.Assets;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.math.Size;
import org.copra2d.scene.Node;
import org.copra2d.tiled.GroupLayer;
import org.copra2d.tiled.MapFile;
import org.copra2d.tiled.MapLayer;
import org.copra2d.tiled.ObjectLayer;
import org.copra2d.tiled.Orientation;
import org.copra2d.tiled.Tile;
import org.copra2d.tiled.TileMap;
import org.jspecify.annotations.Nullable;

/** {@code cc.TMXTiledMap} with its layers and object groups, and its twin in {@code ccexp}. */
public final class TileMapModule implements LuaModule {
    private static final List<Orientation> ORIENTATIONS =
            List.of(Orientation.ORTHOGONAL, Orientation.HEXAGONAL, Orientation.ISOMETRIC, Orientation.STAGGERED);

    @Override
    public void bind(Binder binder) {
        bindObjectGroup(binder);
        TileLayerClass.bind(binder);
        Assets assets = binder.director().getAssets();
        LuaClass<TileMap> type = binder.type("cc.TMXTiledMap", TileMap.class);
        bindMakers(type, assets);
        type.getter("getResourceFile(): string", map -> map.getFile().getName())
                .getter("getMapSize(): Size", map -> Dictionaries.size(map.getColumns(), map.getRows()))
                .getter("getTileSize(): Size", TileMapModule::tileSize)
                .integerGetter("getMapOrientation(): integer", TileMapModule::orientation)
                .integerGetter(
                        "getLayerNum(): integer",
                        map -> map.getChildren(MapLayer.class).size())
                .query("getLayer(name: string): cc.TMXLayer|cc.Node|nil", (map, in) -> layer(map, in.text()))
                .getter("getObjectGroups(): cc.TMXObjectGroup[]", map -> map.getLayers(ObjectLayer.class))
                .query("getObjectGroup(name: string): cc.TMXObjectGroup|nil", TileMapModule::objectGroup)
                .getter("getProperties(): table", map -> Dictionaries.of(map.getProperties()))
                .query("getProperty(name: string): any", (map, in) -> Dictionaries.find(map.getProperties(), in.text()))
                .query(
                        "getPropertiesForGID(gid: integer): table|nil",
                        (map, in) -> tileProperties(map, in.longInteger(), binder.isForgiving()));
        bindMakers(binder.type("ccexp.TMXTiledMap", TileMap.class, "cc.TMXTiledMap"), assets);
        TileMapAtlas.bind(binder);
        CollisionClasses.bind(binder);
    }

    /** Returns a cell's size in pixels, whatever the content scale factor. */
    static Map<String, Integer> tileSize(TileMap map) {
        Size size = Dictionaries.pixelsOfCell(map);
        return Dictionaries.size((int) size.width(), (int) size.height());
    }

    static int orientation(TileMap map) {
        return ORIENTATIONS.indexOf(map.getOrientation());
    }

    private static void bindMakers(LuaClass<TileMap> type, Assets assets) {
        type.maker("create(file: string)", in -> new CocosMap(assets.load(MapFile.TYPE, in.file())))
                .maker("createWithAllLayers(file: string)", in -> TileMap.load(assets, in.file()))
                .maker(
                        "createWithXML(xml: string, folder: string)",
                        in -> new CocosMap(MapFile.parse(assets, in.text(), in.folder())));
    }

    private static void bindObjectGroup(Binder binder) {
        binder.type("cc.TMXObjectGroup", ObjectLayer.class)
                .getter("getGroupName(): string", Node::getName)
                .method("setGroupName(name: string)", (group, in) -> group.setName(in.text()))
                .getter("getPositionOffset(): Point", Node::getPosition)
                .getter(
                        "getObjects(): table[]",
                        group -> group.getObjects().stream()
                                .map(object -> Dictionaries.of(object, group.getMap()))
                                .toList())
                .query("getObject(name: string): table", (group, in) -> object(group, in.text()))
                .getter("getProperties(): table", group -> Dictionaries.of(group.getProperties()))
                .query(
                        "getProperty(name: string): any",
                        (group, in) -> Dictionaries.find(group.getProperties(), in.text()));
    }

    /** As in cocos2d-x, a layer that has left the map is not found. */
    private static @Nullable Node layer(Node parent, String name) {
        for (MapLayer layer : parent.getChildren(MapLayer.class)) {
            Node found = layer.getName().equals(name) ? layer : layer instanceof GroupLayer ? layer(layer, name) : null;
            if (found != null && !(found instanceof ObjectLayer)) {
                return found;
            }
        }
        return null;
    }

    private static @Nullable ObjectLayer objectGroup(TileMap map, Arguments in) {
        String name = in.text();
        return map.getLayers(ObjectLayer.class).stream()
                .filter(group -> group.getName().equals(name))
                .findFirst()
                .orElse(null);
    }

    private static Map<String, Object> object(ObjectLayer group, String name) {
        return group.getObjects().stream()
                .filter(object -> object.getName().equals(name))
                .findFirst()
                .map(object -> Dictionaries.of(object, group.getMap()))
                .orElse(Map.of());
    }

    /** For a tile with no properties, cocos2d-x's binding returns its argument, and old games have come to rely on that. */
    private static @Nullable Object tileProperties(TileMap map, long gid, boolean oldGame) {
        Tile tile = map.getTile((int) gid);
        if (tile == null || tile.getProperties().getNames().isEmpty()) {
            return oldGame ? gid : null;
        }
        return Dictionaries.of(tile.getProperties());
    }
}
