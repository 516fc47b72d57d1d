package org.copra2d.event;

/** An event that has a name, by which a listener can choose it among the others of its class. */
public interface NamedEvent {
    /** Returns the name, which must not be null or change. */
    String name();
}
