-- The call stack and functions' environments, as Lua 5.1 shows them.
--
-- Scripts see only their own functions. Much of their library is written in Lua here where 5.1 has C, so each run of
-- frames that are not a script's counts as one level, which looks like a C function and gives nothing away.

local env, realGlobals = env, _G
local getinfo, getlocal, getupvalue = debug.getinfo, debug.getlocal, debug.getupvalue
local whole, numeric = lua51.whole, lua51.numeric

-- The functions that stand for whole chunks.
local chunks = setmetatable({}, { __mode = "k" })
lua51.chunks = chunks

local function isScript(info)
  return info.what ~= "C" and info.source ~= "=[copra]"
end

-- Finds a level of a thread. Returns Lua's own number for it as the caller would count, and whether it is a script's.
local function locate(thread, level)
  local isRunning = thread == coroutine.running()
  local real, wasScript = 0, true
  while level >= 0 do
    local info = getinfo(thread, real, "S")
    if not info then
      return nil
    end
    if wasScript or isScript(info) then
      level = level - 1
    end
    real, wasScript = real + 1, isScript(info)
    if level < 0 then
      return real - (isRunning and 2 or 1), wasScript
    end
  end
end

local function withThread(first, ...)
  if type(first) == "thread" then
    return first, ...
  end
  return coroutine.running(), first, ...
end

function env.debug.getinfo(...)
  local thread, subject = withThread(...)
  local info
  if type(subject) == "function" then
    info = getinfo(subject)
  else
    local level, ofScript = locate(thread, whole(numeric(subject, 1, "getinfo")))
    if not level then
      return nil
    end
    info = ofScript and getinfo(thread, level)
  end
  if not info or not isScript(info) then
    return { what = "C", source = "=[C]", short_src = "[C]", currentline = -1, linedefined = -1, lastlinedefined = -1,
      namewhat = "", nups = 0, func = info and subject or nil }
  elseif chunks[info.func] then
    info.what, info.linedefined, info.name, info.namewhat = "main", 0, nil, ""
  end
  return info
end

function env.debug.getlocal(...)
  local thread, level, index = withThread(...)
  level, index = whole(numeric(level, 1, "getlocal")), whole(numeric(index, 2, "getlocal"))
  local real, ofScript = locate(thread, level)
  if not real then
    host.refuse("bad argument #1 to 'getlocal' (level out of range)")
  elseif ofScript then
    local name, value = getlocal(thread, real, index)
    -- A slot with no name may still hold what one of Copra's functions left there.
    if name == "(temporary)" or not name then
      return nil
    end
    return name, value
  end
  -- Frameworks take a module's name from the first slot of the `require` that runs it. The chunk was given that name.
  local callee = index == 1 and locate(thread, level - 1)
  if callee and chunks[getinfo(thread, callee, "f").func] then
    return "(*temporary)", (select(2, getlocal(thread, callee, -1)))
  end
  return nil
end

-- Environments. A function's is its upvalue _ENV, which it shares with the function that made it until it is set.

-- Those of functions that use no global, and so have no such upvalue.
local unused = setmetatable({}, { __mode = "k" })

-- What new chunks get.
lua51.globals = env

local function findEnvironment(subject)
  for index = 1, math.huge do
    local name, value = getupvalue(subject, index)
    if name == "_ENV" or not name then
      return name and index, value
    end
  end
end

-- Returns the script's function that a function or a level stands for, or nil if it is none of a script's.
local function scriptFunction(subject, name)
  if type(subject) ~= "function" then
    local level, ofScript = locate(coroutine.running(), whole(numeric(subject, 1, name)))
    if not level then
      host.refuse("bad argument #1 to '" .. name .. "' (invalid level)")
    end
    subject = ofScript and getinfo(level, "f").func
  end
  if subject and isScript(getinfo(subject, "S")) and select(2, findEnvironment(subject)) ~= realGlobals then
    return subject
  end
end

function env.getfenv(subject)
  subject = scriptFunction(subject or 1, "getfenv")
  return subject and (select(2, findEnvironment(subject)) or unused[subject]) or lua51.globals
end

function env.setfenv(subject, globals)
  checkType(globals, "table", 2, "setfenv")
  if subject == 0 then
    lua51.globals = globals
    return
  end
  subject = scriptFunction(subject, "setfenv") or host.refuse("'setfenv' cannot change environment of given object")
  local index = findEnvironment(subject)
  if index then
    debug.upvaluejoin(subject, index, function() return globals end, 1)
  else
    unused[subject] = globals
  end
  return subject
end

env.debug.getfenv, env.debug.setfenv = env.getfenv, env.setfenv
