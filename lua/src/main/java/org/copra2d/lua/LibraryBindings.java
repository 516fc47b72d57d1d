package org.copra2d.lua;

import java.util.Map;
import java.util.function.IntSupplier;
import org.copra2d.file.Location;
import org.copra2d.lua.files.GameFiles;
import org.jspecify.annotations.Nullable;

/** What the standard library's replacements need from Java: the limits, output, scripts and chance. */
final class LibraryBindings {
    private LibraryBindings() {}

    static void declare(Session session) {
        declareHook(session);
        Bindings bindings = session.bindings;
        Machine machine = session.machine;
        bindings.hostFunction("refuse(message: string)", in -> {
            throw new Refusal(in.text());
        });
        bindings.hostFunction("warn(message: string)", in -> {
            bindings.warn(in.text());
            return null;
        });
        bindings.hostFunction("charge(instructions: number)", in -> {
            machine.budget.charge((long) Math.max(0, Math.min(in.number(), Long.MAX_VALUE / 2.0)));
            machine.checkBudget();
            return null;
        });
        bindings.hostFunction("checkLength(name: string, bytes: number)", in -> {
            String function = in.text();
            long longest = machine.budget.longestString();
            if (in.number() > (double) longest) {
                throw new Refusal("the result of '" + function + "' is too large: the limit is " + longest + " bytes");
            }
            return null;
        });
        bindings.hostFunction("sweep()", "collectgarbage", in -> {
            bindings.chargeForCollection();
            session.sweeper.collectForScript();
            return null;
        });
        bindings.hostFunction("write(text: string)", "print", in -> {
            session.output.write(in.text());
            return null;
        });
        bindings.hostFunction("caught(error: string)", in -> {
            session.output.caught(in.text());
            return null;
        });
        bindings.hostFunction(
                "readScript(name: string): string, string",
                "a script cannot be loaded",
                in -> readScript(session, in.text()));
        bindings.hostFunction("missing(name: string): string", in -> session.files.missing(in.text()));
        Chance.declare(session);
    }

    /** Returns the name that a script was found under and its bytes, or null. */
    private static Object @Nullable [] readScript(Session session, String name) {
        Location found = session.files.find(name);
        session.files.places(name).stream()
                .takeWhile(place -> !place.equals(found))
                .forEach(place -> session.settings.onScript.accept(place, null));
        if (found == null) {
            return null;
        }
        byte[] bytes = GameFiles.read(found);
        session.settings.onScript.accept(found, bytes);
        session.encodings.note(found.name(), bytes);
        return new Object[] {found.name(), bytes};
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
        stack.pushInteger(machine.stateId());
        stack.setField("STATE_ID");
        stack.pop(1);
    }
}
