package org.copra2d.lua;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.copra2d.asset.AssetException;
import org.copra2d.file.OutsideFolderException;
import org.copra2d.lua.Signature.Parameter;
import org.copra2d.lua.bind.Binder;
import org.jspecify.annotations.Nullable;

/** A Java function of scripts. It picks the form that a call fits, runs its body and passes on the results. */
final class BoundFunction {
    /**
     * A signature with its body.
     *
     * @param self what comes before the colon: an instance of this type, any table for {@code Void}, or null for nothing
     */
    record Form(Signature signature, @Nullable Class<?> self, Binder.Body body, boolean returnsSelf) {
        Form(Signature signature, @Nullable Class<?> self, Binder.Body body) {
            this(signature, self, body, signature.result().equals(SELF));
        }
    }

    /** The result that a signature states for a function which returns what came before its colon. */
    static final String SELF = "self";

    private static final int FITS = Integer.MAX_VALUE;

    /** The whole name, such as {@code cc.Node:addChild}. */
    final String name;

    final List<Form> forms = new ArrayList<>(1);

    /** Whether only the module's own Lua calls it, with text such as a line to print or an error. */
    boolean ofHost;

    private final Session session;

    /** Whether a game's own module has given it a form. */
    private boolean ofGame;

    /** Serves call after call, so that they make no garbage. One that nests in another gets its own. */
    private @Nullable Call reused;

    private boolean running;

    /** The last shape of arguments that fitted a form as it was, and that form. Most functions see only one. */
    private long lastShape = Slots.NO_SHAPE;

    private @Nullable Form lastForm;

    BoundFunction(Session session, String name) {
        this.session = session;
        this.name = name;
    }

    void add(Form form) {
        forms.add(form);
        ofGame |= session.installing;
    }

    /** Returns the index on the stack of the first argument after the colon. */
    int firstArgument() {
        return forms.get(0).self() == null ? 1 : 2;
    }

    /** Runs the call that is on the stack, and returns the number of its results. */
    int call() {
        boolean nested = running;
        if (reused == null) {
            reused = new Call(session, this);
        }
        Call in = nested ? new Call(session, this) : reused;
        running = true;
        boolean outerOfGame = session.peers.inGamesFunction;
        session.peers.inGamesFunction = ofGame;
        try {
            in.begin();
            long shape = in.slots.shape();
            return run(lastForm != null && shape == lastShape ? lastForm : choose(in), in);
        } finally {
            in.end();
            running = nested;
            session.peers.inGamesFunction = outerOfGame;
        }
    }

    private int run(Form form, Call in) {
        in.takeSelf(form.self());
        Object result = null;
        try {
            result = form.body().call(in);
            in.warnOfUntaken();
        } catch (Call.Mistake | AssetException | OutsideFolderException mistake) {
            if (!session.forgiving) {
                throw mistake;
            }
            in.warn(String.valueOf(mistake.getMessage()));
        }
        if (form.returnsSelf()) {
            session.stack.pushCopy(1);
        } else if (result instanceof Call.Pushed pushed) {
            return pushed.count();
        } else if (result instanceof Object[] several) {
            return session.values.pushAll(several);
        } else {
            session.values.push(result);
        }
        return 1;
    }

    /** Prefers a form that fits as it is to one that needs a value converted, and that to one with too few parameters. */
    private Form choose(Call in) {
        for (int i = 0; i < forms.size(); i++) {
            if (misfit(forms.get(i), in, false) == FITS) {
                if (in.slots.shape() != Slots.NO_SHAPE) {
                    lastShape = in.slots.shape();
                    lastForm = forms.get(i);
                }
                return forms.get(i);
            }
        }
        return chooseConverting(in);
    }

    private Form chooseConverting(Call in) {
        int furthest =
                forms.stream().mapToInt(form -> misfit(form, in, true)).max().orElseThrow();
        List<Form> best = forms.stream()
                .filter(form -> misfit(form, in, true) == furthest)
                .toList();
        Set<Type> expected = new LinkedHashSet<>();
        for (Form form : best) {
            Parameter parameter = furthest == FITS ? null : parameterAt(form, furthest);
            if (parameter != null) {
                expected.addAll(parameter.types());
            }
        }
        if (expected.isEmpty()) {
            return best.get(0);
        }
        in.takeSelf(best.get(0).self());
        throw in.misfit(firstArgument() + furthest, expected);
    }

    /** Returns the place, from 0, of the first argument that is wrong, missing or one too many, or else FITS. */
    private int misfit(Form form, Call in, boolean converting) {
        int first = firstArgument();
        int given = in.slots.count() - first + 1;
        int places = Math.max(given, form.signature().parameters().size());
        for (int place = 0; place < places; place++) {
            Parameter parameter = parameterAt(form, place);
            boolean mayBeNil =
                    parameter == null || parameter.optional() || (parameter.takesTheRest() && place >= given - 1);
            if (!(mayBeNil && in.slots.isNil(first + place))
                    && (parameter == null || !in.slots.fitsAny(first + place, parameter.types(), converting))) {
                return place;
            }
        }
        return FITS;
    }

    private static @Nullable Parameter parameterAt(Form form, int place) {
        List<Parameter> parameters = form.signature().parameters();
        if (place < parameters.size()) {
            return parameters.get(place);
        }
        Parameter last = parameters.isEmpty() ? null : parameters.get(parameters.size() - 1);
        return last != null && last.takesTheRest() ? last : null;
    }
}
