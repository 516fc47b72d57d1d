-- Scripts' own classes.

local host, env, framework = host, env, framework
local type, rawget, getmetatable, recordOf = type, rawget, debug.getmetatable, recordOf

local classes = {}
framework.classes = classes

-- Returns a table that has what an __index gives an object.
local function asTable(index, object)
  return type(index) == "function" and setmetatable({}, { __index = function(_, key) return index(object, key) end }) or index
end

-- Has an object look in a class before it looks where it did so far. A table with no metatable gets `meta`.
local function extend(object, class, meta)
  if recordOf(object) then
    extendObject(object, class)
    return object
  end
  local former = getmetatable(object)
  if former then
    meta = framework.export({}, former)
    meta.__index = firstOf({ class, asTable(rawget(former, "__index"), object) })
  end
  return setmetatable(object, meta)
end

function classes.setmetatableindex(object, index)
  checkType(object, "table", 1, "setmetatableindex")
  extend(object, checkType(asTable(index, object), "table", 2, "setmetatableindex"), { __index = index })
end

-- Notes a class's bases in its fields. Returns the tables that it inherits from, and the engine's class if one is a base.
local function adopt(class, ...)
  local bases, makers = {}, {}
  for position = 1, select("#", ...) do
    local base = select(position, ...)
    local kind = type(base)
    if kind == "table" and not base[".isclass"] then
      bases[#bases + 1] = base
    elseif kind == "table" or kind == "function" then
      check(not makers[kind], base, "a script's class", position + 1, "class", "a second base that makes the object")
      makers[kind] = base
    elseif base ~= nil then
      framework.overlook("bad argument #" .. position + 1 .. " to 'class' (class or function expected, got " .. kind .. ")")
    end
  end
  local native = makers.table
  class.__create = makers["function"] or native and function() return native:create() end
  class.super, class.__supers = bases[1], bases[1] and bases
  return table.move(bases, 1, #bases, 1, {}), native
end

function classes.class(name, ...)
  if type(name) ~= "string" then
    framework.overlook("bad argument #1 to 'class' (string expected, got " .. type(name) .. ")")
  end
  local class = { __cname = name }
  local inherited, native = adopt(class, ...)
  -- A project's code tests `super` to learn whether there is a constructor to call, so it must not find the engine's class.
  if native and framework.isPlain then
    class.super, class[".isclass"], inherited[#inherited + 1] = class.super or native, false, native
  end
  class.__index = class
  setmetatable(class, { __index = inherited[1] and firstOf(inherited) })
  if not class.ctor then
    class.ctor = function() end
  end

  function class.new(...)
    local object = {}
    if class.__create then
      object = class.__create(...)
      if type(object) ~= "table" then
        host.refuse("the function that creates a " .. tostring(name) .. " returned " .. type(object) .. ", not an object")
      end
    end
    extend(object, class, class).class = class
    object:ctor(...)
    return object
  end

  function class.create(_, ...)
    return class.new(...)
  end

  return class
end

local function descends(class, name)
  if type(class) ~= "table" then
    return false
  elseif rawget(class, "__cname") == name then
    return true
  end
  for _, base in ipairs(rawget(class, "__supers") or { rawget(class, "super") }) do
    if descends(base, name) then
      return true
    end
  end
  return false
end

function classes.iskindof(object, name)
  if type(object) ~= "table" or name == nil then
    return false
  end
  local record = recordOf(object)
  if record and inherits(object, engineClasses[name]) or descends(object.class, name) then
    return true
  end
  local meta = getmetatable(record and record.peer or object)
  return descends(meta, name) or descends(meta and rawget(meta, "__index"), name)
end

function classes.handler(object, method)
  if type(method) ~= "function" then
    framework.overlook("bad argument #2 to 'handler' (function expected, got " .. type(method) .. ")")
  end
  local function bound(...)
    return method(object, ...)
  end
  forwarded[bound] = type(method) == "function" and method or nil
  return bound
end

local function copy(value, copies)
  if type(value) ~= "table" or engineClasses[value] or recordOf(value) then
    return value
  elseif not copies[value] then
    local twin = {}
    copies[value] = twin
    for key, field in entries(value) do
      rawset(twin, copy(key, copies), copy(field, copies))
    end
    setmetatable(twin, getmetatable(value))
  end
  return copies[value]
end

function classes.clone(value)
  return copy(value, {})
end
