package org.copra2d.benchmarks;

import java.util.ArrayList;
import java.util.List;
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
                        "\"" + word + "\" is not a job, a contender or a size from 1 to " + LARGEST + "; try -h");
            }
        }
        List<Case> cases = (jobs.isEmpty() ? all : jobs)
                .stream()
                        .flatMap(job -> cases(job, sizes.isEmpty() ? List.of(job.n()) : sizes))
                        .filter(each -> contenders.isEmpty() || contenders.contains(each.contender()))
                        .toList();
        if (cases.isEmpty()) {
            throw new IllegalArgumentException("no benchmark matches \"" + String.join(" ", words) + "\"; try -h");
        }
        return cases;
    }

    /** Returns a job's cases in the whole run, smallest first. */
    static List<Case> whole(Job job) {
        return cases(
                        job,
                        Stream.concat(Stream.of(job.n()), job.otherSizes().stream())
                                .sorted()
                                .toList())
                .toList();
    }

    /** FXGL copies its list for each timer that is added, so filling it with a million would take many minutes. */
    private static Stream<Case> cases(Job job, List<Integer> sizes) {
        return sizes.stream()
                .flatMap(n -> job.contenders().keySet().stream().map(name -> new Case(job.name(), name, n)))
                .filter(each -> !each.contender().equals("fxgl") || each.n() <= 200_000);
    }
}
