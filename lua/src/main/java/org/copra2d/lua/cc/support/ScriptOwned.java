package org.copra2d.lua.cc.support;

/**
 * Marks an object that Java never gives back to a script unless some {@code LuaObject} holds it. Once nothing in Lua
 * refers to it, it is freed with no wait for Java's collector.
 */
public interface ScriptOwned {}
