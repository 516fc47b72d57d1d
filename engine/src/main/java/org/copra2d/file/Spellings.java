package org.copra2d.file;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.copra2d.file.Folder.Kind;

/**
 * Holds names to their letter case, which the disks of Windows and macOS overlook and a jar does not. Only a listing
 * tells the true case, so names that were found right are remembered.
 */
final class Spellings {
    private static final int MAX_REMEMBERED = 10_000;

    private final Set<Location> right = ConcurrentHashMap.newKeySet();

    /** Returns a place as its folder spells it, as far as it exists. */
    static Location onRecord(Location place) {
        return place.folder().at(new AnyCaseFolder(place.folder(), false).normalize(place.name()));
    }

    /** Tells whether a place that exists would also be found where case counts. */
    boolean isRight(Location found) {
        if (right.contains(found)) {
            return true;
        }
        if (overlooksCase(found) && !composed(onRecord(found)).equals(composed(found))) {
            return false;
        }
        if (right.size() >= MAX_REMEMBERED) {
            right.clear();
        }
        right.add(found);
        return true;
    }

    private static boolean overlooksCase(Location found) {
        String upper = found.name().toUpperCase(Locale.ROOT);
        try {
            return found.folder().kind(upper.equals(found.name()) ? upper.toLowerCase(Locale.ROOT) : upper)
                    != Kind.NONE;
        } catch (OutsideFolderException another) {
            return false;
        }
    }

    private static String composed(Location place) {
        return Normalizer.normalize(place.name(), Normalizer.Form.NFC);
    }
}
