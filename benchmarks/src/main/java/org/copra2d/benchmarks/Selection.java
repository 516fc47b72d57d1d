package org.copra2d.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.copra2d.benchmarks.results.Case;

/** Picks cases by the words of a command line. */
final class Selection {
    private static final int LARGEST = 2_000_000;

    private Selection() {}

    /**
     * Returns the cases that the words name. Each word is a job, a contender or a size; where there is none of a kind,
     * all jobs, all contenders or each job's usual size is meant.
     *
     * @throws IllegalArgumentException if a word is none of these, or nothing matches
     */
    static List<Case> of(List<String> words) {
        List<Job> all = Catalog.jobs();
        List<Job> jobs = new ArrayList<>();
        List<String> contenders = new ArrayList<>();
        List<Integer> sizes = new ArrayList<>();
        for (String word : words) {
            if (all.stream().anyMatch(job -> job.name().equals(word))) {
                jobs.add(Catalog.job(word));
            } else if (all.stream().anyMatch(job -> job.contenders().containsKey(word))) {
                contenders.add(word);
            } else if (word.matches("[1-9][0-9]{0,6}") && Integer.parseInt(word) <= LARGEST) {
                sizes.add(Integer.valueOf(word));
            } else {
                throw new IllegalArgumentException(
                        "\"" + word + "\" is not a job, a contender or a size from 1 to " + LARGEST);
            }
        }
        List<Case> cases = new ArrayList<>();
        for (Job job : jobs.isEmpty() ? all : jobs) {
            for (int n : sizes.isEmpty() ? List.of(job.n()) : sizes) {
                cases.addAll(cases(job, n, name -> contenders.isEmpty() || contenders.contains(name)));
            }
        }
        if (cases.isEmpty()) {
            throw new IllegalArgumentException("no benchmark matches " + String.join(" ", words));
        }
        return cases;
    }

    /** Returns the cases of the whole run. */
    static List<Case> everything() {
        List<Case> cases = new ArrayList<>();
        for (Job job : Catalog.jobs()) {
            Stream.concat(Stream.of(job.n()), job.otherSizes().stream())
                    .sorted()
                    .forEach(n -> cases.addAll(cases(job, n, name -> true)));
        }
        return cases;
    }

    /** FXGL copies its list for each timer that is added, so filling it with a million would take many minutes. */
    private static List<Case> cases(Job job, int n, Predicate<String> wanted) {
        return job.contenders().keySet().stream()
                .filter(wanted)
                .filter(name -> !name.equals("fxgl") || n <= 200_000)
                .map(name -> new Case(job.name(), name, n))
                .toList();
    }
}
