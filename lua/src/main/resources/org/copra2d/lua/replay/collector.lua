-- What scripts can see of the collector, which runs at other moments in each process. The heap's size and the calls of
-- finalizers are recorded. A weak table's losses cannot be, so the script's line is named where they may matter.

local host, env, isObject = host, env, replay.isObject
local type, next, rawget, find = type, next, rawget, string.find

local collect = env.collectgarbage

function env.collectgarbage(option)
  local result = collect(option)
  if option == "count" then
    return host.recordedMemory(math.floor(result * 1024)) / 1024
  elseif option == "step" then
    return host.recordedStep(result and 1 or 0) == 1
  end
  return result
end

-- Finalizers. A replay keeps each object that has one, until the recording says that its turn has come.

local numbers, lastNumber = replay.weakTable("k"), 0
local waiting = host.isReplaying() and {}

function noteFinalizer(object)
  if not numbers[object] then
    lastNumber = lastNumber + 1
    numbers[object] = lastNumber
    if waiting then
      waiting[lastNumber] = object
    end
  end
end

local nextFound = nextToFinalize

function nextToFinalize()
  if lastNumber == 0 then
    return nil
  end
  local object
  if waiting then
    -- What a replay's collector finds has had its turn.
    repeat until not nextFound()
    local number = host.recordedFinalized(0)
    object, waiting[number] = waiting[number], nil
  else
    object = nextFound()
    host.recordedFinalized(numbers[object] or 0)
  end
  if object then
    numbers[object] = nil
  end
  return object
end

-- Weak tables

-- Looking up a weak key tells nothing, since the script has the key. Most weak values are in a cache that changes
-- nothing either, so their line is named only if a replay diverges.
function noteWeakTable(mode)
  local place = waiting and type(mode) == "string" and find(mode, "v") and host.place() or ""
  if place ~= "" then
    host.suspect(place .. "a table with weak values loses them whenever the collector runs")
  end
end

-- By weak table, a weak list of what it held weakly when it was last walked, with their `count`.
local held, WEAK_VALUES = replay.weakTable("k"), { __mode = "v" }

local function listWeak(map, mode)
  local list, count, hasKeys, hasValues = debug.setmetatable({}, WEAK_VALUES), 0, find(mode, "k"), find(mode, "v")
  for key, value in next, map do
    if hasKeys and isObject[type(key)] then
      count, list[count + 1] = count + 1, key
    end
    if hasValues and isObject[type(value)] then
      count, list[count + 1] = count + 1, value
    end
  end
  list.count = count
  return list
end

-- Is told of each walk. It warns once the collector has taken something that the last one met.
function replay.checkWeak(map, meta)
  local mode = meta and rawget(meta, "__mode")
  if type(mode) ~= "string" then
    return
  end
  local before = held[map]
  for index = 1, before and before.count or 0 do
    if not before[index] then
      host.warn("walking this weak table cannot replay, since the collector removes its entries at no fixed moment")
      break
    end
  end
  held[map] = listWeak(map, mode)
end
