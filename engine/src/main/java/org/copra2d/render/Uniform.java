package org.copra2d.render;

import static org.copra2d.internal.math.Checks.finite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A uniform that a {@link Shader} declares, and its value: up to four numbers, or a texture. */
public final class Uniform {
    private static final Pattern COMMENT = Pattern.compile("//[^\\n]*|/\\*.*?(?:\\*/|\\z)", Pattern.DOTALL);

    /** It does not insist on a semicolon, so that the compiler is the one to miss it. */
    private static final Pattern DECLARATION = Pattern.compile(
            "\\buniform\\s+(?:(?:low|medium|high)p\\s+)?(\\w+)\\s+((?:\\w+\\s*(?:\\[\\w*])?\\s*,\\s*)*+\\w+(?:\\s*\\[)?)");

    private final String name;
    private final String type;
    private final float[] numbers = new float[4];
    private @Nullable Texture texture;

    private Uniform(String name, String type) {
        this.name = name;
        this.type = type;
    }

    /** Reads the source itself, so that a game with no window refuses the same values as one with a compiler. */
    static List<Uniform> declaredIn(String source) {
        List<Uniform> found = new ArrayList<>();
        Matcher declaration = DECLARATION.matcher(COMMENT.matcher(source).replaceAll(" "));
        while (declaration.find()) {
            for (String each : declaration.group(2).split(",", -1)) {
                int bracket = each.indexOf('[');
                String name = (bracket < 0 ? each : each.substring(0, bracket)).strip();
                found.add(new Uniform(name, declaration.group(1) + (bracket < 0 ? "" : "[]")));
            }
        }
        return List.copyOf(found);
    }

    /** Returns the name that it has in the source. */
    public String name() {
        return name;
    }

    /** Returns its type in the source, such as {@code vec2}. */
    public String type() {
        return type;
    }

    /** Returns one of its numbers, by an index from 0 to 3. */
    public float number(int index) {
        return numbers[index];
    }

    /** Returns its texture, or null. */
    public @Nullable Texture texture() {
        return texture;
    }

    @Override
    public String toString() {
        return type + " " + name;
    }

    void set(float x, float y, float z, float w) {
        finite(name, x + y + z + w);
        numbers[0] = x;
        numbers[1] = y;
        numbers[2] = z;
        numbers[3] = w;
    }

    void set(Texture value) {
        texture = value;
    }

    boolean hasValueOf(Uniform other) {
        return texture == other.texture && Arrays.equals(numbers, other.numbers);
    }

    Uniform copy() {
        Uniform copy = new Uniform(name, type);
        System.arraycopy(numbers, 0, copy.numbers, 0, numbers.length);
        copy.texture = texture;
        return copy;
    }
}
