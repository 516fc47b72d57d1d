-- How errors are worded, and how a script's functions are named.

local host, env = host, env
local find, match, gmatch, format, tointeger = string.find, string.match, string.gmatch, string.format, math.tointeger

-- Leaves out this module's own frames, and the C functions that they have called.
local function withoutOwnFrames(trace)
  local kept, afterOwn, TAIL = {}, false, "\t(...tail calls...)"
  for line in gmatch(trace, "[^\n]+") do
    if not find(line, "^\t%[copra%]") then
      local wanted = line ~= TAIL or #kept > 1 and not afterOwn
      kept[#kept + 1], afterOwn = wanted and string.gsub(line, "in local 'chunk'$", "in main chunk") or nil, false
    else
      afterOwn = true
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

function traceback(level)
  return withoutOwnFrames(debug.traceback("", level + 1))
end

-- The latest name that a script did not find in one of our tables, and what to say if that leads to an error.
local lackedName, lackedHint

function explainGaps(library, hint)
  setmetatable(library, { __index = function(_, name) lackedName, lackedHint = name, hint end })
end

explainGaps(env.os, "the sandbox has no os.%s (a game quits with cc.Director:getInstance():endToLua())")

-- What to do instead of the commonest calls that are missing.
local INSTEAD = {
  ccui = "Copra's Lua API has no ccui: use cc.MenuItemImage, cc.Label and cc.ProgressTimer",
}

-- Returns an error as text, with a hint if there is one.
function describe(problem, place)
  local meta = debug.getmetatable(problem)
  if type(problem) == "number" or (meta and rawget(meta, "__tostring")) then
    problem = tostring(problem)
  elseif type(problem) ~= "string" then
    problem = place .. "an error whose value is a " .. type(problem)
  end
  local rest = match(problem, "^%[copra%]:%d+: (.*)")
  problem = rest and place .. rest or problem
  local kind, name = match(string.sub(problem, -200), "a nil value %((%a+) '([%w_]+)'%)$")
  if INSTEAD[name] and kind ~= "local" and kind ~= "upvalue" then
    problem = problem .. ": " .. INSTEAD[name]
  elseif find(string.sub(problem, -50), "has no integer representation%)?$") then
    problem = problem .. ": Lua 5.4 drops no fraction by itself, so use math.floor"
  elseif kind == "method" then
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
  traceback = function(thread, message, level)
    if type(thread) ~= "thread" then
      thread, message, level = coroutine.running(), thread, message
    end
    if message ~= nil and type(message) ~= "string" then
      return message
    end
    local trace = thread == coroutine.running() and traceback((tointeger(level) or 1) + 1)
      or withoutOwnFrames(lastTraces[thread] or debug.traceback(thread, "", tointeger(level) or 0))
    return (message and message .. "\n" or "") .. trace
  end,
}
explainGaps(env.debug, "the sandbox has no debug.%s")

-- Refuses an argument of a function that is written in Lua, in the words of Call.java. The message gives the
-- value's type, unless there is something better to show.
function check(fits, value, expected, position, name, shown)
  if not fits then
    local meta = debug.getmetatable(value)
    local got = shown or type(value) == "table" and meta and rawget(meta, "__name") or type(value)
    local why = " '" .. name .. "' (" .. expected .. " expected, got " .. tostring(got) .. ")"
    if position == 0 then
      host.refuse("bad self for" .. why .. ": call it with a colon")
    end
    host.refuse("bad argument #" .. position .. " to" .. why)
  end
  return value
end

function checkType(value, expected, position, name)
  return check(type(value) == expected, value, expected, position, name)
end

-- Functions that only pass a call on, with the function that they call, so that timers are named after that.
forwarded = setmetatable({}, { __mode = "k" })

function nameOf(callback)
  local info = debug.getinfo(forwarded[callback] or callback, "S")
  return info.linedefined < 0 and "a built-in function" or info.short_src .. ":" .. info.linedefined
end
