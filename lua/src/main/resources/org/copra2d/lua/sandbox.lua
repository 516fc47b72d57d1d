-- Builds what scripts see of the standard library, and keeps them within their limits.
--
-- A count hook stops a script. Lua turns hooks off in a finalizer, in a message handler for a hook's error, and for
-- good in a coroutine that a hook's error has ended, and a hook sees nothing inside a C function. Each of those has
-- its guard here. The hook can raise its error between any two instructions, those of this file too.
--
-- Strings' methods are the scripts' to change, so this module never uses them.

local host, env = host, env
local type, select, error, rawget, rawset, tonumber = type, select, error, rawget, rawset, tonumber
local tick, excess, charge, within = host.tick, host.excess, host.charge, host.within
local scan, checkLength = host.scan, host.checkLength
local sethook, gethook, getinfo, collectgarbage = debug.sethook, debug.gethook, debug.getinfo, collectgarbage
local find, match, gmatch, gsub = string.find, string.match, string.gmatch, string.gsub
local rep, format = string.rep, string.format
local tointeger, TICK = math.tointeger, host.TICK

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
env.string = copy(string, "byte char len lower packsize reverse sub unpack upper")
env.table = copy(table, "pack unpack")
env.os = copy(os, "clock date difftime time")
env.utf8 = copy(utf8, "char charpattern codepoint codes len offset")
env.math = {}
for name, value in pairs(math) do
  env.math[name] = value
end
env.unpack = table.unpack
getmetatable("").__index = env.string

-- Errors

-- Leaves out this module's own frames, and the C functions that they have called.
local function traceback(level)
  local kept, TAIL = {}, "\t(...tail calls...)"
  for line in gmatch(debug.traceback("", level + 1), "[^\n]+") do
    if not find(line, "^\t%[copra%]") then
      kept[#kept + 1] = line
    else
      while kept[#kept] == TAIL or find(kept[#kept], "^\t%[C%]") do
        kept[#kept] = nil
      end
    end
  end
  if kept[#kept] == TAIL then
    kept[#kept] = nil
  end
  return table.concat(kept, "\n")
end

-- The latest name that a script did not find in one of our tables, and what to say if that leads to an error.
local lackedName, lackedHint

function explainGaps(library, hint)
  setmetatable(library, { __index = function(_, name) lackedName, lackedHint = name, hint end })
end

explainGaps(env.os, "the sandbox has no os.%s (a game quits with cc.Director:getInstance():endToLua())")

local function describe(problem, place)
  local meta = debug.getmetatable(problem)
  if type(problem) == "number" or (meta and rawget(meta, "__tostring")) then
    problem = tostring(problem)
  elseif type(problem) ~= "string" then
    problem = place .. "an error whose value is a " .. type(problem)
  end
  local rest = match(problem, "^%[copra%]:%d+: (.*)")
  problem = rest and place .. rest or problem
  local kind, name = match(string.sub(problem, -200), "a nil value %((%a+) '([%w_]+)'%)$")
  if kind == "method" then
    problem = problem .. ": neither Copra's Lua API nor the script gives this object '" .. name .. "'"
  elseif kind == "field" and name == lackedName then
    problem = problem .. ": " .. format(lackedHint, name)
  end
  return problem
end

-- An error that is passed on as it is.
local Explained = {}

-- The message handler of every call from Java.
function explain(problem)
  if debug.getmetatable(problem) == Explained then
    return problem[1]
  end
  local text = describe(problem, host.place())
  return find(text, "\nstack traceback:", 1, true) and text or text .. "\n" .. traceback(2)
end

-- Raises an error that has its traceback, or needs none.
function rethrow(text)
  error(debug.setmetatable({ text }, Explained))
end

env.debug = {
  traceback = function(message, level)
    if message ~= nil and type(message) ~= "string" then
      return message
    end
    return (message and message .. "\n" or "") .. traceback((tointeger(level) or 1) + 1)
  end,
}
explainGaps(env.debug, "the sandbox has no debug.%s")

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
    return handler(problem)
  end, ...)
end

-- Finalizers: a stand-in is finalized in the object's place, and the script's function runs later, under the hook.

local standIns, finalizable = rawSetmetatable({}, { __mode = "k" }), {}
local standIn = { __gc = function(holder) finalizable[#finalizable + 1] = holder[1] end }

function env.setmetatable(object, meta)
  local setmetatable = rawSetmetatable
  local finalizer = type(meta) == "table" and rawget(meta, "__gc")
  if finalizer == nil or type(meta) ~= "table" or type(object) ~= "table" then
    return setmetatable(object, meta)
  end
  rawset(meta, "__gc", nil)
  local set, problem = pcall(setmetatable, object, meta)
  rawset(meta, "__gc", finalizer)
  if not set then
    host.refuse(problem)
  end
  standIns[object] = standIns[object] or setmetatable({ object }, standIn)
  return object
end
setmetatable = env.setmetatable

function finalize()
  while #finalizable > 0 do
    local object = table.remove(finalizable)
    standIns[object] = nil
    local finalizer = rawget(debug.getmetatable(object) or standIns, "__gc")
    if finalizer then
      finalizer(object)
    end
  end
end

function env.collectgarbage(option)
  if option == nil or option == "collect" then
    charge(collectgarbage("count") * 20)
    host.sweep()
    collectgarbage()
    finalize()
  elseif option == "count" or option == "isrunning" or option == "step" then
    return collectgarbage(option)
  end
  return 0
end

-- Coroutines

local create, resume, close, status = coroutine.create, coroutine.resume, coroutine.close, coroutine.status
local ownedByNode = rawSetmetatable({}, { __mode = "k" })

local function passOn(returned, ...)
  if returned then
    return ...
  end
  error((...), 0)
end

local function newCoroutine(body)
  if type(body) ~= "function" then
    return create(body)
  end
  -- Each has a count of its own, which a short one would never reach.
  charge(TICK)
  -- The pcall turns hooks on again before the body's to-be-closed variables are closed.
  local thread = create(function(...)
    return passOn(pcall(body, ...))
  end)
  sethook(thread, hook, "", TICK)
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

function advance(thread, result)
  local resumed, problem = resumeAny(thread, result)
  if not resumed then
    rethrow(problem)
  end
  return status(thread) == "suspended"
end

function dispose(thread)
  if status(thread) == "suspended" then
    passOn(closeAny(thread))
  end
end

-- C functions that can run long or build much. Each guard leaves wrong arguments for the function itself to refuse.

local SMALL = 4096

local function isText(value)
  return type(value) == "string" or type(value) == "number"
end

local function lengthOf(value)
  return type(value) == "string" and #value or 32
end

local function whole(value, otherwise)
  return value == nil and otherwise or tointeger(tonumber(value)) or 0
end

local function matches(how, text, pattern, init, most)
  return isText(text) and isText(pattern) and scan(text, pattern, whole(init, 1), most, how) or 0
end

function env.string.find(text, pattern, init, plain)
  matches(plain and "plain" or "find", text, pattern, init, 1)
  return find(text, pattern, init, plain)
end

function env.string.match(text, pattern, init)
  matches("match", text, pattern, init, 1)
  return match(text, pattern, init)
end

function env.string.gmatch(text, pattern, init)
  matches("gmatch", text, pattern, init, math.maxinteger)
  local iterator = gmatch(text, pattern, init)
  local function step(first, ...)
    if first == nil then
      -- Or each further call would search the rest of the text again, unpaid.
      iterator = nil
    end
    return first, ...
  end
  return function()
    if iterator then
      return step(iterator())
    end
  end
end

function env.string.gsub(text, pattern, replacement, most)
  local count = matches("match", text, pattern, 1, whole(most, math.maxinteger))
  local kind, length = type(replacement), lengthOf(text)
  if kind == "table" or kind == "function" then
    return gsub(text, pattern, function(...)
      local value
      if kind == "table" then
        value = replacement[(...)]
      else
        value = replacement(...)
      end
      length = length + lengthOf(value)
      if length > SMALL and value then
        checkLength("gsub", length)
      end
      return value
    end, most)
  elseif kind == "string" and count > 0 then
    -- Matches do not overlap, so each %1 adds the text's length at most.
    local _, captures = gsub(replacement, "%%%d", "")
    length = length * (1.0 + captures) + count * 1.0 * #replacement
    if length > SMALL then
      checkLength("gsub", length)
    end
  end
  return gsub(text, pattern, replacement, most)
end

function env.string.rep(text, count, separator)
  local each = lengthOf(text) + (separator == nil and 0 or lengthOf(separator))
  local times = whole(count, 0)
  if each == 0 and times > 0 then
    return ""
  elseif each * 1.0 * times > SMALL then
    checkLength("rep", each * 1.0 * times)
    charge(times / 10)
  end
  return rep(text, count, separator)
end

local function checkArguments(name, length, ...)
  local arguments = { ... }
  for index = 1, select("#", ...) do
    length = length + lengthOf(arguments[index])
  end
  if length > SMALL then
    checkLength(name, length)
  end
end

function env.string.format(...)
  checkArguments("format", 0, ...)
  return format(...)
end

local pack = string.pack
function env.string.pack(layout, ...)
  local padded = 0
  for size in gmatch(type(layout) == "string" and layout or "", "c(%d+)") do
    padded = padded + tonumber(size) * 1.0
  end
  checkArguments("pack", padded, ...)
  return pack(layout, ...)
end

local concat, insert, remove, move, sort = table.concat, table.insert, table.remove, table.move, table.sort

-- A __len could give the guard one length and the C function another, so the function gets a view with a fixed one.
local function measured(list)
  local meta = type(list) == "table" and debug.getmetatable(list)
  if meta and rawget(meta, "__len") ~= nil then
    local length = #list
    local view = { __index = list, __newindex = list, __len = function() return length end }
    return rawSetmetatable({}, view), whole(length, 0)
  end
  return list, type(list) == "table" and #list or 0
end

local function spend(steps)
  if steps > 100 then
    charge(steps)
  end
end

function env.table.concat(list, separator, first, last)
  if type(list) ~= "table" then
    return concat(list, separator, first, last)
  end
  local from, to = whole(first, 1), last == nil and #list or whole(last)
  local parts, length, between = {}, 0, separator == nil and 0 or lengthOf(separator)
  for index = from, to do
    local part = list[index]
    parts[index] = part
    if not isText(part) then
      break
    end
    length = length + lengthOf(part) + between
  end
  if length > SMALL then
    checkLength("concat", length)
  end
  return concat(parts, separator, first, last or to)
end

function env.table.insert(list, ...)
  if select("#", ...) ~= 2 then
    return insert(list, ...)
  end
  local view, length = measured(list)
  local place = whole((...), 0)
  spend(place > 0 and (length - place) / 4 or 0)
  return insert(view, ...)
end

function env.table.remove(list, place)
  if place == nil then
    return remove(list)
  end
  local view, length = measured(list)
  local from = whole(place)
  spend(from > 0 and (length - from) / 4 or 0)
  return remove(view, place)
end

function env.table.move(list, first, last, ...)
  spend(whole(last, 0) * 1.0 - whole(first, 0))
  return move(list, first, last, ...)
end

function env.table.sort(list, comparison)
  -- With a comparison that is written in Lua, the hook sees the work.
  if comparison == nil then
    return sort(list, function(a, b) return a < b end)
  elseif type(comparison) == "function" and getinfo(comparison, "S").what == "C" then
    return sort(list, function(a, b) return comparison(a, b) end)
  end
  return sort(list, comparison)
end

-- Functions that only pass a call on, with the function that they call, so that timers are named after that.
forwarded = rawSetmetatable({}, { __mode = "k" })

function nameOf(callback)
  local info = getinfo(forwarded[callback] or callback, "S")
  return info.linedefined < 0 and "a built-in function" or info.short_src .. ":" .. info.linedefined
end
