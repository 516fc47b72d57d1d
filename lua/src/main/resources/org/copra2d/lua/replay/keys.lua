-- An order of keys that is the same in every process. Lua's own follows addresses, and hashes that it seeds anew.
--
-- The order is: whole numbers from 1 up, other numbers, strings, false, true, and objects. Nothing about a table or a
-- function tells its age, so each gets a serial number when it is first used as a key, which KeyMarker.java lets us see.

local host, env = host, env
local type, next, rawset, sort, move = type, next, rawset, table.sort, table.move

-- What the files of this folder share.
replay = {}

-- Makes a weak table that keeps nothing of the scripts' alive, so that a sweep need not look into it.
function replay.weakTable(mode)
  return neverTrace(debug.setmetatable({}, { __mode = mode }))
end

local isObject = { table = true, ["function"] = true, thread = true }
replay.isObject = isObject

-- Serial numbers

local serials, lastSerial = replay.weakTable("k"), 0
serials[false], serials[true] = -1, 0

local function enrol(object)
  lastSerial = lastSerial + 1
  serials[object] = lastSerial
end

local LONGEST_KNOWN, mathType = 40, math.type
local room = 1 << 14

-- Indexing this gives the key back. It holds the first numbers and short strings that it meets, which then cost no call.
local seen = neverTrace(debug.setmetatable({}, {
  __index = function(known, key)
    local kind = type(key)
    if isObject[kind] then
      if not serials[key] then
        enrol(key)
      end
    elseif room > 0 and (kind == "string" and #key <= LONGEST_KNOWN or kind == "number" and mathType(key) == "integer") then
      known[key], room = key, room - 1
    end
    return key
  end,
}))

getmetatable("").__bnot = function(text)
  return text == "" and seen or error("attempt to perform bitwise operation on a string value", 2)
end

local function rawsetSeen(map, key, ...)
  return rawset(map, seen[key], ...)
end
env.rawset, _G.rawset = rawsetSeen, rawsetSeen

local load = env.load

function env.load(source, name, ...)
  if type(source) == "function" then
    source, name = readChunk(source), name or "=(load)"
  end
  local chunk, problem = load(source, name, ...)
  if not chunk then
    return nil, problem
  end
  local marked = host.markKeys(source)
  -- The marks take a local, which a chunk that is at Lua's limit cannot spare.
  return marked and load(marked, name or source, ...) or chunk
end
host.load = env.load

-- Enrols keys that no script was seen to store. Those in a table from Java are the engine's objects, which have an age.
local function enrolLate(objects)
  local ages = {}
  for _, object in ipairs(objects) do
    ages[object] = host.serialOf(object)
    if not ages[object] and #objects > 1 then
      host.warn("this table's order cannot replay, since the order in which it got its keys is not known")
    end
  end
  sort(objects, function(a, b) return (ages[a] or 0) < (ages[b] or 0) end)
  for _, object in ipairs(objects) do
    enrol(object)
  end
end

local function sortObjects(objects)
  local numbers, bySerial, unknown = {}, {}, {}
  for index = 1, #objects do
    local object = objects[index]
    local serial = serials[object]
    if serial then
      numbers[index], bySerial[serial] = serial, object
    else
      unknown[#unknown + 1] = object
    end
  end
  if unknown[1] then
    enrolLate(unknown)
    return sortObjects(objects)
  end
  sort(numbers)
  for index = 1, #numbers do
    objects[index] = bySerial[numbers[index]]
  end
end

-- Sorting

local INDICES, NUMBERS, STRINGS, OBJECTS = 1, 2, 3, 4

-- Returns a table's keys in a new list, in order.
local function sortedKeys(map)
  local groups, keys = {}, nil
  for key in next, map do
    local kind = type(key)
    local rank = kind == "string" and STRINGS or kind ~= "number" and OBJECTS
      or key >= 1 and key % 1 == 0 and INDICES or NUMBERS
    local group = groups[rank]
    if group then
      group[#group + 1] = key
    else
      groups[rank] = { key }
    end
  end
  for rank = INDICES, OBJECTS do
    local group = groups[rank]
    if group then
      local sortGroup = rank == OBJECTS and sortObjects or sort
      sortGroup(group)
      keys = keys and move(group, 1, #group, #keys + 1, keys) or group
    end
  end
  return keys or {}
end
replay.sortedKeys = sortedKeys

-- A table with more keys than this is large.
local FEW = 32
replay.FEW = FEW

-- The sorted keys of small tables, with the set of them as `has`, until the next collection. They are kept by the key
-- that Lua finds first, so that all the records of one shape share them.
local shapes = replay.weakTable("kv")

-- Like `sortedKeys`, for a table whose first key in Lua's order is known. A small table's list must not be changed.
function replay.sharedKeys(map, first)
  local keys = shapes[first]
  if keys then
    local has, count = keys.has, 0
    for key in next, map do
      -- A key that is not there spoils the count.
      count = count + (has[key] or FEW + 1)
    end
    if count == #keys then
      return keys
    end
  end
  keys = sortedKeys(map)
  if #keys <= FEW then
    local has = {}
    for place = 1, #keys do
      has[keys[place]] = 1
    end
    keys.has = has
    shapes[first] = keys
  end
  return keys
end
