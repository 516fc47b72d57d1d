-- The engine's objects as frameworks see them: their classes, and the tables that hold their fields.

local host, env = host, env
local getmetatable, type, rawget = debug.getmetatable, type, rawget

-- Returns the hidden metatable of one of the engine's objects, or nil.
function recordOf(value)
  local meta = type(value) == "table" and getmetatable(value)
  return meta and rawget(meta, 1) == value and engineClasses[rawget(meta, "__metatable")] and meta or nil
end

local recordOf = recordOf

-- Tells whether a value is an object of an engine class, or of one that inherits from it.
function inherits(value, class)
  local record = recordOf(value)
  local ancestor = record and record.__metatable
  while ancestor and ancestor ~= class do
    ancestor = parentOf[ancestor]
  end
  return class ~= nil and ancestor == class
end

-- Returns an __index that looks in each of the tables in turn.
function firstOf(tables)
  return #tables == 1 and tables[1] or function(_, key)
    for index = 1, #tables do
      local value = tables[index][key]
      if value ~= nil then
        return value
      end
    end
  end
end

-- An object keeps its fields itself until a script asks for its peer, which is the table that tolua keeps them in.
-- From then on the record's `peer` has them, and `behind` is where the object looked before.
local function setPeer(object, record, peer)
  record.behind = record.behind or record.__index
  record.peer, record.__newindex = peer, peer
  local behind = record.behind
  record.__index = peer and function(_, key)
    local value = peer[key]
    if value == nil then
      return behind[key]
    end
    return value
  end or behind
  for key in next, object do
    object[key] = nil
  end
end

-- Has one of the engine's objects look in a script's class, before it looks in those that it has so far.
function extendObject(object, class)
  local record = recordOf(object)
  local index = setmetatable({}, { __index = firstOf({ class, record.behind or record.__index }) })
  if record.behind then
    record.behind = index
    setPeer(object, record, record.peer)
  else
    record.__index = index
  end
end

local tolua = {}
env.tolua = tolua
explainGaps(tolua, "Copra's Lua API has no tolua.%s")

function tolua.isnull(object)
  return not engineClasses[object] and host.isNull(object)
end

function tolua.type(value)
  local record = recordOf(value)
  return record and record.__name or type(value) == "table" and engineClasses[value] or type(value)
end

function tolua.iskindof(object, name)
  return inherits(object, engineClasses[name]) or engineClasses[object] == name
end

-- An object always has the class that it was made with, so there is nothing to change.
function tolua.cast(object)
  return object
end

function tolua.getpeer(object)
  local record = recordOf(object)
  if record and not record.peer and next(object) ~= nil then
    local peer = {}
    for key, value in entries(object) do
      peer[key] = value
    end
    setPeer(object, record, peer)
  end
  return record and record.peer
end

function tolua.setpeer(object, peer)
  local record = check(recordOf(object), object, "cc.Ref", 1, "tolua.setpeer") and recordOf(object)
  setPeer(object, record, peer ~= nil and checkType(peer, "table", 2, "tolua.setpeer") or nil)
end

-- Returns the engine's own function, though a framework may have put another in its place.
function tolua.getcfunction(object, name)
  local record = recordOf(object)
  local class = record and record.__metatable or object
  while class do
    local found = originals[class] and originals[class][name]
    if found then
      return found
    end
    class = parentOf[class]
  end
end

originals = {}

-- Notes each class's functions, once all modules have declared theirs.
function keepOriginals()
  for class in next, parentOf do
    local kept = originals[class] or {}
    for name, value in next, class do
      kept[name] = kept[name] or value
    end
    originals[class] = kept
  end
end
