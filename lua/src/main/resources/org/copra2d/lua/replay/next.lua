-- `next`, in the order of keys.lua, at a constant cost for each call on average.
--
-- A table gets an index of its keys. A walk that starts looks for new keys, and sorts them in. But a script may ask a
-- large table for its first key over and over, as when it empties a set. So unless the last walk came to the end, such
-- a table's index is left *stale*, and new keys are added behind the others when a walk gets there.

local host, env, checkWeak = host, env, replay.checkWeak
local sortedKeys, sharedKeys, FEW = replay.sortedKeys, replay.sharedKeys, replay.FEW
local type, next, rawget, getmetatable, setmetatable = type, next, rawget, debug.getmetatable, debug.setmetatable

local STEPS_PER_KEY = 10
local WEAK_KEYS, WEAK_VALUES = { __mode = "k" }, { __mode = "v" }

-- By table, its index, which is replaced when it gets other keys:
--   keys, count, place  the keys in order, held weakly so that those which the table has lost can be collected
--   head                the place before which all keys have been removed
--   isStale, hasEnded   whether the latest walk began without looking for new keys, and whether it came to the end
--   resume              by a key that the index before this one had, where a walk that is at it goes on
local indexes = replay.weakTable("k")
replay.indexes = indexes

local function setIndex(map, keys)
  local place, count, old = setmetatable({}, WEAK_KEYS), #keys, indexes[map]
  for at = 1, count do
    place[keys[at]] = at
  end
  local resume, last = old and setmetatable({}, WEAK_KEYS) or place, 0
  for at = old and old.head or 1, old and old.count or 0 do
    local key = old.keys[at]
    if place[key] then
      last = place[key]
    elseif key ~= nil then
      resume[key] = last
    end
  end
  local index = { keys = setmetatable(keys, WEAK_VALUES), count = count, place = place, head = 1, resume = resume }
  indexes[map] = index
  return index
end
replay.setIndex = setIndex

-- Returns the set of a table's keys that an index lacks, or nil if there are none.
local function keysBeyond(map, index)
  local place, head, found = index.place, index.head, nil
  for key in next, map do
    if (place[key] or 0) < head then
      found = found or {}
      found[key] = true
    end
  end
  return found
end
replay.keysBeyond = keysBeyond

local function sortIn(map, index)
  return keysBeyond(map, index) and setIndex(map, sortedKeys(map)) or index
end

local function addBehind(map, index)
  local added = keysBeyond(map, index)
  if not added then
    return index
  end
  local keys = {}
  for at = index.head, index.count do
    local key = index.keys[at]
    if rawget(map, key) ~= nil then
      keys[#keys + 1] = key
    end
  end
  added = sortedKeys(added)
  return setIndex(map, table.move(added, 1, #added, #keys + 1, keys))
end

-- The hook slows every instruction, so a large table is paid for beforehand, as is the count that the hook loses.
local function update(how, map, index)
  if index.count <= FEW then
    return how(map, index)
  end
  host.charge(host.TICK + index.count * STEPS_PER_KEY)
  return withoutHook(how, map, index)
end

local function passRemoved(map, index)
  while index.head <= index.count and rawget(map, index.keys[index.head]) == nil do
    index.head = index.head + 1
  end
end

-- Returns the index for a walk that starts, whose head is the first key.
local function startWalk(map, index)
  passRemoved(map, index)
  local isStale = index.count > FEW and not index.hasEnded and index.head <= index.count
  if not isStale then
    checkWeak(map, getmetatable(map))
    index = update(sortIn, map, index)
  end
  index.isStale, index.hasEnded = isStale, false
  return index
end
replay.startWalk = startWalk

-- Notes that a walk has come to the end of a table's index, and returns the index that has all its keys.
local function endWalk(map)
  local index = indexes[map]
  if index.isStale then
    index = update(addBehind, map, index)
  end
  index.isStale, index.hasEnded = false, true
  return index
end
replay.endWalk = endWalk

-- Returns a table's index, and the place after which a walk goes on from a key that has none of its own.
local function locate(map, index, key)
  index = index or setIndex(map, sortedKeys(map))
  if key ~= nil and not index.place[key] and rawget(map, key) ~= nil then
    index = update(addBehind, map, index)
  end
  local at = index.place[key] or index.resume[key]
  if at then
    return index, at
  end
  -- This is the start, or else the key was removed from before the head.
  index = startWalk(map, index)
  return index, index.head - 1
end

-- Returns the first key of a table with no index. Asking whether a list or a small table is empty makes none.
local function firstKey(map, first)
  if rawget(map, 1) ~= nil then
    return 1
  end
  local keys = sharedKeys(map, first)
  if #keys > FEW then
    setIndex(map, keys)
  end
  return keys[1]
end

local function orderedNext(map, key)
  local index = indexes[map]
  local at = index and index.place[key]
  if not index then
    local first = next(map)
    if first == nil then
      return nil
    elseif key == nil then
      first = firstKey(map, first)
      return first, rawget(map, first)
    end
  end
  if not at then
    index, at = locate(map, index, key)
  end
  while at < index.count do
    at = at + 1
    local found = index.keys[at]
    local value = rawget(map, found)
    if value ~= nil then
      return found, value
    end
  end
  if endWalk(map) ~= index then
    return orderedNext(map, key)
  end
  return nil
end
env.next, replay.next = orderedNext, orderedNext
