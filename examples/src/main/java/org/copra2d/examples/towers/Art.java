package org.copra2d.examples.towers;

import java.util.Locale;
import java.util.stream.Stream;
import org.copra2d.asset.AssetType;
import org.copra2d.asset.Assets;
import org.copra2d.asset.Loading;
import org.copra2d.asset.SpriteSheet;
import org.copra2d.audio.Audio;
import org.copra2d.audio.Sound;
import org.copra2d.math.Vec2;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;
import org.copra2d.scene.Director;
import org.copra2d.sprite.Animation;
import org.copra2d.sprite.Sprite;

/** The game's pictures and sounds. */
final class Art {
    /** The pixels to a point in every picture. */
    static final int DENSITY = 2;

    /** The sound effects. */
    enum Cue {
        ARROW,
        BOOM,
        FROST,
        COIN,
        BUILD,
        HORN,
        BREACH,
        VICTORY,
        DEFEAT;

        String file() {
            return "towers/" + nameOf(this) + ".wav";
        }
    }

    private static final String MAP = "towers/map.jpg";
    private static final String SHEET = "towers/sprites.json";

    private final Texture map;
    private final SpriteSheet sheet;
    private final Audio audio;

    Art(Director director) {
        map = director.getAssets().texture(MAP);
        sheet = director.getAssets().spriteSheet(SHEET);
        audio = director.getAudio();
        for (Cue cue : Cue.values()) {
            audio.preload(cue.file());
        }
    }

    /** Returns a loading, not yet started, of all that the constructor needs. */
    static Loading inBackground(Assets assets) {
        return assets.loadInBackground()
                .add(Sound.TYPE, Stream.of(Cue.values()).map(Cue::file).toArray(String[]::new))
                .add(AssetType.SPRITE_SHEET, SHEET)
                .add(AssetType.TEXTURE, MAP);
    }

    /** Returns the word that stands for a kind of thing in the names of files and frames. */
    static String nameOf(Enum<?> kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }

    Sprite map() {
        Sprite sprite = new Sprite(map);
        sprite.setAnchorPoint(0, 0);
        return sprite;
    }

    SpriteFrame frame(String name) {
        return sheet.frame(name + ".png");
    }

    Sprite sprite(String name) {
        return new Sprite(frame(name));
    }

    Sprite sprite(String name, Vec2 at) {
        Sprite sprite = sprite(name);
        sprite.setPosition(at);
        return sprite;
    }

    Animation animation(String name, double secondsEach) {
        return new Animation(sheet.frames(name + "-"), secondsEach);
    }

    void play(Cue cue) {
        audio.playEffect(cue.file());
    }

    boolean isMuted() {
        return audio.getEffectsVolume() == 0;
    }

    void setMuted(boolean muted) {
        audio.setEffectsVolume(muted ? 0 : 1);
    }
}
