-- The addresses that `tostring` and `string.format` show, which scripts use as names and as seeds. Each is made up when
-- it is first asked for. They start from the Director's seed, so they still differ from one game to the next.

local env, isObject = env, replay.isObject
local type, rawget, tostring, getmetatable = type, rawget, tostring, debug.getmetatable
local find, gsub, match, unpack = string.find, string.gsub, string.match, table.unpack
local format = env.string.format

local addresses, last = replay.weakTable("k"), 0x550000000000 + (host.seed() * 0x9E3779B97F4A7C15 >> 32 << 4)

local function addressOf(value)
  if not addresses[value] then
    last = last + 64
    addresses[value] = string.format("0x%x", last)
  end
  return addresses[value]
end

local function showsAddress(value)
  local meta = getmetatable(value)
  return not meta or rawget(meta, "__tostring") == nil
end

local function toText(...)
  local text, value = tostring(...), ...
  if isObject[type(value)] and showsAddress(value) then
    return match(text, "^.* ") .. addressOf(value)
  end
  return text
end
env.tostring, _G.tostring = toText, toText

local function formatAddresses(layout, ...)
  local values, index = table.pack(...), 0
  layout = gsub(layout, "(%%[-+ #%d.]*)(.?)", function(flags, letter)
    index = letter == "%" and index or index + 1
    local value = values[index]
    if letter == "s" and isObject[type(value)] then
      values[index] = toText(value)
    elseif letter == "p" and (isObject[type(value)] or type(value) == "string") then
      values[index] = addressOf(value)
      return flags .. "s"
    end
  end)
  return format(layout, unpack(values, 1, values.n))
end

-- Any real address has this many digits, and little else has.
local DIGITS = string.rep("%x", 7)

local function mayShowAddress(layout, ...)
  for index = 1, select("#", ...) do
    local value = select(index, ...)
    if isObject[type(value)] and showsAddress(value) then
      return true
    end
  end
  return find(layout, "%%[-%d]*p")
end

function env.string.format(...)
  local text = format(...)
  if find(text, DIGITS) and mayShowAddress(...) then
    return formatAddresses(...)
  end
  return text
end
