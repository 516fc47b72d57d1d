package org.copra2d.scheduler;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;

/**
 * Finds the source line at which a method begins, in its class file (JVMS chapter 4). Reflection cannot tell, and a
 * stack trace taken whenever a timer is made would cost far more than the timer.
 */
final class LineFinder {
    private static final int UNKNOWN = 0;

    private final DataInputStream in;
    private final Map<Integer, String> texts = new HashMap<>();

    private LineFinder(InputStream classFile) {
        in = new DataInputStream(new BufferedInputStream(classFile));
    }

    /** Returns 0 if the class, named with slashes, has no file beside {@code neighbour}'s, or no line numbers. */
    static int firstLine(Class<?> neighbour, String className, String method) {
        try (InputStream classFile = neighbour.getResourceAsStream("/" + className + ".class")) {
            return classFile == null ? UNKNOWN : new LineFinder(classFile).find(method);
        } catch (IOException unreadable) {
            return UNKNOWN;
        }
    }

    private int find(String method) throws IOException {
        in.skipNBytes(8); // magic number and version
        readConstants();
        in.skipNBytes(6); // flags, class and superclass
        in.skipNBytes(2L * in.readUnsignedShort()); // interfaces
        for (int fields = in.readUnsignedShort(); fields > 0; fields--) {
            in.skipNBytes(6); // flags, name and type
            seekAttribute("");
        }
        for (int methods = in.readUnsignedShort(); methods > 0; methods--) {
            in.skipNBytes(2); // flags
            boolean wanted = method.equals(texts.get(in.readUnsignedShort()));
            in.skipNBytes(2); // type
            if (seekAttribute(wanted ? "Code" : "")) {
                return readFirstLine();
            }
        }
        return UNKNOWN;
    }

    private void readConstants() throws IOException {
        int count = in.readUnsignedShort();
        int index = 1;
        while (index < count) {
            int tag = in.readUnsignedByte();
            switch (tag) {
                case 1 -> texts.put(index, in.readUTF());
                case 7, 8, 16, 19, 20 -> in.skipNBytes(2);
                case 15 -> in.skipNBytes(3);
                case 3, 4, 9, 10, 11, 12, 17, 18 -> in.skipNBytes(4);
                case 5, 6 -> in.skipNBytes(8);
                default -> throw new IOException("unknown kind of constant " + tag);
            }
            // A long or a double takes two places.
            index += tag == 5 || tag == 6 ? 2 : 1;
        }
    }

    private int readFirstLine() throws IOException {
        in.skipNBytes(4); // sizes of the stack and the locals
        in.skipNBytes(in.readInt()); // instructions
        in.skipNBytes(8L * in.readUnsignedShort()); // exception handlers
        if (!seekAttribute("LineNumberTable") || in.readUnsignedShort() == 0) {
            return UNKNOWN;
        }
        in.skipNBytes(2); // first instruction
        return in.readUnsignedShort();
    }

    /** Stops at the content of the attribute with this name, or else after the whole list. */
    private boolean seekAttribute(String name) throws IOException {
        for (int left = in.readUnsignedShort(); left > 0; left--) {
            boolean found = name.equals(texts.get(in.readUnsignedShort()));
            int length = in.readInt();
            if (found) {
                return true;
            }
            in.skipNBytes(length);
        }
        return false;
    }
}
