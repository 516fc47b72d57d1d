package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Errors that a game goes on after, which its host must still hear of. */
class ReportedErrorsTest extends Rig {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "xpcall(fail, print)",
                "xpcall(fail, function() print(debug.traceback()) end)",
                "print('LUA ERROR: ' .. select(2, xpcall(fail, debug.traceback)))"
            })
    void anErrorThatAHandlerPrintsIsReported(String call) {
        run("local function fail() error('boom') end " + call);
        assertThat(lua.getReportedErrors()).containsExactly("main.lua:1: boom");
    }

    @Test
    void anErrorThatIsDealtWithQuietlyIsNot() {
        run("xpcall(error, function() end, 'boom') print('fine') print(pcall(error, 'expected'))");
        assertThat(lua.getReportedErrors()).isEmpty();
    }

    @Test
    void anOldProjectsHandlerHearsACallbacksErrorOnceAndTheGameGoesOn() {
        forgive();
        run("""
                function __G__TRACKBACK__(message) print(message:match("[^\\n]*")) end
                calls = 0
                cc.Director:getInstance():getScheduler():scheduleScriptFunc(function()
                  calls = calls + 1
                  error("boom " .. calls)
                end, 0, false)""");
        frames(3);
        assertThat(lua.eval("return calls")).isEqualTo(3L);
        assertThat(printed).containsExactly("main.lua:5: boom 1");
        assertThat(lua.getReportedErrors()).containsExactly("main.lua:5: boom 1");
    }
}
