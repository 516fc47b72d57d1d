package org.copra2d.lua;

import java.util.random.RandomGenerator;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.scene.Director;
import org.copra2d.scheduler.SavedText;
import org.jspecify.annotations.Nullable;

/** A state's {@code math.random}, which draws from the Director until a script gives it a seed of its own. */
final class Chance {
    private static final String KIND = "random";
    private static final int FORMAT = 1;

    private final Director director;
    private @Nullable Seeded seeded;

    private Chance(Director director) {
        this.director = director;
    }

    static void declare(Session session) {
        Chance chance = new Chance(session.director);
        Bindings bindings = session.bindings;
        bindings.hostFunction("random(m?: number, n?: number): number", "random", chance::draw);
        bindings.hostFunction("randomseed(first?: integer, second?: integer)", in -> {
            chance.seeded = in.left() == 0 ? null : Seeded.from(in.longInteger(), in.longInteger());
            return null;
        });
        bindings.hostFunction("getrandomstate(): string", "getrandomstate", in -> chance.save());
        bindings.hostFunction("setrandomstate(saved: string)", "setrandomstate", in -> {
            chance.restore(in.text());
            return null;
        });
    }

    private Object draw(Arguments in) {
        RandomGenerator random = seeded != null ? seeded : director.getRandom();
        if (in.left() == 0) {
            return (double) (random.nextLong() >>> 11) * 0x1p-53;
        }
        boolean fromOne = in.left() == 1;
        long low = fromOne ? 1 : whole(in);
        long high = whole(in);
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

    private static long whole(Arguments in) {
        double number = in.number();
        if (number != Math.rint(number)) {
            throw in.bad("number has no integer representation");
        }
        // Again, with all its 64 bits.
        in.skip(-1);
        return in.longInteger();
    }

    private String save() {
        SavedText text = new SavedText(KIND, FORMAT);
        Seeded own = seeded;
        if (own == null) {
            text.add("director").put("state", director.getRandomState());
        } else {
            text.add("seeded").put("a", own.a).put("b", own.b).put("c", own.c).put("d", own.d);
        }
        return text.write();
    }

    private void restore(String saved) {
        SavedText text = SavedText.read(saved, KIND, FORMAT);
        SavedText.Item own = text.optional("seeded").orElse(null);
        if (own == null) {
            director.setRandomState(bits(text.only("director"), "state"));
            seeded = null;
        } else {
            seeded = new Seeded(bits(own, "a"), bits(own, "b"), bits(own, "c"), bits(own, "d"));
        }
    }

    private static long bits(SavedText.Item item, String name) {
        return item.number(name, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    /** The generator xoshiro256**, seeded so that it gives Lua 5.4's numbers. Lua's own does not tell its state. */
    private static final class Seeded implements RandomGenerator {
        private static final int DISCARDED = 16;

        private long a;
        private long b;
        private long c;
        private long d;

        Seeded(long a, long b, long c, long d) {
            this.a = a;
            this.b = b;
            this.c = c;
            this.d = d;
        }

        static Seeded from(long first, long second) {
            Seeded seeded = new Seeded(first, 0xff, second, 0);
            for (int i = 0; i < DISCARDED; i++) {
                seeded.nextLong();
            }
            return seeded;
        }

        @Override
        public long nextLong() {
            long result = Long.rotateLeft(b * 5, 7) * 9;
            long shifted = b << 17;
            c ^= a;
            d ^= b;
            b ^= c;
            a ^= d;
            c ^= shifted;
            d = Long.rotateLeft(d, 45);
            return result;
        }
    }
}
