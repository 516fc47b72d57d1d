package org.copra2d.replay;

/** Data that the format has no place for. Whoever knows the file turns this into a {@link RecordingException}. */
final class BadDataException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String problem;

    BadDataException(String problem) {
        super(problem);
        this.problem = problem;
    }

    String problem() {
        return problem;
    }
}
