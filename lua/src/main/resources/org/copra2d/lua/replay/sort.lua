-- `table.sort`. Lua's own takes the pivots of a long list from the clock, which changes the order of ties and the calls
-- of the comparison. So it gets short parts of a long list, which are then merged.

local library, type = env.table, type
local sort, guardedMove, move = library.sort, library.move, table.move

-- Lua sorts a list up to this long without the clock.
local LONGEST_FOR_LUA = 100

local function less(a, b)
  return a < b
end

local function mergeSort(list, low, high, before, spare)
  if high - low < LONGEST_FOR_LUA then
    local part = move(list, low, high, 1, {})
    sort(part, before)
    move(part, 1, high - low + 1, low, list)
    return
  end
  local middle = (low + high) // 2
  mergeSort(list, low, middle, before, spare)
  mergeSort(list, middle + 1, high, before, spare)
  -- Games sort again what is nearly in order.
  if not before(list[middle + 1], list[middle]) then
    return
  end
  move(list, low, middle, 1, spare)
  local left, lastLeft, right = 1, middle - low + 1, middle + 1
  for to = low, high do
    if right <= high and before(list[right], spare[left]) then
      list[to], right = list[right], right + 1
    else
      list[to], left = spare[left], left + 1
      if left > lastLeft then
        return
      end
    end
  end
end

function library.sort(list, before)
  local length = type(list) == "table" and (before == nil or type(before) == "function") and #list
  if not length or length <= LONGEST_FOR_LUA then
    return sort(list, before)
  end
  -- A copy is sorted, so that a comparison that fails loses no element.
  local copy = guardedMove(list, 1, length, 1, {})
  mergeSort(copy, 1, length, before or less, {})
  move(copy, 1, length, 1, list)
end
