-- How the framework's parts reach scripts.
--
-- Each part is a module in `builtIn`, under the name that cocos2d-x gives it, and changes nothing until it is required.
-- So a project can bring its own copy of any of them. The parts look up what they need in `env` when they are called,
-- since a project has another library, and a game may have replaced `print` or `pairs`.

local host, env = host, env

-- What the parts share. `isPlain` tells that they were loaded for a plain script, and not by a project.
framework = { isPlain = false }

-- Copies fields, past any guard against new globals, and returns the table that got them.
function framework.export(into, fields)
  for name, value in pairs(fields) do
    rawset(into, name, value)
  end
  return into
end

-- Raises an error for a mistake that cocos2d-x overlooks or, where scripts are forgiven, warns and returns.
function framework.overlook(mistake)
  if not host.forgives(mistake) then
    host.refuse(mistake)
  end
end

-- Lets a game set globals on purpose once it has forbidden those that are set by accident.
local exports = setmetatable({}, {
  __index = function(_, name) return rawget(env, name) end,
  __newindex = function(_, name, value) rawset(env, name, value) end,
})

local function forbidGlobals()
  env.cc.exports = exports
  setmetatable(env, {
    __newindex = function(_, name)
      name = tostring(name)
      host.refuse("new globals are forbidden: make '" .. name .. "' local, or set cc.exports." .. name)
    end,
  })
end

builtIn["cocos.framework.init"] = function()
  local cc, require = env.cc, env.require
  if not framework.isPlain and type(env.DEBUG) ~= "number" then
    rawset(env, "DEBUG", 0)
  end
  for name in string.gmatch("device display audio transition", "%S+") do
    rawset(env, name, (require("cocos.framework." .. name)))
  end
  for name in string.gmatch("Node Sprite Layer Menu", "%S+") do
    require("cocos.framework.extends." .. name .. "Ex")
  end
  require("cocos.framework.package_support")
  cc.register("event", (require("cocos.framework.components.event")))
  cc.exports, cc.disable_global = framework.isPlain and env or exports, forbidGlobals
  if env.CC_DISABLE_GLOBAL then
    forbidGlobals()
  end
end

-- Runs once every module is bound, and gives a plain script the whole framework. A project's start takes its place.
function start()
  local package = env.package
  framework.isPlain = true
  -- While these are preloaded, no file of the game's is taken for one of them.
  setmetatable(package.preload, { __index = builtIn })
  env.require("cocos.cocos2d.functions")
  env.require("cocos.cocosdenshion.AudioEngine")
  env.require("cocos.framework.init")
  setmetatable(package.preload, nil)
  framework.export(package.loaded, { ["cocos.init"] = true, Cocos2d = true, Cocos2dConstants = true })
  env.release_print = env.print
  function env.__G__TRACKBACK__(problem)
    return describe(problem, host.place()) .. "\n" .. traceback(2)
  end
end
