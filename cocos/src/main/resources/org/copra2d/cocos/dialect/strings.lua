-- Lua 5.1's string library, over the guarded functions of the sandbox.

local library, concat = env.string, env.table.concat
local printable, whole = lua51.printable, lua51.whole
local type, select, unpack = type, select, table.unpack
local rawFind, sub = string.find, string.sub
local byte, char, rep, format = library.byte, library.char, library.rep, library.format
local find, match, gmatch, gsub = library.find, library.match, library.gmatch, library.gsub

for _, name in ipairs({ "len", "lower", "upper", "reverse" }) do
  local original = library[name]
  library[name] = function(text) return original(printable(text)) end
end

function library.sub(text, first, last) return sub(printable(text), whole(first), whole(last)) end
function library.byte(text, first, last) return byte(printable(text), whole(first), whole(last)) end
function library.char(...) return char(lua51.each(whole, ...)) end
function library.rep(text, count, separator) return rep(printable(text), whole(count), printable(separator)) end

-- Formats

local function quotable(value)
  return type(value) == "number" and tostring(printable(value)) or value
end

-- By conversion, what to do to its argument, and a pattern for the flags that 5.1 ignores there and 5.4 refuses.
local CONVERSIONS = {
  c = { whole, "[+ #0]" }, d = { whole, "#" }, i = { whole, "#" }, u = { whole, "[+ #]" },
  o = { whole, "[+ ]" }, x = { whole, "[+ ]" }, X = { whole, "[+ ]" },
  s = { printable, "[+ #0]" }, q = { quotable, "." },
}

-- By format, until the next collection: a converter or false for each argument, and the format that 5.4 takes.
local plans = setmetatable({}, { __mode = "v" })

local function makePlan(layout)
  local plan = {}
  plan.layout = gsub(layout, "%%([-+ #0]*)([%d.]*)(.?)", function(flags, size, letter)
    local conversion = CONVERSIONS[letter]
    if letter ~= "%" then
      plan[#plan + 1] = conversion and conversion[1] or false
    end
    return conversion and "%" .. string.gsub(flags, conversion[2], "") .. size .. letter
  end)
  plans[layout] = plan
  return plan
end

function library.format(layout, ...)
  if type(layout) ~= "string" then
    return format(printable(layout), ...)
  end
  local plan, values = plans[layout] or makePlan(layout), { ... }
  for index = 1, #plan do
    if plan[index] then
      values[index] = plan[index](values[index])
    end
  end
  return format(plan.layout, unpack(values, 1, select("#", ...)))
end

-- Patterns

-- In 5.1 a search that would start past the end starts at the end.
local function start(text, init)
  init = whole(init)
  return type(init) == "number" and type(text) == "string" and init > #text and #text + 1 or init
end

function library.find(text, pattern, init, plain)
  return find(printable(text), printable(pattern), start(text, init), plain)
end

function library.match(text, pattern, init)
  return match(printable(text), printable(pattern), start(text, init))
end

-- Lua 5.1 finds an empty match right after another match, and 5.4 does not. Only these patterns can tell.
local function canBeEmpty(text, pattern)
  return type(text) == "string" and type(pattern) == "string" and sub(pattern, 1, 1) ~= "^" and rawFind("", pattern)
end

-- Returns an iterator over 5.1's matches. Each is its first and last position, and then its captures.
local function matches(text, pattern)
  -- This pays for the search, which tries no place that 5.4's would not.
  gmatch(text, pattern)
  local at = 1
  return function()
    local found = { rawFind(text, pattern, at) }
    if not found[1] then
      at = #text + 2
      return nil
    end
    at = math.max(found[1], found[2]) + 1
    found[3] = found[3] or sub(text, found[1], found[2])
    return found
  end
end

function library.gmatch(text, pattern)
  if not canBeEmpty(text, pattern) then
    return gmatch(printable(text), printable(pattern))
  end
  local nextMatch = matches(text, pattern)
  return function()
    local found = nextMatch()
    if found then
      return unpack(found, 3)
    end
  end
end
library.gfind = library.gmatch

local function replacementFor(found, matched, replacement)
  if type(replacement) == "function" then
    return replacement(unpack(found, 3)) or matched
  elseif not rawFind(replacement, "%", 1, true) then
    return replacement
  end
  return (gsub(replacement, "%%(.)", function(mark)
    local index = tonumber(mark)
    return not index and mark or index == 0 and matched or found[index + 2]
      or host.refuse("invalid capture index %" .. mark .. " in replacement string")
  end))
end

local function replaceEach(text, pattern, replacement, most)
  local pieces, copied, count = {}, 0, 0
  for found in matches(text, pattern) do
    if most and count >= most then
      break
    end
    pieces[2 * count + 1] = sub(text, copied + 1, found[1] - 1)
    pieces[2 * count + 2] = replacementFor(found, sub(text, found[1], found[2]), replacement)
    copied, count = found[2], count + 1
  end
  pieces[2 * count + 1] = sub(text, copied + 1)
  return concat(pieces), count
end

-- In a replacement, 5.1 drops a % that is before no digit. One at the very end is kept.
local function withoutStrayPercent(mark)
  return mark == "" and "%%" or not rawFind(mark, "[%d%%]") and mark
end

function library.gsub(text, pattern, given, most)
  local kind, replacement = type(given), given
  if kind == "table" then
    replacement = function(key) return printable(given[key]) end
  elseif kind == "function" then
    replacement = function(...) return printable((given(...))) end
  elseif kind == "number" then
    replacement = tostring(printable(given))
  elseif kind ~= "string" then
    return gsub(text, pattern, given)
  elseif rawFind(given, "%", 1, true) then
    replacement = gsub(given, "%%(.?)", withoutStrayPercent)
  end
  if canBeEmpty(text, pattern) then
    return replaceEach(text, pattern, replacement, whole(most))
  end
  return gsub(printable(text), printable(pattern), replacement, whole(most))
end
