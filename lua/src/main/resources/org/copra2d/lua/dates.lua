-- os.date and os.time, over the calendar in Dates.java.

local host, env = host, env
local tointeger, match = math.tointeger, string.match

local function fill(date, seconds, utc)
  date.year, date.month, date.day, date.hour, date.min, date.sec, date.yday, date.wday, date.isdst =
    host.splitDate(seconds, utc)
  return date
end

function env.os.date(format, seconds)
  format = type(format) == "number" and tostring(format) or checkType(format == nil and "%c" or format, "string", 1, "date")
  local mark, rest = match(format, "^(!?)(.*)")
  local whole = seconds == nil and os.time() or tointeger(tonumber(seconds)) or host.refuse("bad argument #2 to 'date' ("
    .. (tonumber(seconds) and "number has no integer representation" or "number expected, got " .. type(seconds)) .. ")")
  if rest == "*t" then
    return fill({}, whole, mark == "!")
  end
  return host.formatDate(rest, whole, mark == "!")
end

local function field(date, name, default)
  local value = date[name]
  if value == nil then
    return default or host.refuse("field '" .. name .. "' missing in date table")
  end
  value = tointeger(tonumber(value)) or host.refuse("field '" .. name .. "' is not an integer")
  return value >= -0x7FFFFFFF and value <= 0x7FFFFFFF and value or host.refuse("field '" .. name .. "' is out-of-bound")
end

function env.os.time(date)
  if date == nil then
    return os.time()
  end
  local summer = checkType(date, "table", 1, "time").isdst
  local seconds = host.joinDate(field(date, "year"), field(date, "month"), field(date, "day"), field(date, "hour", 12),
    field(date, "min", 0), field(date, "sec", 0), summer and true)
  fill(date, seconds, false)
  return seconds
end
