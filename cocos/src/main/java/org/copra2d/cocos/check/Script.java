package org.copra2d.cocos.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.copra2d.cocos.syntax.Parser;
import org.copra2d.cocos.syntax.SyntaxException;
import org.copra2d.file.Folder;
import org.copra2d.file.OutsideFolderException;
import org.jspecify.annotations.Nullable;

/**
 * One of a project's files, read and not run.
 *
 * @param names what it defines and uses, up to any syntax error
 * @param fault why it cannot be loaded, or null
 */
record Script(String file, Names names, @Nullable Finding fault) {
    private static final int MAX_MEGABYTES = 16;
    private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";
    private static final String NEEDS_SOURCE = ", and Copra runs only source text";
    private static final Pattern NOT_TEXT = Pattern.compile("[\\x00-\\x08\\x0e-\\x19\\x1b-\\x1f]");
    private static final Pattern LUA_MESSAGE = Pattern.compile("(?s)(?::(\\d{1,9}): )?(.*)");

    static Script read(Folder project, String file, Engine engine) {
        Names names = new Names();
        try {
            String source = new String(project.read(file, MAX_MEGABYTES), ISO_8859_1);
            source = source.substring(source.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0);
            source = source.startsWith("#") ? "--" + source : source;
            String error = engine.compile(source.getBytes(ISO_8859_1));
            parse(source, names);
            return new Script(file, names, error == null ? null : explain(file, source, error));
        } catch (IOException | OutsideFolderException unreadable) {
            return new Script(file, names, new Finding(file, 1, "unreadable", String.valueOf(unreadable.getMessage())));
        }
    }

    /** Returns the name without its extension, in small letters, as {@code require} would find it. */
    static String stemOf(String file) {
        return file.toLowerCase(Locale.ROOT).replaceFirst("\\.luac?$", "");
    }

    private static void parse(String source, Names names) {
        try {
            Parser.parse(source, names);
        } catch (SyntaxException reportedByLua) {
            // What was read up to there still counts.
        }
    }

    private static Finding explain(String file, String source, String error) {
        if (source.startsWith("\u001bL")) {
            String compiler = source.startsWith("\u001bLJ") ? "LuaJIT" : "Lua";
            return new Finding(file, 1, "compiled script", "it is " + compiler + "'s bytecode" + NEEDS_SOURCE);
        }
        if (source.startsWith("\u00ff\u00fe") || source.startsWith("\u00fe\u00ff")) {
            return new Finding(file, 1, "UTF-16 script", "save it as UTF-8");
        }
        if (source.startsWith("XXTEA") || NOT_TEXT.matcher(source).find()) {
            return new Finding(file, 1, "encrypted script", "it is not text" + NEEDS_SOURCE);
        }
        Matcher message = LUA_MESSAGE.matcher(error);
        int line = message.matches() && message.group(1) != null ? Integer.parseInt(message.group(1)) : 1;
        return new Finding(
                file, line, "syntax error", message.group(2).lines().findFirst().orElse(""));
    }
}
