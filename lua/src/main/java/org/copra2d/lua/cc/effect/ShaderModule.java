package org.copra2d.lua.cc.effect;

import org.copra2d.action.Actions;
import org.copra2d.effect.Flash;
import org.copra2d.effect.Grey;
import org.copra2d.effect.Outline;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.lua.bind.LuaObject;
import org.copra2d.lua.cc.action.ActionClass;
import org.copra2d.render.Shader;
import org.copra2d.render.Texture;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/** {@code cc.Shader}, the built-in ones, and the calls that put one on a node or the screen. */
public final class ShaderModule implements LuaModule {
    @Override
    public void bind(Binder binder) {
        Director director = binder.director();
        binder.type("cc.Shader", Shader.class)
                .maker("create(file: string)", in -> director.getAssets().shader(in.file()))
                .maker("createWithSource(name: string, source: string)", in -> new Shader(in.text(), in.text()))
                .getter("clone(): cc.Shader", Shader::copy)
                .query("get(uniform: string): number", (shader, in) -> in.result(shader.get(in.text())))
                .method(
                        "set(uniform: string, x: number, y?: number, z?: number, w?: number)",
                        (shader, in) -> setNumbers(shader, in.text(), in))
                .method("set(uniform: string, on: boolean)", (shader, in) -> shader.set(in.text(), in.truth()))
                .method(
                        "set(uniform: string, texture: cc.Texture2D)",
                        (shader, in) -> shader.set(in.text(), in.object(Texture.class)))
                .method("set(uniform: string, color: Color)", (shader, in) -> shader.set(in.text(), in.color()));

        binder.type("cc.FlashShader", Flash.class)
                .maker("create(color?: Color)", in -> in.has() ? new Flash(in.color()) : new Flash())
                .method("setColor(color: Color)", (flash, in) -> flash.setColor(in.color()))
                .numberGetter("getAmount(): number", Flash::getAmount)
                .method("setAmount(amount: number)", (flash, in) -> flash.setAmount(in.real()));
        binder.type("cc.GreyShader", Grey.class)
                .maker("create()", in -> new Grey())
                .numberGetter("getAmount(): number", Grey::getAmount)
                .method("setAmount(amount: number)", (grey, in) -> grey.setAmount(in.real()));
        binder.type("cc.OutlineShader", Outline.class)
                .maker("create(color: Color, width: number)", in -> new Outline(in.color(), in.real()))
                .method("setColor(color: Color)", (outline, in) -> outline.setColor(in.color()))
                .numberGetter("getWidth(): number", Outline::getWidth)
                .method("setWidth(width: number)", (outline, in) -> outline.setWidth(in.real()));

        ActionClass.interval(binder, "cc.UniformFromTo")
                .create("(seconds: number, shader: cc.Shader, uniform: string, from: number, to: number)", in -> {
                    double seconds = in.seconds();
                    Shader shader = in.object(Shader.class);
                    String uniform = in.text();
                    // A wrong name is refused here, where the script's line is known.
                    shader.set(uniform, shader.get(uniform));
                    return Actions.actionFloat(seconds, in.real(), in.real(), value -> shader.set(uniform, value));
                });

        binder.classNamed("cc.Node", Node.class)
                .getter("getShader(): cc.Shader|nil", Node::getShader)
                .method("setShader(shader?: cc.Shader)", (node, in) -> node.setShader(take(in, in.self(), "shader")))
                .getter("getTreeShader(): cc.Shader|nil", Node::getTreeShader)
                .method(
                        "setTreeShader(shader?: cc.Shader)",
                        (node, in) -> node.setTreeShader(take(in, in.self(), "tree shader")));
        binder.classNamed("cc.Director", Void.class)
                .function("getScreenShader(): cc.Shader|nil", in -> director.getScreenShader())
                .command("setScreenShader(shader?: cc.Shader)", in -> {
                    Shader before = director.getScreenShader();
                    director.setScreenShader(take(in, binder.root(), "screen shader"));
                    binder.onClose("screen shader", () -> director.setScreenShader(before));
                });
    }

    /** Takes a shader or nil, and has an object hold it, so that it keeps the fields that a script gave it. */
    private static @Nullable Shader take(Arguments in, LuaObject holder, String key) {
        Shader shader = in.has() ? in.object(Shader.class) : null;
        holder.put(key, shader);
        return shader;
    }

    private static void setNumbers(Shader shader, String uniform, Arguments in) {
        float x = in.real();
        if (!in.has()) {
            // A whole number suits an int as well as a float.
            if (x == (int) x) {
                shader.set(uniform, (int) x);
            } else {
                shader.set(uniform, x);
            }
            return;
        }
        float y = in.real();
        if (!in.has()) {
            shader.set(uniform, x, y);
            return;
        }
        float z = in.real();
        if (in.has()) {
            shader.set(uniform, x, y, z, in.real());
        } else {
            shader.set(uniform, x, y, z);
        }
    }
}
