package org.copra2d.doctest;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProseTest {
    @Test
    void everyLinkLeadsSomewhere() throws IOException {
        List<String> broken = new ArrayList<>();
        for (Page page : Manual.pages()) {
            broken.addAll(Links.broken(page));
        }
        assertThat(String.join("\n", broken)).isEmpty();
    }

    /** Not on the pages that are mostly about another language, other engines or names that are gone. */
    @Test
    void everyJavaNameExists() throws Exception {
        Names names = new Names();
        List<String> unknown = Manual.pages().stream()
                .filter(page -> !page.name.matches("docs/(lua|projects|benchmarks).*|CHANGELOG.md"))
                .flatMap(page -> names.unknown(page).stream())
                .toList();
        assertThat(String.join("\n", unknown))
                .as("stale names; list those that are not Copra's in a comment: <!-- names: A B -->")
                .isEmpty();
    }
}
