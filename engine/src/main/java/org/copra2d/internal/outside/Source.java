package org.copra2d.internal.outside;

/** Where a value comes from. Each source has names of its own. Recordings hold the ordinals, so the order is fixed. */
public enum Source {
    VALUE("the outside value"),
    PREFERENCE("the preference"),
    HAS_PREFERENCE("whether there is the preference"),
    PREFERENCES("the preferences'"),
    FILE("the file"),
    KIND("whether there is the file"),
    SIZE("the size of the file"),
    LIST("the list of the folder"),
    CHANGE("the result of changing the file");

    private final String words;

    Source(String words) {
        this.words = words;
    }

    /** Says what a name of this source stands for. */
    public String describe(String name) {
        return words + " \"" + name + "\"";
    }
}
