-- `pairs`, in the order of keys.lua. It passes over keys that are removed before their turn, and goes on into elements
-- that are added to a list, as Lua's own does.
--
-- Only a large table that is not a list gets an index, which next.lua explains. The others take no memory for long.

local env, sharedKeys, checkWeak, orderedNext = env, replay.sharedKeys, replay.checkWeak, replay.next
local indexes, startWalk, endWalk, FEW = replay.indexes, replay.startWalk, replay.endWalk, replay.FEW
local type, next, pairs, rawget, getmetatable, mathType = type, next, pairs, rawget, debug.getmetatable, math.type

-- Stands for the last key of a walk that is over, since no script has it.
local finished = {}

-- Returns an iterator over the keys of a list after a place. At their end it tells `finish`, which may return more.
local function walk(map, keys, at, last, finish)
  local given
  return function(asked, after)
    -- Lua's own iterator is `next`, so a script may use it again, go on from any key, or ask about another table.
    if after ~= given or asked ~= map then
      return orderedNext(asked, after)
    end
    repeat
      for place = at + 1, last do
        local key = keys[place]
        local value = rawget(map, key)
        if value ~= nil then
          at, given = place, key
          return key, value
        end
      end
      keys, finish = finish and finish(), nil
      at, last = 0, keys and #keys or 0
    until last == 0
    given = finished
  end
end

local function walkIndex(map, index)
  local isStale = index.isStale
  return walk(map, index.keys, index.head - 1, index.count, function()
    local isWhole = endWalk(map) == index or not isStale
    return not isWhole and replay.sortedKeys(replay.keysBeyond(map, index) or {})
  end)
end

local function walkMap(map, first)
  local index = indexes[map]
  if index then
    return walkIndex(map, startWalk(map, index))
  end
  local keys = sharedKeys(map, first)
  if #keys > FEW then
    return walkIndex(map, replay.setIndex(map, keys))
  end
  return walk(map, keys, 0, #keys)
end

local function nothing() end

local function isIndexUpTo(length, key)
  return mathType(key) == "integer" and key >= 1 and key <= length
end

-- Returns an iterator over what a table has besides its elements up to `length`.
local function walkRest(list, length)
  local count = 0
  for key in next, list do
    count = count + 1
    -- Most lists have their keys in order, which spares them the call.
    if (key ~= count or key > length) and not isIndexUpTo(length, key) then
      local step, given = walkMap(list, (next(list))), nil
      return function()
        for other, value in step, list, given do
          if not isIndexUpTo(length, other) then
            given = other
            return other, value
          end
        end
      end
    end
  end
  return nothing
end

-- Returns an iterator that counts up from 1 for as long as it finds elements, and then takes the rest.
local function walkList(list)
  local given, rest
  return function(asked, after)
    if after ~= given or asked ~= list then
      return orderedNext(asked, after)
    elseif not rest then
      local key = (after or 0) + 1
      local value = list[key]
      if value ~= nil then
        given = key
        return key, value
      end
      rest = walkRest(list, key - 1)
    end
    local key, value = rest()
    if key == nil then
      given = finished
    else
      given = key
    end
    return key, value
  end
end

-- Takes the place of the one in library.lua.
function entries(map)
  if not getmetatable(map) and map[1] ~= nil then
    return walkList(map), map, nil
  end
  local first = next(map)
  return first == nil and orderedNext or walkMap(map, first), map, nil
end

local entries = entries

local function orderedPairs(map)
  local meta = getmetatable(map)
  if type(map) ~= "table" or meta and rawget(meta, "__pairs") ~= nil then
    return pairs(map)
  elseif meta and not indexes[map] then
    checkWeak(map, meta)
  end
  return entries(map)
end
env.pairs, _G.pairs = orderedPairs, orderedPairs
