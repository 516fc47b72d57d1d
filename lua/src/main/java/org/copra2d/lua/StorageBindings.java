package org.copra2d.lua;

import org.copra2d.prefs.Preferences;

/** {@code cc.FileUtils} and {@code cc.UserDefault}. */
final class StorageBindings {
    private final Session session;

    private StorageBindings(Session session) {
        this.session = session;
    }

    static void declare(Session session) {
        StorageBindings bindings = new StorageBindings(session);
        bindings.declareFiles();
        bindings.declarePreferences();
    }

    private void declareFiles() {
        GameFolder folder = session.folder;
        session.api
                .singleton("cc.FileUtils")
                .command("addSearchPath", in -> folder.addSearchPath(in.text(), in.truth(false)))
                .function("isFileExist", in -> folder.find(in.text()) != null)
                .function("getStringFromFile", in -> {
                    String name = in.text();
                    String found = folder.find(name);
                    if (found == null) {
                        throw in.bad(folder.missing(name));
                    }
                    return folder.read(found);
                });
        session.onClose("search paths", folder::clearSearchPaths);
    }

    private void declarePreferences() {
        session.api
                .singleton("cc.UserDefault")
                .function("getBoolForKey", in -> preferences().getBoolean(in.text(), in.truth(false)))
                .function("getIntegerForKey", in -> preferences().getLong(in.text(), in.has() ? in.truncated() : 0))
                .function("getFloatForKey", this::getNumber)
                .function("getDoubleForKey", this::getNumber)
                .function("getStringForKey", in -> preferences().getString(in.text(), in.has() ? in.text() : ""))
                .command("setBoolForKey", in -> changed().setBoolean(in.text(), in.truth()))
                .command("setIntegerForKey", in -> changed().setLong(in.text(), in.truncated()))
                .command("setFloatForKey", in -> changed().setDouble(in.text(), in.number()))
                .command("setDoubleForKey", in -> changed().setDouble(in.text(), in.number()))
                .command("setStringForKey", in -> changed().setString(in.text(), in.text()))
                .command("deleteValueForKey", in -> changed().remove(in.text()))
                .command("flush", in -> preferences().flush());
    }

    private double getNumber(Arguments in) {
        return preferences().getDouble(in.text(), in.has() ? in.number() : 0);
    }

    private Preferences preferences() {
        return session.settings.preferences;
    }

    private Preferences changed() {
        session.onClose("preferences", () -> preferences().flush());
        return preferences();
    }
}
