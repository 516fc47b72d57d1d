-- Packages, which are loaded by name, and components, which are packages that lend an object their methods.

local host, env, cc = host, env, env.cc

local packages = { loaded_packages = {} }
local known = packages.loaded_packages

local function packageNamed(name, position, caller)
  if not known[checkType(name, "string", position, caller)] then
    known[name] = env.require("packages." .. name .. ".init")
  end
  return known[name]
end

function packages.register(name, package)
  known[checkType(name, "string", 1, "cc.register")] = package
end

function packages.load(...)
  local found = {}
  for position = 1, math.max(1, select("#", ...)) do
    found[position] = packageNamed(select(position, ...) or nil, position, "cc.load")
  end
  return table.unpack(found)
end

function packages.bind(target, ...)
  checkType(target, "table", 1, "cc.bind")
  for position = 1, math.max(1, select("#", ...)) do
    local name = select(position, ...)
    local class = packageNamed(name, position + 1, "cc.bind")
    target.components_ = target.components_ or {}
    if not target.components_[name] then
      for _, needed in ipairs(class.depends or {}) do
        packages.bind(target, needed)
      end
      target.components_[name] = class:create()
      target.components_[name]:bind(target)
    end
  end
  return target
end

function packages.unbind(target, ...)
  local components = checkType(target, "table", 1, "cc.unbind").components_
  for _, name in ipairs(components and { ... } or {}) do
    local component = components[name] or host.refuse("cc.unbind: the object has no component '" .. tostring(name) .. "'")
    component:unbind(target)
    components[name] = nil
  end
  return target
end

function packages.setmethods(target, component, names)
  for _, name in ipairs(names) do
    local method = component[name]
    target[name] = function(_, ...) return method(component, ...) end
  end
end

function packages.unsetmethods(target, names)
  for _, name in ipairs(names) do
    target[name] = nil
  end
end

builtIn["cocos.framework.package_support"] = function()
  framework.export(cc, packages)
end
