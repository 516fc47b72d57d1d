-- Scripts' own classes.

local host, env = host, env

-- Has an object look in a class before it looks where it did so far.
local function extend(object, class)
  local meta = getmetatable(object)
  if recordOf(object) then
    extendObject(object, class)
    return object
  end
  return setmetatable(object, meta and { __index = firstOf({ class, meta.__index }) } or class)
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
