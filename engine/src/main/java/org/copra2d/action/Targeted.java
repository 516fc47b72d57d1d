package org.copra2d.action;

/** An action that changes another target than the one that runs it. */
final class Targeted extends Action {
    private final ActionTarget other;
    private final Action body;

    Targeted(ActionTarget other, Action body) {
        super(body.ticks, body);
        this.other = other;
        this.body = body;
    }

    @Override
    public Action reverse() {
        return new Targeted(other, body.reverse());
    }

    @Override
    Runner newRunner(Run run, ActionTarget target) {
        if (run.seek != null) {
            run.seek.addTarget(other);
        }
        return body.newRunner(run, other);
    }

    @Override
    void describe(StringBuilder text) {
        body.describe(text.append("targetedAction(").append(other).append(", "));
        text.append(')');
    }
}
