package org.copra2d.lua.cc.effect;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.copra2d.asset.Assets;
import org.copra2d.effect.Grey;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.render.Shader;
import org.copra2d.render.Texture;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/** {@code cc.GLProgram}, its state and its cache, as far as a fragment shader for a sprite needs them. */
public final class ProgramModule implements LuaModule {
    private static final String PLAIN = "ShaderPositionTextureColor_noMVP";
    private static final String STATE = "program state";

    /** All that the ordinary vertex shader mentions. One with any other word may do more. */
    private static final Pattern USUAL_VERTEX = Pattern.compile("(?s)//[^\\n]*|/\\*.*?\\*/|[\\s;(){}=*#]|\\b(?:"
            + "attribute|varying|precision|(?:low|medium|high)p|float|vec[24]|void|main|ifdef|else|endif|GL_ES|gl_Position"
            + "|a_(?:position|texCoord|color)|v_(?:texCoord|fragmentColor)|CC_(?:P|MVP)Matrix)\\b");

    private static final class Program {
        /** What each state starts as a copy of. Null is the ordinary shader. */
        @Nullable
        Shader shader;

        /** The state that {@code getOrCreateWithGLProgram} shares. */
        @Nullable
        State shared;

        Program(@Nullable Shader shader) {
            this.shader = shader;
        }

        State sharedState() {
            if (shared == null) {
                shared = new State(this);
            }
            return shared;
        }
    }

    private static final class State {
        final Program program;
        final @Nullable Shader shader;

        State(Program program) {
            this.program = program;
            shader = program.shader == null ? null : program.shader.copy();
        }
    }

    /** The state that a script gave one node last. */
    private static final class Used {
        @Nullable
        State state;
    }

    private final Map<String, Program> cache = new HashMap<>();
    private final Program plain = new Program(null);

    @Override
    public void bind(Binder binder) {
        cache.put(PLAIN, plain);
        cache.put("ShaderPositionTextureColor", plain);
        cache.put("ShaderUIGrayScale", new Program(new Grey()));
        bindProgram(binder);
        bindState(binder);
        binder.service("cc.GLProgramCache")
                .function("getGLProgram(key: string): cc.GLProgram|nil", in -> cache.get(in.text()))
                .command("addGLProgram(program: cc.GLProgram, key: string)", in -> {
                    Program program = in.object(Program.class);
                    cache.put(in.text(), program);
                });
        binder.classNamed("cc.Node", Node.class)
                .method("setGLProgram(program: cc.GLProgram)", (node, in) -> {
                    Program program = in.object(Program.class);
                    if (stateOf(in).program != program) {
                        use(node, program.sharedState(), in);
                    }
                })
                .method(
                        "setGLProgramState(state: cc.GLProgramState)",
                        (node, in) -> use(node, in.object(State.class), in))
                .query("getGLProgram(): cc.GLProgram", (node, in) -> stateOf(in).program)
                .query("getGLProgramState(): cc.GLProgramState", (node, in) -> stateOf(in));
    }

    private static void bindProgram(Binder binder) {
        Assets assets = binder.director().getAssets();
        String sources = "(vertex: string, fragment: string)";
        binder.type("cc.GLProgram", Program.class)
                .maker("new()", in -> new Program(null))
                .maker("createWithByteArrays" + sources, in -> new Program(takeSources(in)))
                .maker("createWithFilenames" + sources, in -> new Program(takeFiles(assets, in)))
                .alias("create", "createWithFilenames")
                .query("initWithByteArrays" + sources + ": boolean", (program, in) -> start(program, takeSources(in)))
                .query(
                        "initWithFilenames" + sources + ": boolean",
                        (program, in) -> start(program, takeFiles(assets, in)))
                // The engine does all these by itself, when the shader is first drawn with.
                .method("bindAttribLocation(name: any, index: any)", (program, in) -> in.skip(in.left()))
                .getter("link(): boolean", program -> true)
                .method("updateUniforms()", (program, in) -> {})
                .method("use()", (program, in) -> {});
    }

    private void bindState(Binder binder) {
        binder.type("cc.GLProgramState", State.class)
                .maker("create(program: cc.GLProgram)", in -> new State(in.object(Program.class)))
                .maker(
                        "getOrCreateWithGLProgram(program: cc.GLProgram)",
                        in -> in.object(Program.class).sharedState())
                .maker("getOrCreateWithGLProgramName(key: string)", in -> {
                    String key = in.text();
                    Program program = cache.get(key);
                    if (program == null) {
                        throw in.mistake("there is no program '" + key + "'");
                    }
                    return program.sharedState();
                })
                .getter("getGLProgram(): cc.GLProgram", state -> state.program)
                .method(
                        "setUniformFloat(name: string, value: number)",
                        setter((to, in) -> to.set(in.text(), in.real())))
                .method(
                        "setUniformInt(name: string, value: integer)",
                        setter((to, in) -> to.set(in.text(), in.integer())))
                .method(
                        "setUniformVec2(name: string, value: Point)",
                        setter((to, in) -> to.set(in.text(), in.pointX(), in.pointY())))
                .method("setUniformVec3(name: string, value: table)", setter((to, in) -> setVector(to, 3, in)))
                .method("setUniformVec4(name: string, value: table)", setter((to, in) -> setVector(to, 4, in)))
                .method(
                        "setUniformTexture(name: string, texture: cc.Texture2D)",
                        setter((to, in) -> to.set(in.text(), in.object(Texture.class))));
    }

    private static void use(Node node, State state, Arguments in) {
        node.setShader(state.shader);
        in.self().put(STATE, state);
        in.self().state(Used.class, Used::new).state = state;
    }

    private State stateOf(Arguments in) {
        State state = in.self().state(Used.class, Used::new).state;
        return state == null ? plain.sharedState() : state;
    }

    private static boolean start(Program program, Shader shader) {
        program.shader = shader;
        program.shared = null;
        return true;
    }

    private static Shader takeSources(Arguments in) {
        checkVertex(in.text(), in);
        return OldDialect.translate("the fragment shader", in.text());
    }

    private static Shader takeFiles(Assets assets, Arguments in) {
        checkVertex(assets.shader(in.file()).getSource(), in);
        String name = in.text();
        return OldDialect.translate(name, assets.shader(in.findFile(name)).getSource());
    }

    private static void checkVertex(String source, Arguments in) {
        if (!USUAL_VERTEX.matcher(source).replaceAll("").isEmpty()) {
            in.warn("the vertex shader is not run; the ordinary one stands in for it");
        }
    }

    /** cocos2d-x only logs a uniform that it cannot find. */
    private static BiConsumer<State, Arguments> setter(BiConsumer<Shader, Arguments> body) {
        return (state, in) -> {
            if (state.shader == null) {
                throw in.mistake("the ordinary program has no uniforms");
            }
            try {
                body.accept(state.shader, in);
            } catch (IllegalArgumentException refused) {
                throw in.mistake(String.valueOf(refused.getMessage()));
            }
        };
    }

    private static void setVector(Shader shader, int size, Arguments in) {
        String name = in.text();
        Map<?, ?> vector = in.data() instanceof Map<?, ?> map ? map : Map.of();
        if (size == 3) {
            shader.set(name, part(vector, "x"), part(vector, "y"), part(vector, "z"));
        } else {
            shader.set(name, part(vector, "x"), part(vector, "y"), part(vector, "z"), part(vector, "w"));
        }
    }

    private static float part(Map<?, ?> vector, String key) {
        if (vector.get(key) instanceof Number number) {
            return number.floatValue();
        }
        throw new IllegalArgumentException("the vector has no number '" + key + "'");
    }
}
