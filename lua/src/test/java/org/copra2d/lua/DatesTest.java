package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.ZoneId;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DatesTest extends Rig {
    @BeforeEach
    void liveInBerlin() {
        lua.settings.zone = ZoneId.of("Europe/Berlin");
    }

    @Test
    void everyConversionOfC99IsKnown() {
        run("""
                print(os.date("%a %A %b %B|%c|%C %d %D|%e|%F %g %G %h %H %I %j %m %M %p", 1609682709))
                print(os.date("%r %R %S %T %u %U %V %w %W %x %X %y %Y %z %Z %% %Ey %Od%t$1 年", 1609682709))
                print(os.date("!%F %T %z", -1), os.date(nil, 0))""");
        assertThat(printed)
                .containsExactly(
                        "Sun Sunday Jan January|Sun Jan  3 15:05:09 2021|20 03 01/03/21| 3|2021-01-03 20 2020 Jan 15 03 003 01 05 PM",
                        "03:05:09 PM 15:05 09 15:05:09 7 01 53 0 00 01/03/21 15:05:09 21 2021 +0100 CET % 21 03\t$1 年",
                        "1969-12-31 23:59:59 +0000\tThu Jan  1 01:00:00 1970");
    }

    @Test
    void aTableBecomesSecondsInAnyYearAndIsPutInOrder() {
        run("""
                print(os.time({ year = 1960, month = 1, day = 1 }))
                local date = { year = 2020, month = 19, day = 0, hour = 0, sec = "-1" }
                print(os.time(date), date.year, date.month, date.day, date.hour, date.yday, date.wday, date.isdst)
                print(os.time(os.date("*t", 1635640200)), os.time(os.date("*t", 1635643800)))
                print(1625000000 - os.time(os.date("!*t", 1625000000)))""");
        assertThat(printed)
                .containsExactly(
                        "-315579600", "1625003999\t2021\t6\t29\t23\t180\t3\ttrue", "1635640200\t1635643800", "3600");
    }

    @Test
    void mistakesNameTheirLineAndCause() {
        assertThat(errorOf("os.date('%Q')"))
                .startsWith("main.lua:1: bad argument #1")
                .contains("'%Q'");
        assertThat(errorOf("os.date('100%')")).contains("invalid conversion specifier '%'");
        assertThat(errorOf("os.date('%c', 1 << 62)")).contains("cannot be represented");
        assertThat(errorOf("os.date('%c', 1.5)")).contains("no integer representation");
        assertThat(errorOf("os.time({ year = 2020 })")).startsWith("main.lua:1: field 'month' missing");
    }
}
