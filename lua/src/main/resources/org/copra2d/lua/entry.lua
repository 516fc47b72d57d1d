-- The ways in for LuaScripts.java.

local env, loadfile, find, match = env, env.loadfile, string.find, string.match

local function runChunk(chunk, problem)
  return (chunk or rethrow(problem))()
end

-- Runs once every module is bound. A module whose games may bring their own framework replaces it.
function start()
  env.require("cocos.init")
end

function runFile(file)
  runChunk(loadfile(file))
end

function runText(code)
  return (runChunk(load(code, "=eval", "t", env)))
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
