-- Builds what scripts see of the standard library, and keeps them within their limits.
--
-- A count hook stops a script. Lua turns hooks off in a finalizer, in a message handler for a hook's error, and for
-- good in a coroutine that a hook's error has ended, and a hook sees nothing inside a C function. Each of those has
-- its guard here, or in guards.lua. The hook can raise its error between any two instructions, this module's too.
--
-- Strings' methods are the scripts' to change, so this module never uses them.

local host, env = host, env
local type, select, error, rawget, rawset = type, select, error, rawget, rawset
local tick, excess, charge, within, TICK = host.tick, host.excess, host.charge, host.within, host.TICK
local sethook, gethook, collectgarbage, gmatch = debug.sethook, debug.gethook, collectgarbage, string.gmatch

-- The JVM has given the C library the user's locale, in which 1.5 may print as "1,5".
for _, category in ipairs({ "numeric", "collate" }) do
  if os.setlocale(nil, category) ~= "C" then
    os.setlocale("C", category)
  end
end

local function copy(from, names)
  local to = {}
  for name in gmatch(names, "%S+") do
    to[name] = from[name]
  end
  return to
end

for name, value in pairs(copy(_G, [[_VERSION assert error getmetatable ipairs next pairs pcall rawequal rawget rawlen
  rawset select tonumber tostring type]])) do
  env[name] = value
end
env._G = env
env.coroutine = copy(coroutine, "isyieldable running status yield")
env.string = copy(string, "byte char find gmatch len lower match packsize reverse sub unpack upper")
env.table = copy(table, "pack unpack")
env.os = copy(os, "clock difftime")
env.utf8 = copy(utf8, "char charpattern codepoint codes len offset")
env.math = {}
for name, value in pairs(math) do
  env.math[name] = value
end
env.unpack = table.unpack
getmetatable("").__index = env.string

-- The hook

local hookCalls = 0

local function hook()
  hookCalls = hookCalls + 1
  local tooMuch, reason = tick(collectgarbage("count") * 1024)
  if tooMuch then
    collectgarbage()
    reason = excess(collectgarbage("count") * 1024)
  end
  if reason then
    -- At every instruction from now on, so that a loop round a pcall ends as well.
    sethook(hook, "", 1)
    reason = host.place() .. reason
    host.stoppedAt(reason .. "\n" .. traceback(2))
    error(reason, 0)
  elseif select(3, gethook()) ~= TICK then
    sethook(hook, "", TICK)
  end
end
sethook(hook, "", TICK)

-- A few instructions can double a string many times, so memory is also looked at after each of the collector's cycles.
local rawSetmetatable = setmetatable
local canary = {}
function canary.__gc()
  sethook(hook, "", 1)
  rawSetmetatable({}, canary)
end
rawSetmetatable({}, canary)

local xpcall = xpcall
function env.xpcall(body, handler, ...)
  if type(handler) ~= "function" then
    return xpcall(body, handler, ...)
  end
  return xpcall(body, function(problem)
    local before = hookCalls
    sethook(hook, "", 1)
    if hookCalls == before then
      return problem
    end
    -- See Output.java.
    host.caught(type(problem) == "string" and problem or "an error whose value is a " .. type(problem))
    return handler(problem)
  end, ...)
end

-- Finalizers: a stand-in is finalized in the object's place, and the script's function runs later, under the hook.

local weakTables, standIns, finalizable = weakTables, rawSetmetatable({}, { __mode = "k" }), {}
local standIn = { __gc = function(holder) finalizable[#finalizable + 1] = holder end }
weakTables[standIns] = standIns

-- A sweep takes what only Java holds for garbage, and then keeps it after all: see trace.lua.
function postponeFinalizer(object)
  standIns[object] = standIns[object] and rawSetmetatable({ object }, standIn)
end

-- These are told of each table that is made weak or gets a finalizer: see replay/collector.lua.
function noteWeakTable() end
function noteFinalizer() end

function env.setmetatable(object, meta)
  local setmetatable = rawSetmetatable
  if type(meta) ~= "table" or type(object) ~= "table" then
    return setmetatable(object, meta)
  elseif rawget(meta, "__mode") then
    weakTables[object] = object
    noteWeakTable(rawget(meta, "__mode"))
  end
  local finalizer = rawget(meta, "__gc")
  if finalizer == nil then
    return setmetatable(object, meta)
  end
  rawset(meta, "__gc", nil)
  local set, problem = pcall(setmetatable, object, meta)
  rawset(meta, "__gc", finalizer)
  if not set then
    host.refuse(problem)
  end
  standIns[object] = standIns[object] or setmetatable({ object }, standIn)
  noteFinalizer(object)
  return object
end
setmetatable = env.setmetatable

function nextToFinalize()
  while #finalizable > 0 and not hasMarked() do
    local holder = table.remove(finalizable)
    local object = holder[1]
    if standIns[object] == holder then
      standIns[object] = nil
      return object
    end
  end
end

function finalize()
  for object in nextToFinalize do
    local finalizer = rawget(debug.getmetatable(object) or standIns, "__gc")
    if finalizer then
      finalizer(object)
    end
  end
end

function env.collectgarbage(option)
  if option == nil or option == "collect" then
    host.sweep()
    finalize()
  elseif option == "count" or option == "isrunning" or option == "step" then
    return collectgarbage(option)
  end
  return 0
end

-- Coroutines

local create, resume, close, status = coroutine.create, coroutine.resume, coroutine.close, coroutine.status
local ownedByNode = setmetatable({}, { __mode = "k" })

-- For trace.lua, which cannot see into a coroutine that has not begun.
local bodies = setmetatable({}, { __mode = "k" })

-- See Machine.java. Weak keys let a coroutine's entry go with it, and all the other keys are numbers and strings.
local registry = setmetatable(debug.getregistry(), { __mode = "k" })

local function passOn(returned, ...)
  if returned then
    return ...
  end
  error((...), 0)
end

-- By coroutine, where it was when an error ended it. Its stack is gone by the time that a script can ask.
lastTraces = setmetatable({}, { __mode = "k" })

local function noteTrace(problem)
  lastTraces[coroutine.running()] = debug.traceback("", 2)
  return problem
end

local function newCoroutine(body)
  if type(body) ~= "function" then
    return create(body)
  end
  -- Each has a count of its own, which a short one would never reach.
  charge(TICK)
  -- The xpcall turns hooks on again before the body's to-be-closed variables are closed.
  local thread = create(function(...)
    return passOn(xpcall(body, noteTrace, ...))
  end)
  sethook(thread, hook, "", TICK)
  registry[thread], bodies[thread] = host.STATE_ID, body
  return thread
end

local function resumeAny(thread, ...)
  if status(thread) == "suspended" then
    return within(thread, resume, thread, ...)
  end
  return resume(thread, ...)
end

local function closeAny(thread)
  local state = status(thread)
  if state == "running" or state == "normal" then
    return close(thread)
  end
  return within(thread, close, thread)
end

local function checkOwn(thread, name)
  if type(thread) ~= "thread" then
    host.refuse("bad argument #1 to '" .. name .. "' (coroutine expected, got " .. type(thread) .. ")")
  elseif ownedByNode[thread] then
    host.refuse("cannot " .. name .. " a coroutine that belongs to a node")
  end
end

env.coroutine.create = newCoroutine

function env.coroutine.resume(thread, ...)
  checkOwn(thread, "resume")
  return resumeAny(thread, ...)
end

function env.coroutine.close(thread)
  checkOwn(thread, "close")
  return closeAny(thread)
end

function env.coroutine.wrap(body)
  local thread = newCoroutine(body)
  return function(...)
    return passOn(resumeAny(thread, ...))
  end
end

-- The next three are for Routine.java.

function spawn(node, body, ...)
  local arguments = table.pack(...)
  local thread = newCoroutine(function()
    passOn(xpcall(body, explain, node, table.unpack(arguments, 1, arguments.n)))
  end)
  ownedByNode[thread] = true
  return thread
end

function placeOf(thread)
  for level = 1, math.huge do
    local info = debug.getinfo(thread, level, "Sl")
    if not info then
      return ""
    elseif info.currentline > 0 and info.source ~= "=[copra]" then
      return info.short_src .. ":" .. info.currentline .. ": "
    end
  end
end

function dispose(thread)
  if status(thread) == "suspended" then
    passOn(closeAny(thread))
  end
end
