-- The ways in for LuaScripts.java.

local host, env, find, match = host, env, string.find, string.match

local function runChunk(chunk, problem)
  return (chunk or rethrow(problem))()
end

-- Runs once every module is bound. `start` is in framework/modules.lua.
function ready()
  keepOriginals()
  start()
  -- The count starts afresh, so that a runaway is stopped at the same instruction each time.
  debug.sethook(debug.gethook())
end

function runFile(file)
  runChunk(loadScript(file))
end

function runSource(name, source)
  runChunk(compile(name, source))
end

-- Gives a callback's error to the game's handler, and tells whether there is one that took it.
function tellHandler(message)
  return (pcall(rawget(env, "__G__TRACKBACK__"), message))
end

function runText(code)
  return (runChunk(host.load(code, "=eval")))
end

function setGlobal(name, value)
  local owner = env
  for part in string.gmatch(name, "([^.]*)%.") do
    if rawget(owner, part) == nil then
      rawset(owner, part, {})
    end
    owner = rawget(owner, part)
    if type(owner) ~= "table" then
      rethrow("cannot set '" .. name .. "': '" .. part .. "' is a " .. type(owner))
    end
  end
  rawset(owner, match(name, "[^.]*$"), value)
end

function callGlobal(name, ...)
  local owner, value = nil, env
  for part in string.gmatch(name, "[^.:]+") do
    owner, value = value, type(value) == "table" and value[part] or nil
  end
  if type(value) ~= "function" then
    rethrow("cannot call '" .. name .. "': it is " .. (value == nil and "nil" or "a " .. type(value)))
  elseif find(name, ":", 1, true) then
    return value(owner, ...)
  end
  return value(...)
end
