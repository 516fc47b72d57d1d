package org.copra2d.lua;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.random.RandomGenerator;

/** What the standard library's replacements need from Java: the limits, output, files and chance. */
final class LibraryBindings {
    private LibraryBindings() {}

    static void declare(Session session) {
        declareHook(session);
        Api api = session.api;
        Machine machine = session.machine;
        GameFolder folder = session.folder;
        api.host("refuse", "a function", in -> {
            throw new Refusal(in.text());
        });
        api.host("charge", "a function", in -> {
            machine.budget.charge((long) Math.max(0, Math.min(in.number(), Long.MAX_VALUE / 2.0)));
            machine.checkBudget();
            return null;
        });
        api.host("checkLength", "a function", in -> {
            String function = in.text();
            long longest = machine.budget.longestString();
            if (in.number() > (double) longest) {
                throw new Refusal("the result of '" + function + "' is too large: the limit is " + longest + " bytes");
            }
            return null;
        });
        api.host("scan", "a pattern", in -> scan(session, in));
        api.host("sweep", "collectgarbage", in -> {
            session.sweeper.purge();
            return null;
        });
        api.host("write", "print", in -> {
            session.write(in.text());
            return null;
        });
        api.host("readScript", "a script cannot be loaded", in -> folder.readScript(in.text()));
        api.host("readFile", "a file cannot be opened", in -> {
            String found = folder.find(in.text());
            return found == null ? null : folder.read(found);
        });
        api.host("missing", "a function", in -> folder.missing(in.text()));
        api.host("random", "random", in -> random(session.director.getRandom(), in));
    }

    /** These must work when the budget is spent. */
    private static void declareHook(Session session) {
        Machine machine = session.machine;
        Budget budget = machine.budget;
        Stack stack = session.stack;
        Map<String, IntSupplier> functions = Map.of(
                "tick",
                () -> {
                    budget.tick();
                    stack.pushBoolean(budget.isTooMuch(stack.toNumber(1)));
                    session.values.push(budget.excess());
                    return 2;
                },
                "excess",
                () -> {
                    if (budget.isTooMuch(stack.toNumber(1))) {
                        budget.outOfMemory();
                    }
                    session.values.push(budget.excess());
                    return 1;
                },
                "stoppedAt",
                () -> {
                    machine.stoppedAt(stack.toText(1));
                    return 0;
                },
                "place",
                () -> {
                    stack.pushText(machine.place());
                    return 1;
                },
                "within",
                machine::within);
        stack.pushGlobal("host");
        functions.forEach((name, body) -> {
            machine.pushFreeFunction(name, body);
            stack.setField(name);
        });
        stack.pushInteger(Budget.TICK);
        stack.setField("TICK");
        stack.pop(1);
    }

    /** Charges for {@code scan(text, pattern, init, most, how)}, and returns the number of matches. */
    private static long scan(Session session, Arguments in) {
        Budget budget = session.machine.budget;
        ByteBuffer text = session.stack.toBytes(1);
        PatternCost cost = new PatternCost(text, session.stack.toBytes(2), budget.left());
        in.skip(2);
        long init = in.wholeNumber();
        long most = in.wholeNumber();
        String how = in.text();
        int length = text.limit();
        int from = (int) (init > 0 ? Math.min(init - 1, length + 1L) : init == 0 ? 0 : Math.max(0, length + init));
        long matches = 0;
        if (how.equals("plain") || (how.equals("find") && cost.isPlain())) {
            cost.findPlain(from);
        } else {
            matches = cost.findAll(from, most, !how.equals("gmatch"));
        }
        budget.charge(cost.steps());
        session.machine.checkBudget();
        return matches;
    }

    private static Object random(RandomGenerator random, Arguments in) {
        if (in.left() == 0) {
            return (double) (random.nextLong() >>> 11) * 0x1p-53;
        }
        boolean fromOne = in.left() == 1;
        long low = fromOne ? 1 : in.wholeNumber();
        long high = in.wholeNumber();
        if (fromOne && high == 0) {
            return random.nextLong();
        }
        if (low > high) {
            throw in.bad("interval is empty");
        }
        // Written out, because a recording relies on the numbers not changing with the JDK.
        long span = high - low;
        long mask = span == 0 ? 0 : -1L >>> Long.numberOfLeadingZeros(span);
        long drawn;
        do {
            drawn = random.nextLong() & mask;
        } while (Long.compareUnsigned(drawn, span) > 0);
        return low + drawn;
    }
}
