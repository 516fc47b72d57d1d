package org.copra2d.lua.cc.director;

import java.util.List;
import java.util.Locale;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.platform.Outside;

/** {@code cc.Application} and {@code cc.Device}: the machine that a game runs on, which is a desktop. */
public final class ApplicationModule {
    /** In the order of the {@code cc.LANGUAGE} constants. Any other counts as the first. */
    private static final List<String> LANGUAGES =
            List.of("en zh fr it de es nl ru ko ja hu pt ar nb pl tr uk ro bg be".split(" ", -1));

    private static final int WINDOWS = 0;
    private static final int LINUX = 1;
    private static final int MAC = 2;
    private static final int USUAL_DPI = 96;

    private ApplicationModule() {}

    /** Declares the classes. */
    public static void bind(Binder binder) {
        Outside outside = binder.director().getOutside();
        binder.service("cc.Application")
                .function("getTargetPlatform(): integer", in -> platform(outside))
                .function("getCurrentLanguage(): integer", in -> Math.max(0, LANGUAGES.indexOf(language(outside))))
                .function("getCurrentLanguageCode(): string", in -> language(outside))
                .function("getVersion(): string", in -> "")
                .function("openURL(url: string): boolean", in -> {
                    in.warn("scripts start no other program, so '" + in.text() + "' is not opened");
                    return false;
                });
        // On a desktop, cocos2d-x's own do nothing either.
        binder.service("cc.Device")
                .function("getDPI(): integer", in -> USUAL_DPI)
                .command("setAccelerometerEnabled(on: boolean)", Arguments::truth)
                .command("setAccelerometerInterval(seconds: number)", Arguments::number)
                .command("setKeepScreenOn(on: boolean)", Arguments::truth)
                .command("vibrate(seconds: number)", Arguments::number);
    }

    private static int platform(Outside outside) {
        String system = outside.readString("lua.system", () -> System.getProperty("os.name", ""));
        return system.startsWith("Windows") ? WINDOWS : system.startsWith("Mac") ? MAC : LINUX;
    }

    private static String language(Outside outside) {
        return outside.readString("lua.language", Locale.getDefault()::getLanguage);
    }
}
