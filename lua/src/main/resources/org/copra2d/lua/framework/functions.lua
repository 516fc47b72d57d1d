-- The module of global functions, with the few that belong nowhere else.

local host, env, framework = host, env, framework

local functions = {}

function functions.checknumber(value, base)
  return env.tonumber(value, base) or 0
end

function functions.checkint(value)
  return framework.additions.math.round(value)
end

function functions.checkbool(value)
  return not not value
end

function functions.checktable(value)
  return type(value) == "table" and not recordOf(value) and value or {}
end

function functions.isset(container, key)
  return type(container) == "table" and container[key] ~= nil
end

-- The engine's own, which is on the stack whatever has been put round it since.
local require = env.require

-- Returns the name that the innermost `require` under way was given.
local function loadingModule()
  for level = 2, math.maxinteger do
    local frame = debug.getinfo(level, "f")
    if not frame or frame.func == require then
      return frame and select(2, debug.getlocal(level, 1))
    end
  end
end

-- Like `require`, but each leading dot goes up one level from the module that is being loaded, or from `from`.
function functions.import(name, from)
  local dots, rest = string.match(checkType(name, "string", 1, "import"), "^(%.*)(.*)")
  if dots == "" then
    return (env.require(name))
  end
  from = from or loadingModule() or host.refuse(
    "cannot import '" .. name .. "' while no module is loading: give this module's name as the second argument")
  local parts = {}
  for part in string.gmatch((string.gsub(checkType(from, "string", 2, "import"), "%.lua$", "")), "[^./]+") do
    parts[#parts + 1] = part
  end
  local kept = math.max(0, #parts - #dots)
  parts[kept + 1] = rest
  return (env.require(env.table.concat(parts, ".", 1, kept + 1)))
end

builtIn["cocos.cocos2d.functions"] = function()
  for _, globals in ipairs({ functions, framework.classes, framework.output }) do
    framework.export(env, globals)
  end
  for library, added in pairs(framework.additions) do
    framework.export(env[library], added)
  end
end
