-- Answers Engine.java's questions about what scripts are given. "No" is nil.

local env, questions = env, {}
rawset(env, "copraCheck", questions)

local methods, modules = {}, {}

-- Notes the names of all functions that scripts could come by. Upvalues hold the metatables of such things as files.
local function findMethods()
  local seen, waiting = { [_G] = true, [host] = true, [questions] = true }, {}
  local function visit(value)
    if (type(value) == "table" or type(value) == "function") and not seen[value] then
      seen[value], waiting[#waiting + 1] = true, value
    end
  end
  visit(env)
  visit(engineClasses)
  while #waiting > 0 do
    local value = table.remove(waiting)
    if type(value) == "function" then
      for index = 1, debug.getinfo(value, "u").nups do
        visit((select(2, debug.getupvalue(value, index))))
      end
    else
      visit(debug.getmetatable(value))
      for key, field in next, value do
        methods[key] = methods[key] or type(field) == "function" or nil
        visit(field)
      end
    end
  end
end

-- Loads all of Copra's own modules, and never one of the project's, though it has the same name.
function questions.loadFramework()
  local loaded = env.package.loaded
  function env.require(name)
    if loaded[name] == nil and builtIn[name] then
      loaded[name] = true
      loaded[name] = builtIn[name](name) or loaded[name]
    end
    return loaded[name]
  end
  env.print = function() end
  env.require("cocos.init")
  for name in env.sortedPairs(builtIn) do
    env.require(name)
  end
  for name in pairs(loaded) do
    modules[name] = true
  end
  findMethods()
end

function questions.compile(source)
  local loaded, chunk, problem = pcall(env.load, source, "=")
  return not loaded and chunk or problem
end

local function follow(path)
  local value = env
  for _, name in ipairs(path) do
    if type(value) ~= "table" then
      return nil
    end
    value = value[name]
  end
  return value
end

local function valueOf(path)
  local found, value = pcall(follow, path)
  if found then
    return value
  end
end

function questions.has(path)
  return valueOf(path) ~= nil or nil
end

function questions.isNamespace(path)
  local value = valueOf(path)
  return env.type(value) == "table" and value ~= env and next(value) ~= nil or nil
end

function questions.parentOf(name)
  return engineClasses[parentOf[engineClasses[name] or false] or false]
end

function questions.hasMethod(name)
  return methods[name]
end

local function dotted(module)
  local name = string.gsub(string.gsub(module, "%.luac?$", ""), "[/\\]", ".")
  return string.match(name, "^src%.(.+)") or name
end

function questions.hasModule(name)
  return modules[dotted(name)]
end

function questions.whyUnsupported(name)
  -- A bundled framework gives its wrappers of the bridges these names.
  return unsupported[name] or (name == "luaj" or name == "luaoc") and unsupportedModules[name] or nil
end

function questions.whyUnsupportedModule(name)
  return unsupportedModules[dotted(name)]
end
