-- Lua 5.1's table library, over the guarded functions of the sandbox.

local env, library = env, env.table
local printable, whole, numeric = lua51.printable, lua51.whole, lua51.numeric
local type, select, next, rawget, ipairs, getmetatable = type, select, next, rawget, ipairs, debug.getmetatable
local insert, remove, move, concat, unpack = library.insert, library.remove, library.move, library.concat, table.unpack

function library.getn(list)
  return rawlen(checkType(list, "table", 1, "getn"))
end

-- A table has had no length to set since Lua 5.0.
function library.setn(list)
  checkType(list, "table", 1, "setn")
end

function library.maxn(list)
  local largest = 0
  for key in next, checkType(list, "table", 1, "maxn") do
    if type(key) == "number" and key > largest then
      largest = key
    end
  end
  return largest
end

function library.foreach(map, visit)
  for key, value in entries(checkType(map, "table", 1, "foreach")) do
    local result = visit(key, value)
    if result ~= nil then
      return result
    end
  end
end

function library.foreachi(list, visit)
  for index = 1, #checkType(list, "table", 1, "foreachi") do
    local result = visit(index, list[index])
    if result ~= nil then
      return result
    end
  end
end

function library.insert(list, ...)
  if select("#", ...) ~= 2 or type(list) ~= "table" then
    return table.insert(list, ...)
  end
  local place, value = ...
  place = whole(numeric(place, 2, "insert"))
  if place >= 1 and place <= #list then
    return insert(list, place, value)
  elseif place < 1 then
    move(list, place, #list, place + 1)
  end
  list[place] = value
end

function library.remove(list, place)
  local length = #checkType(list, "table", 1, "remove")
  place = place == nil and length or whole(numeric(place, 2, "remove"))
  if place >= 1 and place <= length then
    return remove(list, place < length and place or nil)
  end
end

function library.concat(list, separator, first, last)
  checkType(list, "table", 1, "concat")
  first = first == nil and 1 or whole(numeric(first, 3, "concat"))
  last = last == nil and #list or whole(numeric(last, 4, "concat"))
  local parts = {}
  for index = first, last do
    local part = list[index]
    if part == nil then
      break
    end
    parts[index] = type(part) == "number" and printable(part) or part
  end
  return concat(parts, printable(separator), first, last)
end

function env.unpack(list, first, last)
  return unpack(checkType(list, "table", 1, "unpack"), whole(first), whole(last))
end

function env.select(index, ...)
  return select(index == "#" and index or whole(index), ...)
end

local function nextElement(list, index)
  local value = rawget(list, index + 1)
  if value ~= nil then
    return index + 1, value
  end
end

-- Lua 5.1 does not ask __index for elements, which with a default value would never end.
function env.ipairs(list)
  if type(list) == "table" and not getmetatable(list) then
    return ipairs(list)
  end
  return nextElement, checkType(list, "table", 1, "ipairs"), 0
end

-- Sorting is a quicksort round the median of three, as in 5.1, so that ties end in the same order. Its scans stop at
-- the ends of their range, so a comparison such as <= cannot make it fail.

local function orderEnds(list, low, middle, high, before)
  if before(list[high], list[low]) then
    list[low], list[high] = list[high], list[low]
  end
  if middle == low then
    return
  elseif before(list[middle], list[low]) then
    list[low], list[middle] = list[middle], list[low]
  elseif before(list[high], list[middle]) then
    list[high], list[middle] = list[middle], list[high]
  end
end

-- Returns where the middle element ends up, with none that is greater before it.
local function partition(list, low, middle, high, before)
  local pivot, up, down = list[middle], low, high - 1
  list[middle], list[down] = list[down], pivot
  while true do
    repeat up = up + 1 until up == high - 1 or not before(list[up], pivot)
    repeat down = down - 1 until down <= low or not before(pivot, list[down])
    if down < up then
      list[high - 1], list[up] = list[up], list[high - 1]
      return up
    end
    list[up], list[down] = list[down], list[up]
  end
end

local function sortRange(list, low, high, before)
  while low < high do
    local middle = (low + high) // 2
    orderEnds(list, low, middle, high, before)
    if high - low < 3 then
      return
    end
    local split = partition(list, low, middle, high, before)
    if split - low < high - split then
      sortRange(list, low, split - 1, before)
      low = split + 1
    else
      sortRange(list, split + 1, high, before)
      high = split - 1
    end
  end
end

local function less(a, b)
  return a < b
end

function library.sort(list, before)
  checkType(list, "table", 1, "sort")
  sortRange(list, 1, #list, before == nil and less or checkType(before, "function", 2, "sort"))
end
