package org.copra2d.lua;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import party.iroiro.luajava.JFunction;
import party.iroiro.luajava.lua54.Lua54;
import party.iroiro.luajava.lua54.Lua54Natives;

/**
 * The stack of the Lua thread that is running. Only operations that run no metamethod are here, because a Lua error
 * outside {@link #protectedCall} would jump over Java's frames and end the process.
 */
final class Stack {
    static final int NONE = -1;
    static final int NIL = 0;
    static final int BOOLEAN = 1;
    static final int NUMBER = 3;
    static final int STRING = 4;
    static final int TABLE = 5;
    static final int FUNCTION = 6;
    static final int ALL_RESULTS = -1;

    /** What {@link #resume} returns. Any other status is an error's. */
    static final int RETURNED = 0;

    static final int YIELDED = 1;

    private static final int SMALL_TEXT = 4096;

    final int registry;

    private final Lua54Natives lua;
    private final ByteBuffer smallText = ByteBuffer.allocateDirect(SMALL_TEXT);

    /** By a field's name, where the registry has it as a Lua string. Passing JNI a string costs ten times as much. */
    private final Map<String, Integer> names = new HashMap<>();

    /** The address of a few spare bytes, for a count that Lua insists on writing. */
    private final long scratch;

    private long thread;

    Stack(Lua54 state) {
        lua = (Lua54Natives) state.getLuaNatives();
        thread = state.getPointer();
        registry = lua.getRegistryIndex();
        scratch = lua.lua_getextraspace(thread);
    }

    /** Returns the address of the running thread. */
    long thread() {
        return thread;
    }

    int top() {
        return lua.lua_gettop(thread);
    }

    void setTop(int top) {
        lua.lua_settop(thread, top);
    }

    void pop(int count) {
        setTop(-count - 1);
    }

    /** Makes room for {@code count} more values, and for the few that any operation needs on the way. */
    void reserve(int count) {
        if (lua.lua_checkstack(thread, count + 16) == 0) {
            throw new Refusal("stack overflow");
        }
    }

    /** Drops the value under the top one. */
    void dropSecond() {
        lua.lua_remove(thread, -2);
    }

    int type(int index) {
        return lua.lua_type(thread, index);
    }

    String typeName(int index) {
        return lua.lua_typename(thread, type(index));
    }

    /** Tells whether a value is a number, or a string that reads as one. */
    boolean isNumber(int index) {
        return lua.lua_isnumber(thread, index) != 0;
    }

    boolean isInteger(int index) {
        return lua.lua_isinteger(thread, index) != 0;
    }

    boolean toBoolean(int index) {
        return lua.lua_toboolean(thread, index) != 0;
    }

    long toInteger(int index) {
        return lua.lua_tointeger(thread, index);
    }

    double toNumber(int index) {
        return lua.lua_tonumber(thread, index);
    }

    long toAddress(int index) {
        return lua.lua_topointer(thread, index);
    }

    long toThread(int index) {
        return lua.lua_tothread(thread, index);
    }

    /** Returns a string's own bytes, which are good only while it is on the stack. A number becomes a string. */
    ByteBuffer toBytes(int index) {
        return (ByteBuffer) requireNonNull(lua.luaJ_todirectbuffer(thread, index));
    }

    byte[] copyBytes(int index) {
        ByteBuffer view = toBytes(index);
        byte[] bytes = new byte[view.remaining()];
        view.get(bytes);
        return bytes;
    }

    /** Bytes that are not UTF-8 become U+FFFD. */
    String toText(int index) {
        return new String(copyBytes(index), UTF_8);
    }

    void pushNil() {
        lua.lua_pushnil(thread);
    }

    void pushBoolean(boolean value) {
        lua.lua_pushboolean(thread, value ? 1 : 0);
    }

    void pushInteger(long value) {
        lua.lua_pushinteger(thread, value);
    }

    void pushNumber(double value) {
        lua.lua_pushnumber(thread, value);
    }

    /** JNI's own strings are not UTF-8: they would break emoji and NUL. */
    void pushText(String text) {
        pushBytes(text.getBytes(UTF_8));
    }

    void pushBytes(byte[] bytes) {
        lua.luaJ_pushlstring(thread, direct(bytes), 0, bytes.length);
    }

    void pushFunction(JFunction function) {
        lua.luaJ_pushfunction(thread, function);
    }

    void pushCopy(int index) {
        lua.lua_pushvalue(thread, index);
    }

    void pushTable() {
        lua.lua_newtable(thread);
    }

    /** Pushes a table with room for some fields. */
    void pushTable(int fields) {
        lua.lua_createtable(thread, 0, fields);
    }

    /** Pushes a table with room for some elements and some fields. */
    void pushTable(int elements, int fields) {
        lua.lua_createtable(thread, elements, fields);
    }

    /** Pushes a name that is written in Java's source. It is kept for as long as the state. */
    void pushName(String name) {
        Integer key = names.get(name);
        if (key == null) {
            pushText(name);
            key = register();
            names.put(name, key);
        }
        pushElement(registry, key);
    }

    /** Pushes one of the module's own globals, which scripts do not see. */
    void pushGlobal(String name) {
        lua.lua_getglobal(thread, name);
    }

    /** Pushes {@code "file:line: "} for a level of the call stack, or an empty string. */
    void pushPlace(int level) {
        lua.luaL_where(thread, level);
    }

    /** Pushes a chunk of the module's own, or else the syntax error, and tells which. */
    boolean pushChunk(byte[] source, String name) {
        return lua.luaJ_loadbuffer(thread, direct(source), 0, source.length, name) == 0;
    }

    /** Pops a table, to be the metatable of the value at {@code index}. */
    void setMetatable(int index) {
        lua.lua_setmetatable(thread, index);
    }

    /** Pushes an element of a table, and returns its type. */
    int pushElement(int table, long key) {
        return lua.lua_rawgeti(thread, table, key);
    }

    /** Pushes a field of a table, and returns its type. See {@link #pushName}. */
    int pushField(int table, String name) {
        pushName(name);
        return lua.lua_rawget(thread, table < 0 ? table - 1 : table);
    }

    boolean hasField(int table, String name) {
        boolean there = pushField(table, name) != NIL;
        pop(1);
        return there;
    }

    /** Pops a value into a field of the table under it. The name is ASCII. */
    void setField(String name) {
        lua.luaJ_pushstring(thread, name);
        lua.lua_insert(thread, -2);
        setEntry(-3);
    }

    /** Pops a value into an element of the table under it. */
    void setElement(long key) {
        pushInteger(key);
        lua.lua_insert(thread, -2);
        setEntry(-3);
    }

    /** Pops a value and, under it, a key that is neither nil nor NaN into a table. */
    void setEntry(int table) {
        lua.lua_rawset(thread, table);
    }

    /** Pops a key and, unless it was the last, pushes the next key and its value. */
    boolean next(int table) {
        return lua.lua_next(thread, table) != 0;
    }

    long length(int index) {
        return lua.lua_rawlen(thread, index);
    }

    boolean canYield() {
        return lua.lua_isyieldable(thread) != 0;
    }

    /** Calls the function under the arguments, and tells whether it left its results rather than an error. */
    boolean protectedCall(int arguments, int results, int handler) {
        return lua.lua_pcall(thread, arguments, results, handler) == 0;
    }

    /** Like {@link #protectedCall}, for a function that runs another thread: this is that one's stack meanwhile. */
    boolean protectedCallInto(long inner, int arguments) {
        long outer = thread;
        thread = inner;
        try {
            return lua.lua_pcall(outer, arguments, ALL_RESULTS, 0) == 0;
        } finally {
            thread = outer;
        }
    }

    /** Pushes onto a suspended coroutine's stack what its yield is to return. */
    void give(long coroutine, double number) {
        lua.lua_pushnumber(coroutine, number);
    }

    void give(long coroutine, boolean truth) {
        lua.lua_pushboolean(coroutine, truth ? 1 : 0);
    }

    /**
     * Resumes a coroutine that has been {@linkplain #give given} a value: this is that one's stack meanwhile. It returns
     * the coroutine's status, and pushes its error if it fails. The caller must keep the coroutine from the collector.
     */
    int resume(long inner) {
        long outer = thread;
        thread = inner;
        try {
            int status = lua.lua_resume(inner, outer, 1, scratch);
            if (status != RETURNED && status != YIELDED) {
                lua.lua_xmove(inner, outer, 1);
            }
            return status;
        } finally {
            thread = outer;
        }
    }

    void collectGarbage() {
        lua.luaJ_gc(thread);
    }

    /** Pops a value into the registry, and returns its key there. */
    int register() {
        return lua.luaL_ref(thread, registry);
    }

    private ByteBuffer direct(byte[] bytes) {
        return (bytes.length <= SMALL_TEXT ? smallText : ByteBuffer.allocateDirect(bytes.length)).put(0, bytes);
    }
}
