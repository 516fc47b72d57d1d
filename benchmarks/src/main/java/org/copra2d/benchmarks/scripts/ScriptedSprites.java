package org.copra2d.benchmarks.scripts;

import java.util.List;
import org.copra2d.benchmarks.work.Expect;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.benchmarks.work.Work;
import org.copra2d.file.WritableFolder;
import org.copra2d.lua.LuaScripts;
import org.copra2d.render.Image;
import org.copra2d.render.Texture;
import org.copra2d.scene.Director;
import org.copra2d.scheduler.Scheduler;
import org.copra2d.sprite.Sprite;

/** Sprites that a Lua script moves by one point in each step, each with one call of {@code setPosition}. */
public final class ScriptedSprites {
    private ScriptedSprites() {}

    /** Each sprite has an update. */
    public static Work byUpdates(int count) {
        return movedBy(count, """
                sprite:scheduleUpdate(function(dt)
                  x = x + 60 * dt
                  sprite:setPosition(x, y)
                end)""");
    }

    /** Each sprite has a coroutine that waits for frame after frame. */
    public static Work byCoroutines(int count) {
        return movedBy(count, """
                sprite:startCoroutine(function()
                  while true do
                    x = x + 60 * waitFrame()
                    sprite:setPosition(x, y)
                  end
                end)""");
    }

    private static Work movedBy(int count, String script) {
        Director director = Director.headless();
        Texture texture = director.getAssets().createTexture(new Image(8, 8));
        Sprite[] sprites = Scenes.fill(new Sprite[count], i -> new Sprite(texture));
        Scheduler scheduler = Scenes.run(director, sprites).getScheduler();
        LuaScripts lua = LuaScripts.inFolder(director, WritableFolder.inMemory());
        lua.set("sprites", List.of(sprites));
        lua.eval("for y, sprite in ipairs(sprites) do local x = 0 " + script + " end");
        return Work.of(() -> scheduler.update(Work.DT), steps -> {
            for (int i = 0; i < count; i++) {
                Expect.near("a sprite's x", sprites[i].getPositionX(), (double) steps, 0.1);
                Expect.near("a sprite's y", sprites[i].getPositionY(), i + 1, 0);
            }
        });
    }
}
