-- The rest of Lua 5.1's basic library: modules, userdata and errors.

local host, env, package = host, env, env.package
local type, rawget, getmetatable, recordOf = type, rawget, debug.getmetatable, recordOf

env._VERSION = "Lua 5.1"
package.loaded.debug = env.debug
package.config = "/\n;\n?\n!\n-"
env.debug.getmetatable, env.debug.setmetatable = env.getmetatable, env.setmetatable

local collectgarbage = env.collectgarbage

function env.gcinfo()
  return math.floor(collectgarbage("count"))
end

function env.coroutine.running()
  local thread, isMain = coroutine.running()
  return not isMain and thread or nil
end

-- A game's own handler prints what it is given, so that must have the script's line and any hint already.
local xpcall = env.xpcall
function env.xpcall(body, handler, ...)
  local first
  return xpcall(body, function(problem)
    problem = type(problem) == "string" and describe(problem, host.place()) or problem
    if handler == nil then
      return problem
    elseif first then
      -- Lua 5.4 gives a handler its own errors, until the stack overflows and the cause is lost.
      return first .. "\nThe error handler failed too: " .. tostring(problem)
    end
    first = type(problem) == "string" and problem or "an error whose value is a " .. type(problem)
    return handler(problem)
  end, ...)
end

-- Userdata, which are tables here

local proxies = setmetatable({}, { __mode = "k" })

function env.type(value)
  local kind = type(value)
  if kind == "table" and (proxies[value] or getmetatable(value) and recordOf(value)) then
    return "userdata"
  end
  return kind
end

function env.newproxy(model)
  local proxy = {}
  proxies[proxy] = true
  if model then
    local meta = model == true and {} or getmetatable(check(proxies[model], model, "boolean or proxy", 1, "newproxy"))
    -- Lua 5.4 finalizes only what had a __gc when it got its metatable, and a proxy's is always set afterwards.
    local finalizer = meta and rawget(meta, "__gc")
    if meta then
      rawset(meta, "__gc", finalizer or false)
      setmetatable(proxy, meta)
      rawset(meta, "__gc", finalizer)
    end
  end
  return proxy
end

-- Modules

local loaded, setfenv = package.loaded, env.setfenv

local function globalTable(name)
  local found = env
  for part in string.gmatch(name, "[^.]+") do
    if rawget(found, part) == nil then
      rawset(found, part, {})
    end
    found = rawget(found, part)
    if type(found) ~= "table" then
      host.refuse("name conflict for module '" .. name .. "'")
    end
  end
  return found
end

function env.module(name, ...)
  checkType(name, "string", 1, "module")
  local module = type(loaded[name]) == "table" and loaded[name] or globalTable(name)
  loaded[name] = module
  if rawget(module, "_NAME") == nil then
    module._M, module._NAME, module._PACKAGE = module, name, string.match(name, "^.*%.") or ""
  end
  setfenv(1, module)
  for _, option in ipairs({ ... }) do
    -- `module(...)` also passes on the file's name, which Lua 5.4 gives a chunk after the module's.
    if type(option) == "function" then
      option(module)
    end
  end
end

function package.seeall(module)
  local meta = _G.getmetatable(checkType(module, "table", 1, "seeall")) or {}
  meta.__index = env
  setmetatable(module, meta)
end
