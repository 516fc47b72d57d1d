package org.copra2d.lua.cc.effect;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.copra2d.file.OutsideFolderException;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.lua.files.GameFiles;
import org.copra2d.math.Color;
import org.copra2d.scene.Node;

/** {@code cc.RenderTexture}, and the {@code visit} that draws a node into one. It needs {@code cc.Sprite}. */
public final class RenderTextureModule implements LuaModule {
    private static final int COLOR_BUFFER_BIT = 0x4000;
    private static final String COLOR = "r: number, g: number, b: number, a: number";

    private final GameFiles files;

    /** Those that have been begun and not ended, the innermost last. */
    private final List<ScriptTarget> begun = new ArrayList<>();

    /** Makes the module for one state, whose pictures are saved among these files. */
    public RenderTextureModule(GameFiles files) {
        this.files = files;
    }

    @Override
    public void bind(Binder binder) {
        LuaClass<ScriptTarget> type = binder.type("cc.RenderTexture", ScriptTarget.class);
        type.maker("create(width: integer, height: integer, format?: integer, depthStencilFormat?: integer)", in -> {
                    ScriptTarget target = new ScriptTarget(binder.director(), in.integer(), in.integer());
                    // Every texture has 32 bits, and gets a stencil when it needs one.
                    in.skip(in.left());
                    type.adopt(target).hold(target.sprite);
                    return target;
                })
                .getter("getSprite(): cc.Sprite", target -> target.sprite)
                .method("begin()", (target, in) -> begin(target))
                .method("beginWithClear(" + COLOR + ", depth?: number, stencil?: integer)", (target, in) -> {
                    target.clear(takeColor(in));
                    in.skip(in.left());
                    begin(target);
                })
                .method("endToLua()", (target, in) -> begun.remove(target))
                .method("clear(" + COLOR + ")", (target, in) -> target.clear(takeColor(in)))
                .getter("isAutoDraw(): boolean", target -> target.autoDraw)
                .method("setAutoDraw(on: boolean)", (target, in) -> target.autoDraw = in.truth())
                .integerGetter("getClearFlags(): integer", target -> target.clearsFirst ? COLOR_BUFFER_BIT : 0)
                .method(
                        "setClearFlags(flags: integer)",
                        (target, in) -> target.clearsFirst = (in.integer() & COLOR_BUFFER_BIT) != 0)
                .method("setClearColor(color: Color4F)", (target, in) -> target.clearColor = in.fractionColor())
                .query(
                        "saveToFile(name: string, withAlpha?: boolean) or (name: string, format: integer, withAlpha?: boolean): boolean",
                        this::save);

        binder.classNamed("cc.Node", Node.class).method("visit()", (node, in) -> {
            if (begun.isEmpty()) {
                throw in.mistake("a node can be visited only between a render texture's begin and endToLua");
            }
            begun.get(begun.size() - 1).paint(node);
        });
    }

    private void begin(ScriptTarget target) {
        begun.remove(target);
        begun.add(target);
    }

    private boolean save(ScriptTarget target, Arguments in) {
        String name = in.text();
        boolean jpeg = in.nextIs("integer") ? in.integer() == 0 : name.matches("(?i).*\\.jpe?g");
        if (jpeg) {
            in.warn("'" + name + "' is saved as a PNG, whatever its name");
        }
        try {
            files.save(name, target.toImage(in.truth(true) && !jpeg).toPng());
            return true;
        } catch (IOException failed) {
            in.warn("'" + name + "' cannot be saved: " + failed.getMessage());
        } catch (OutsideFolderException outside) {
            in.forgive(String.valueOf(outside.getMessage()));
        }
        return false;
    }

    private static Color takeColor(Arguments in) {
        return new Color(takeLevel(in), takeLevel(in), takeLevel(in), takeLevel(in));
    }

    private static int takeLevel(Arguments in) {
        return Math.round(255 * Math.max(0, Math.min(1, in.real())));
    }
}
