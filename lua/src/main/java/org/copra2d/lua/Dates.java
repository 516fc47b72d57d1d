package org.copra2d.lua;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.IsoFields;
import java.time.zone.ZoneRules;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.copra2d.lua.bind.Arguments;

/**
 * The calendar behind {@code os.date} and {@code os.time}, which dates.lua completes. The C library's differs between
 * systems in its conversions, its years and its language. This one has those of C99, in English.
 */
final class Dates {
    private static final Pattern CONVERSION = Pattern.compile("(?s)%(E[cCxXyY]|O[deHImMSuUVwWy]|.?)");
    private static final int HOUR = 3600;

    private Dates() {}

    static void declare(Session session) {
        Bindings bindings = session.bindings;
        bindings.hostFunction("formatDate(format: string, seconds: integer, utc: boolean): string", "date", in -> {
            // A char for each byte, so that the rest of the format comes back as it was.
            String format = new String(in.bytes(), ISO_8859_1);
            return format(format, moment(session, in)).getBytes(ISO_8859_1);
        });
        bindings.hostFunction("splitDate(seconds: integer, utc: boolean): any", "date", in -> {
            ZonedDateTime at = moment(session, in);
            return new Object[] {
                at.getYear(),
                at.getMonthValue(),
                at.getDayOfMonth(),
                at.getHour(),
                at.getMinute(),
                at.getSecond(),
                at.getDayOfYear(),
                fromSunday(at) + 1,
                at.getZone().getRules().isDaylightSavings(at.toInstant())
            };
        });
        bindings.hostFunction("joinDate(...: any): integer", "time", in -> join(zone(session), in));
    }

    private static ZoneId zone(Session session) {
        return ZoneId.of(session.director.getOutside().readString("lua.zone", session.settings.zone::getId));
    }

    private static ZonedDateTime moment(Session session, Arguments in) {
        long seconds = in.longInteger();
        try {
            return Instant.ofEpochSecond(seconds).atZone(in.truth() ? ZoneId.of("GMT") : zone(session));
        } catch (DateTimeException tooFar) {
            throw new Refusal("date result cannot be represented: " + tooFar.getMessage());
        }
    }

    /** Takes the year down to the second, each of which may overflow into the one before, and perhaps isdst. */
    private static long join(ZoneId zone, Arguments in) {
        LocalDateTime local;
        try {
            local = LocalDate.of(in.integer(), 1, 1)
                    .plusMonths(in.integer() - 1L)
                    .plusDays(in.integer() - 1L)
                    .atStartOfDay()
                    .plusHours(in.integer())
                    .plusMinutes(in.integer())
                    .plusSeconds(in.integer());
        } catch (DateTimeException tooFar) {
            throw new Refusal("time result cannot be represented: " + tooFar.getMessage());
        }
        Instant usual = local.atZone(zone).toInstant();
        if (!in.has()) {
            return usual.getEpochSecond();
        }
        boolean summer = in.truth();
        ZoneRules rules = zone.getRules();
        for (ZoneOffset offset : rules.getValidOffsets(local)) {
            if (rules.isDaylightSavings(local.toInstant(offset)) == summer) {
                return local.toEpochSecond(offset);
            }
        }
        return local.toEpochSecond(rules.getStandardOffset(usual)) - (summer ? HOUR : 0);
    }

    private static String format(String format, ZonedDateTime at) {
        return CONVERSION.matcher(format).replaceAll(found -> Matcher.quoteReplacement(convert(found.group(), at)));
    }

    private static String convert(String conversion, ZonedDateTime at) {
        return switch (conversion.substring(Math.max(1, conversion.length() - 1))) {
            case "a" -> print("EEE", at);
            case "A" -> print("EEEE", at);
            case "b", "h" -> print("MMM", at);
            case "B" -> print("MMMM", at);
            case "c" -> format("%a %b %e %T %Y", at);
            case "C" -> twoDigits(Math.floorDiv(at.getYear(), 100));
            case "d" -> print("dd", at);
            case "D", "x" -> format("%m/%d/%y", at);
            case "e" -> print("ppd", at);
            case "F" -> format("%Y-%m-%d", at);
            case "g" -> twoDigits(Math.floorMod(at.get(IsoFields.WEEK_BASED_YEAR), 100));
            case "G" -> String.valueOf(at.get(IsoFields.WEEK_BASED_YEAR));
            case "H" -> print("HH", at);
            case "I" -> print("hh", at);
            case "j" -> print("DDD", at);
            case "m" -> print("MM", at);
            case "M" -> print("mm", at);
            case "n" -> "\n";
            case "p" -> at.getHour() < 12 ? "AM" : "PM";
            case "r" -> format("%I:%M:%S %p", at);
            case "R" -> print("HH:mm", at);
            case "S" -> print("ss", at);
            case "t" -> "\t";
            case "T", "X" -> print("HH:mm:ss", at);
            case "u" -> String.valueOf(at.getDayOfWeek().getValue());
            case "U" -> twoDigits((at.getDayOfYear() + 6 - fromSunday(at)) / 7);
            case "V" -> twoDigits(at.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR));
            case "w" -> String.valueOf(fromSunday(at));
            case "W" -> twoDigits((at.getDayOfYear() + 7 - at.getDayOfWeek().getValue()) / 7);
            case "y" -> twoDigits(Math.floorMod(at.getYear(), 100));
            case "Y" -> String.valueOf(at.getYear());
            case "z" -> print("xx", at);
            case "Z" -> print("zzz", at);
            case "%" -> "%";
            default ->
                throw new Refusal("bad argument #1 to 'date' (invalid conversion specifier '" + conversion + "')");
        };
    }

    private static int fromSunday(ZonedDateTime at) {
        return at.getDayOfWeek().getValue() % 7;
    }

    private static String print(String pattern, ZonedDateTime at) {
        return DateTimeFormatter.ofPattern(pattern, Locale.US).format(at);
    }

    private static String twoDigits(int number) {
        return String.format(Locale.ROOT, "%02d", number);
    }
}
