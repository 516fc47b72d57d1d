package org.copra2d.examples.load;

import org.copra2d.asset.AssetType;
import org.copra2d.asset.Assets;
import org.copra2d.asset.SpriteSheet;
import org.copra2d.audio.Audio;
import org.copra2d.audio.Playback;
import org.copra2d.audio.Sound;
import org.copra2d.render.Image;
import org.copra2d.render.Texture;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;
import org.copra2d.sprite.Sprite;

/** Loads, shows and releases assets of its own, since the shooter keeps all of its until it ends. */
final class Intermission extends Scene {
    private static final String SHEET = "towers/sprites.json";
    private static final String SOUND = "towers/horn.wav";

    private final Assets assets;
    private final Audio audio;
    private SpriteSheet sheet;
    private Texture canvas;
    private Playback horn;

    Intermission(Director director) {
        assets = director.getAssets();
        audio = director.getAudio();
        // Otherwise the disk would choose the frame, and a seed would not give the same run again.
        assets.setLoadingAtOnce(true);
        assets.loadInBackground()
                .add(AssetType.SPRITE_SHEET, SHEET)
                .add(Sound.TYPE, SOUND)
                .onDone(this::show)
                .start(timers().executor());
    }

    private void show() {
        sheet = assets.spriteSheet(SHEET);
        canvas = assets.createTexture(new Image(64, 64));
        horn = audio.playEffect(SOUND, true);
        addChild(new Sprite(sheet.getTexture()));
        addChild(new Sprite(canvas));
    }

    @Override
    public void onCleanup() {
        horn.stop();
        assets.release(horn.getSound());
        assets.release(sheet);
        assets.release(canvas);
    }
}
