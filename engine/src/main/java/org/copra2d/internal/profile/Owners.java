package org.copra2d.internal.profile;

/** Names the owners of callbacks. */
public final class Owners {
    private Owners() {}

    /** Returns the owner's {@code toString()}, or its class's name if it is too broken to give one. */
    public static String nameOf(Object owner) {
        try {
            String name = owner.toString();
            return name == null ? owner.getClass().getName() : name;
        } catch (RuntimeException | StackOverflowError broken) {
            return owner.getClass().getName();
        }
    }
}
