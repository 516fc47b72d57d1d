package org.copra2d.examples.quest;

import org.copra2d.audio.Audio;
import org.copra2d.camera.World;
import org.copra2d.math.Rect;
import org.copra2d.scene.Node;
import org.copra2d.tiled.MapObject;
import org.copra2d.tiled.TileMap;

/** The map and its scenery, seen through a camera. The title shows it empty, and a {@link Level} puts a game on it. */
class Island extends World {
    final Art art;
    final TileMap map;

    /** The layer with the trees. What is added to it goes behind them or in front, by its y. */
    final Node things;

    /** Is above the trees, for particles. */
    final Node air = new Node();

    Island(Art art) {
        this.art = art;
        map = TileMap.load(art.assets, "quest/island.tmx");
        things = map.getLayer("Things");
        things.setSortChildrenByY(true);
        addChild(map);
        addChild(air);

        for (MapObject fire : map.getObjects("Fire")) {
            art.effects.fire.playAt(things, fire.getPosition());
        }
        Rect bounds = map.getBoundingBox();
        art.effects.fallingLeaves.withArea(bounds.width(), bounds.height()).playAt(air, bounds.center());

        getCamera().setBounds(bounds);
        getCamera().setPixelSnapping(true);
        // A shake can show a little more than the map, and that should be sea too.
        getCamera().setBackground(map.getBackgroundColor());
    }

    @Override
    public void onEnter() {
        Audio audio = getDirector().getAudio();
        if (!audio.isMusicPlaying()) {
            audio.playMusic(art.assets.nameOf(map.getProperties().getFile("music")), true);
        }
    }
}
