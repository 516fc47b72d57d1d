package org.copra2d.scene;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Finds nodes by their tags and names, and keeps the parent's {@link ChildIndex} in step when those change. */
final class Lookup {
    private Lookup() {}

    static void label(Node node, int tag, String name) {
        requireNonNull(name, "name is null");
        node.checkThread();
        Place place = node.place;
        if (tag == place.tag && name.equals(place.name)) {
            return;
        }
        place.tag = tag;
        place.name = name;
        ChildIndex index = node.parent == null ? null : requireNonNull(node.parent.children).labelled;
        if (index != null) {
            index.remove(node);
            index.add(node);
        }
    }

    static @Nullable Node byTag(Node parent, int tag) {
        if (tag == Node.NO_TAG) {
            throw new IllegalArgumentException("tag is " + tag + ", which is NO_TAG");
        }
        ChildIndex index = indexOf(parent);
        return index != null ? index.first(tag) : search(parent, tag, null, false);
    }

    static @Nullable Node byName(Node parent, String name, boolean deep) {
        if (requireNonNull(name, "name is null").isEmpty()) {
            throw new IllegalArgumentException("name is empty, which is what every unnamed node is called");
        }
        ChildIndex index = deep ? null : indexOf(parent);
        return index != null ? index.first(name) : search(parent, Node.NO_TAG, name, deep);
    }

    private static @Nullable ChildIndex indexOf(Node parent) {
        parent.checkThread();
        Children children = parent.children;
        if (children != null && children.labelled == null && children.count() > ChildIndex.MAX_SEARCHED) {
            children.labelled = new ChildIndex(children);
        }
        return children == null ? null : children.labelled;
    }

    /** Goes by the name if there is one, and otherwise by the tag. */
    private static @Nullable Node search(Node parent, int tag, @Nullable String name, boolean deep) {
        // Even reading puts the children in order.
        parent.checkThread();
        Children children = parent.children;
        if (children == null) {
            return null;
        }
        children.putInOrder();
        Node found = null;
        for (int i = 0; i < children.end() && found == null; i++) {
            Node child = children.at(i);
            if (child != null && (name != null ? child.place.name.equals(name) : child.place.tag == tag)) {
                found = child;
            } else if (child != null && deep) {
                found = search(child, tag, name, true);
            }
        }
        return found;
    }
}
