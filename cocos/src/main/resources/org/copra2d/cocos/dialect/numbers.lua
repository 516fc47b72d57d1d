-- Lua 5.1 has one kind of number. It prints a whole one with no ".0", and drops a fraction where it needs an integer.

local env = env
local type, select, tonumber, tostring = type, select, tonumber, tostring
local mathType, tointeger, floor, ceil, abs = math.type, math.tointeger, math.floor, math.ceil, math.abs

-- What the files of this folder share.
lua51 = {}

-- Returns a number in the form that prints as it would in 5.1, and any other value as it is.
local function printable(value)
  if type(value) ~= "number" then
    return value
  elseif value < 1e14 and value > -1e14 then
    return tointeger(value) or value
  end
  return value ~= value and "nan" or value + 0.0
end
lua51.printable = printable

-- Returns a number or a numeric string without its fraction, and any other value as it is, for Lua to refuse.
local function whole(value)
  if value == nil or mathType(value) == "integer" then
    return value
  end
  local number = tonumber(value)
  if not number then
    return value
  end
  return tointeger(number < 0 and ceil(number) or floor(number)) or number > 0 and math.maxinteger or math.mininteger
end
lua51.whole = whole

-- Returns an argument that must be a number or a numeric string, as a number.
local function numeric(value, position, name)
  return tonumber(value) or check(false, value, "number", position, name)
end
lua51.numeric = numeric

-- Returns its arguments after `convert` has had each.
local function each(convert, ...)
  local values = table.pack(...)
  for index = 1, values.n do
    values[index] = convert(values[index])
  end
  return table.unpack(values, 1, values.n)
end
lua51.each = each

function env.tostring(value)
  return tostring(printable(value))
end

function env.tonumber(value, base)
  base = whole(base)
  if base == nil or base == 10 then
    return tonumber(value)
  end
  local digits = type(value) == "number" and tostring(printable(value)) or value
  return tonumber(base == 16 and type(digits) == "string" and string.match(digits, "^%s*0[xX](.+)") or digits, base)
end

local print, write = env.print, env.io.write

function env.print(...)
  return print(each(printable, ...))
end

function env.io.write(...)
  return write(each(printable, ...))
end

-- math

local library = env.math

function library.pow(x, y) return numeric(x, 1, "pow") ^ numeric(y, 2, "pow") end
function library.log10(x) return math.log(numeric(x, 1, "log10"), 10) end
function library.atan2(y, x) return math.atan(numeric(y, 1, "atan2"), numeric(x, 2, "atan2")) end
function library.fmod(x, y) return math.fmod(numeric(x, 1, "fmod") + 0.0, numeric(y, 2, "fmod")) end
library.mod = library.fmod

-- A large result stays a float, or a sum of such would soon wrap round.
for name, round in pairs({ floor = floor, ceil = ceil }) do
  library[name] = function(x)
    local rounded = round(type(x) == "number" and x or numeric(x, 1, name))
    return (rounded > 0x1p40 or rounded < -0x1p40) and rounded + 0.0 or rounded
  end
end

function library.cosh(x) return (math.exp(numeric(x, 1, "cosh")) + math.exp(-x)) / 2 end
function library.sinh(x) return (math.exp(numeric(x, 1, "sinh")) - math.exp(-x)) / 2 end
function library.tanh(x) return 1 - 2 / (math.exp(2 * numeric(x, 1, "tanh")) + 1) end

function library.ldexp(mantissa, exponent)
  exponent = whole(numeric(exponent, 2, "ldexp"))
  -- In two halves, since the power alone may be beyond a double when the result is not.
  return numeric(mantissa, 1, "ldexp") * 2 ^ (exponent // 2) * 2 ^ (exponent - exponent // 2)
end
local ldexp = library.ldexp

function library.frexp(x)
  x = numeric(x, 1, "frexp")
  if x == 0 or x ~= x or abs(x) == math.huge then
    return x, 0
  end
  local exponent = floor(math.log(abs(x + 0.0), 2)) + 1
  local size = abs(ldexp(x, -exponent))
  exponent = exponent + (size >= 1 and 1 or size < 0.5 and -1 or 0)
  return ldexp(x, -exponent), exponent
end

-- Lua 5.4 would compare numeric strings as text.
for _, name in ipairs({ "max", "min" }) do
  local pick = math[name]
  library[name] = function(first, second, ...)
    if type(first) == "number" and type(second) == "number" and ... == nil then
      return pick(first, second)
    end
    local best, rest = numeric(first, 1, name), { second, ... }
    for index = 1, second == nil and 0 or select("#", ...) + 1 do
      best = pick(best, numeric(rest[index], index + 1, name))
    end
    return best
  end
end

local random, randomseed = library.random, library.randomseed

-- LuaJIT refuses no interval: it scales a fraction, whatever the bounds are.
function library.random(first, second)
  if first == nil and second == nil then
    return random()
  end
  local low, high = 1, numeric(first, 1, "random")
  if second ~= nil then
    low, high = high, numeric(second, 2, "random")
  end
  if low <= high and tointeger(low) and tointeger(high) then
    return random(tointeger(low), tointeger(high))
  end
  return floor(random() * (high - low + 1)) + low
end

function library.randomseed(seed)
  if seed == nil then
    return randomseed()
  end
  seed = numeric(seed, 1, "randomseed")
  randomseed(tointeger(seed) or (string.unpack("i8", string.pack("d", seed))))
end

-- os

local time, date = env.os.time, env.os.date

function env.os.time(moment)
  if type(moment) ~= "table" then
    return time(moment)
  end
  local fields = { isdst = moment.isdst }
  for _, name in ipairs({ "year", "month", "day", "hour", "min", "sec" }) do
    fields[name] = whole(tonumber(moment[name]))
  end
  return time(fields)
end

function env.os.date(format, seconds)
  return date(format, whole(seconds))
end

function env.os.difftime(later, earlier)
  return whole(numeric(later, 1, "difftime")) - whole(numeric(earlier or 0, 2, "difftime"))
end
