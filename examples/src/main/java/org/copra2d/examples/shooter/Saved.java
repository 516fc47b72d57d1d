package org.copra2d.examples.shooter;

import java.lang.System.Logger.Level;
import org.copra2d.prefs.Preferences;
import org.copra2d.prefs.PreferencesException;

/** What lasts from one run to the next. */
final class Saved {
    private static final String HIGH_SCORE = "highScore";
    private static final String SOUND = "sound";

    private final Preferences preferences;

    Saved(Preferences preferences) {
        this.preferences = preferences;
    }

    int highScore() {
        return preferences.getInt(HIGH_SCORE, 0);
    }

    /** Keeps a score if it is the highest yet. */
    void offer(int score) {
        if (score > highScore()) {
            preferences.setInt(HIGH_SCORE, score);
            flush();
        }
    }

    boolean isSoundOn() {
        return preferences.getBoolean(SOUND, true);
    }

    void setSoundOn(boolean on) {
        preferences.setBoolean(SOUND, on);
        flush();
    }

    /** A full disk is no reason to stop playing: the values stay in memory, and the next save tries again. */
    private void flush() {
        try {
            preferences.flush();
        } catch (PreferencesException failure) {
            System.getLogger(Saved.class.getName()).log(Level.WARNING, failure.getMessage());
        }
    }
}
