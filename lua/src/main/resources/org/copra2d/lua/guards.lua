-- C functions that can run long or build much. Each guard leaves wrong arguments for the function itself to refuse.

local host, env = host, env
local type, select, rawget, tonumber, tointeger, getinfo = type, select, rawget, tonumber, math.tointeger, debug.getinfo
local charge, checkLength = host.charge, host.checkLength
local gmatch, gsub = string.gmatch, string.gsub
local rep, format = string.rep, string.format

local SMALL, LARGE = 4096, 1 << 18

local function isText(value)
  return type(value) == "string" or type(value) == "number"
end

local function lengthOf(value)
  return type(value) == "string" and #value or 32
end

local function whole(value, otherwise)
  return value == nil and otherwise or tointeger(tonumber(value)) or 0
end

function env.string.gsub(text, pattern, replacement, most)
  local kind, length = type(replacement), lengthOf(text)
  if kind == "table" or kind == "function" then
    return gsub(text, pattern, function(...)
      local value
      if kind == "table" then
        value = replacement[(...)]
      else
        value = replacement(...)
      end
      length = length + lengthOf(value)
      if length > SMALL and value then
        checkLength("gsub", length)
      end
      return value
    end, most)
  elseif kind == "string" and length * 1.0 * #replacement > LARGE then
    -- Matches do not overlap, so each %1 adds the text's length at most.
    local _, captures = gsub(replacement, "%%%d", "")
    local _, count = gsub(text, pattern, "", most)
    checkLength("gsub", count > 0 and length * (1.0 + captures) + count * 1.0 * #replacement or 0)
  end
  return gsub(text, pattern, replacement, most)
end

function env.string.rep(text, count, separator)
  local each = lengthOf(text) + (separator == nil and 0 or lengthOf(separator))
  local times = whole(count, 0)
  if each == 0 and times > 0 then
    return ""
  elseif each * 1.0 * times > SMALL then
    checkLength("rep", each * 1.0 * times)
    charge(times / 10)
  end
  return rep(text, count, separator)
end

local function checkArguments(name, length, ...)
  local arguments = { ... }
  for index = 1, select("#", ...) do
    length = length + lengthOf(arguments[index])
  end
  if length > SMALL then
    checkLength(name, length)
  end
end

function env.string.format(...)
  checkArguments("format", 0, ...)
  return format(...)
end

local pack = string.pack
function env.string.pack(layout, ...)
  local padded = 0
  for size in gmatch(type(layout) == "string" and layout or "", "c(%d+)") do
    padded = padded + tonumber(size) * 1.0
  end
  checkArguments("pack", padded, ...)
  return pack(layout, ...)
end

local concat, insert, remove, move, sort = table.concat, table.insert, table.remove, table.move, table.sort

-- A __len could give the guard one length and the C function another, so the function gets a view with a fixed one.
local function measured(list)
  local meta = type(list) == "table" and debug.getmetatable(list)
  if meta and rawget(meta, "__len") ~= nil then
    local length = #list
    local view = { __index = list, __newindex = list, __len = function() return length end }
    return setmetatable({}, view), whole(length, 0)
  end
  return list, type(list) == "table" and #list or 0
end

local function spend(steps)
  if steps > 100 then
    charge(steps)
  end
end

function env.table.concat(list, separator, first, last)
  if type(list) ~= "table" then
    return concat(list, separator, first, last)
  end
  local from, to = whole(first, 1), last == nil and #list or whole(last)
  local parts, length, between = {}, 0, separator == nil and 0 or lengthOf(separator)
  for index = from, to do
    local part = list[index]
    parts[index] = part
    if not isText(part) then
      break
    end
    length = length + lengthOf(part) + between
  end
  if length > SMALL then
    checkLength("concat", length)
  end
  return concat(parts, separator, first, last or to)
end

function env.table.insert(list, ...)
  if select("#", ...) ~= 2 then
    return insert(list, ...)
  end
  local view, length = measured(list)
  local place = whole((...), 0)
  spend(place > 0 and (length - place) / 4 or 0)
  return insert(view, ...)
end

function env.table.remove(list, place)
  if place == nil then
    return remove(list)
  end
  local view, length = measured(list)
  local from = whole(place)
  spend(from > 0 and (length - from) / 4 or 0)
  return remove(view, place)
end

function env.table.move(list, first, last, ...)
  spend(whole(last, 0) * 1.0 - whole(first, 0))
  return move(list, first, last, ...)
end

function env.table.sort(list, comparison)
  -- With a comparison that is written in Lua, the hook sees the work.
  if comparison == nil then
    return sort(list, function(a, b) return a < b end)
  elseif type(comparison) == "function" and getinfo(comparison, "S").what == "C" then
    return sort(list, function(a, b) return comparison(a, b) end)
  end
  return sort(list, comparison)
end
