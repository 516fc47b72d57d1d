package org.copra2d.doctest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Follows a page's links inside the repository. */
final class Links {
    private static final Pattern LINK =
            Pattern.compile("(?:]\\(|(?:src|href)=\"|^\\[[^]]+]: +)(?![a-z]+:)([^\\s)\"#]*)(?:#([^\\s)\"]*))?");

    private Links() {}

    static List<String> broken(Page page) throws IOException {
        List<String> broken = new ArrayList<>();
        for (Line line : page.prose) {
            Matcher link = LINK.matcher(line.text().replaceAll("`[^`]*`", ""));
            while (link.find()) {
                String file = link.group(1);
                Path target = Manual.ROOT.resolve(page.name).resolveSibling(file);
                if (!Files.exists(target)) {
                    broken.add(line.place() + ": there is no " + file);
                } else if (link.group(2) != null && (file.isEmpty() || file.endsWith(".md"))) {
                    Page other = file.isEmpty() ? page : new Page(file, Files.readString(target));
                    if (other.headings.stream().map(Links::anchor).noneMatch(link.group(2)::equals)) {
                        broken.add(line.place() + ": " + other + " has no heading #" + link.group(2));
                    }
                }
            }
        }
        return broken;
    }

    /** As GitHub makes them. */
    private static String anchor(String heading) {
        return heading.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}_ -]", "")
                .replace(' ', '-');
    }
}
