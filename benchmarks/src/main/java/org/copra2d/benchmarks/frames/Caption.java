package org.copra2d.benchmarks.frames;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.BitmapFontCache;
import com.badlogic.gdx.scenes.scene2d.Actor;

/** An actor that shows a word and a number. It lays them out once for each change, and makes no garbage. */
class Caption extends Actor {
    final StringBuilder text = new StringBuilder();
    private final BitmapFontCache glyphs;
    private float alpha = 1;
    private float placedX;
    private float placedY;

    Caption(BitmapFont font) {
        glyphs = new BitmapFontCache(font, false);
    }

    final void show(String word, int number) {
        text.setLength(0);
        text.append(word).append(number);
        glyphs.setText(text, getX(), getY());
        placedX = getX();
        placedY = getY();
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        Color color = getColor();
        if (color.a * parentAlpha != alpha) {
            alpha = color.a * parentAlpha;
            glyphs.setAlphas(alpha);
        }
        glyphs.translate(getX() - placedX, getY() - placedY);
        placedX = getX();
        placedY = getY();
        glyphs.draw(batch);
    }
}
