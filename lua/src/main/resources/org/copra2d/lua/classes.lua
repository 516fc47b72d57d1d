-- Scripts' own classes, and the classes of the engine's objects.

local host, env = host, env

-- Returns the hidden metatable of one of the engine's objects, or nil.
function recordOf(value)
  return host.serialOf(value) and debug.getmetatable(value)
end

function inherits(value, class)
  local record = recordOf(value)
  if not record then
    return false
  end
  local ancestor = engineClasses[record.__name]
  while ancestor and ancestor ~= class do
    ancestor = (getmetatable(ancestor) or {}).__index
  end
  return ancestor ~= nil
end

local function firstOf(tables)
  return #tables == 1 and tables[1] or function(_, key)
    for index = 1, #tables do
      local value = tables[index][key]
      if value ~= nil then
        return value
      end
    end
  end
end

-- Has an object look in a class before it looks where it did so far.
local function extend(object, class)
  local record = recordOf(object)
  local meta = record or getmetatable(object)
  if not meta then
    return setmetatable(object, class)
  end
  local before = meta.__index
  local index = before == class.super and class or setmetatable({}, { __index = firstOf({ class, before }) })
  if record then
    record.__index = index
    return object
  end
  return setmetatable(object, { __index = index })
end

function env.class(name, ...)
  local class, supers = { __cname = checkType(name, "string", 1, "class") }, {}
  class.__index = class
  for position = 1, select("#", ...) do
    local super = select(position, ...)
    if type(super) == "function" then
      class.__create = super
    elseif super ~= nil then
      supers[#supers + 1] = check(type(super) == "table", super, "class or function", position + 1, "class")
      if engineClasses[super] and super.create then
        class.__create = function() return super:create() end
      end
    end
  end
  class.super = supers[1]
  if class.super then
    setmetatable(class, { __index = firstOf(supers) })
  end
  class.ctor = class.ctor or function() end

  function class.new(...)
    local object = {}
    if class.__create then
      object = class.__create(...)
      if type(object) ~= "table" then
        host.refuse("the function that creates a " .. name .. " returned " .. type(object) .. ", not an object")
      end
    end
    extend(object, class).class = class
    object:ctor(...)
    return object
  end

  function class.create(_, ...)
    return class.new(...)
  end

  return class
end

function env.handler(object, method)
  checkType(method, "function", 2, "handler")
  local function bound(...)
    return method(object, ...)
  end
  forwarded[bound] = method
  return bound
end

env.tolua = {
  isnull = function(object) return host.isNull(object) end,
  cast = function(object) return object end,
  type = function(object)
    local record = recordOf(object)
    return record and record.__name or type(object)
  end,
}
explainGaps(env.tolua, "Copra's Lua API has no tolua.%s")
