package org.copra2d.examples.shooter;

import org.copra2d.audio.Audio;
import org.copra2d.scene.Node;

/** The sound effects. {@code MakeAssets}, among the tests, synthesises them and the tune. */
enum Cue {
    SHOT("shot.wav"),
    HIT("hit.wav"),
    BLAST("blast.wav"),
    CRASH("crash.wav"),
    TRIPLE_SHOT("triple-shot.wav"),
    BULLET_TIME("bullet-time.wav"),
    ALARM("alarm.wav"),
    CLICK("click.wav");

    static final String TUNE = "shooter/tune.ogg";

    final String file;

    Cue(String name) {
        file = "shooter/" + name;
    }

    /** Reads them all now, so that none is late the first time. */
    static void preload(Audio audio) {
        for (Cue cue : values()) {
            audio.preload(cue.file);
        }
    }

    /** Plays it for a node that is in the running scene. */
    void play(Node source) {
        source.getDirector().getAudio().playEffect(file);
    }
}
