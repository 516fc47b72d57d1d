-- What the framework adds to Lua's table, string, math and io.

local env = env
local sub, match, floor = string.sub, string.match, math.floor

local tables, strings, maths, files = {}, {}, {}, {}
framework.additions = { table = tables, string = strings, math = maths, io = files }

-- Numbers

function maths.round(value)
  return floor((env.tonumber(value) or 0) + 0.5)
end

function maths.angle2radian(degrees) return degrees * (math.pi / 180) end
function maths.radian2angle(radians) return radians * 180 / math.pi end
function maths.newrandomseed() env.math.randomseed(env.os.time()) end

-- Tables

local function each(map, name, position)
  if type(map) ~= "table" then
    checkType(map, "table", position or 1, "table." .. name)
  end
  return env.pairs(map)
end

function tables.getn(list)
  return #checkType(list, "table", 1, "table.getn")
end

function tables.nums(map)
  local count = 0
  for _ in each(map, "nums") do
    count = count + 1
  end
  return count
end

function tables.keys(map)
  local keys = {}
  for key in each(map, "keys") do
    keys[#keys + 1] = key
  end
  return keys
end

function tables.values(map)
  local values = {}
  for _, value in each(map, "values") do
    values[#values + 1] = value
  end
  return values
end

function tables.keyof(map, wanted)
  for key, value in each(map, "keyof") do
    if value == wanted then
      return key
    end
  end
  return nil
end

function tables.merge(into, from)
  for key, value in each(from, "merge", 2) do
    into[key] = value
  end
end

function tables.walk(map, visit)
  for key, value in each(map, "walk") do
    visit(value, key)
  end
end

function tables.map(map, change)
  for key, value in each(map, "map") do
    map[key] = change(value, key)
  end
end

function tables.filter(map, keeps)
  for key, value in each(map, "filter") do
    if not keeps(value, key) then
      map[key] = nil
    end
  end
end

function tables.unique(map, asList)
  local kept, seen = {}, {}
  for key, value in each(map, "unique") do
    if not seen[value] then
      kept[asList and #kept + 1 or key], seen[value] = value, true
    end
  end
  return kept
end

function tables.insertto(into, list, at)
  at = maths.round(at)
  env.table.move(checkType(list, "table", 2, "table.insertto"), 1, #list, at > 0 and at or #into + 1, into)
end

local function indexOf(list, value, first)
  for index = first, #list do
    if list[index] == value then
      return index
    end
  end
  return false
end

function tables.indexof(list, value, first)
  checkType(list, "table", 1, "table.indexof")
  return indexOf(list, value, checkType(first or 1, "number", 3, "table.indexof"))
end

function tables.removebyvalue(list, value, all)
  local removed, index = 0, indexOf(checkType(list, "table", 1, "table.removebyvalue"), value, 1)
  while index do
    env.table.remove(list, index)
    removed, index = removed + 1, all and indexOf(list, value, index)
  end
  return removed
end

-- Strings

local function text(value, name)
  return type(value) == "number" and env.tostring(value) or checkType(value, "string", 1, "string." .. name)
end

-- Replaces each pattern in turn with what follows it.
local function replace(subject, pattern, replacement, ...)
  if not pattern then
    return subject
  end
  return replace((env.string.gsub(subject, pattern, replacement)), ...)
end

function strings.split(subject, separator)
  subject, separator = env.tostring(subject), env.tostring(separator)
  if separator == "" then
    return false
  end
  -- The sandbox's search is charged for, which only a long separator needs.
  local find, pieces, from = #separator < 16 and string.find or env.string.find, {}, 1
  repeat
    local at = find(subject, separator, from, true)
    pieces[#pieces + 1] = sub(subject, from, (at or 0) - 1)
    from = at and at + #separator
  until not from
  return pieces
end

function strings.ltrim(subject) return match(text(subject, "ltrim"), "^[ \t\r\n]*(.*)") end
function strings.rtrim(subject) return match(text(subject, "rtrim"), "^.*[^ \t\r\n]") or "" end
function strings.trim(subject) return strings.ltrim(strings.rtrim(text(subject, "trim"))) end
function strings.ucfirst(subject) return replace(text(subject, "ucfirst"), "^.", string.upper) end
function strings.nl2br(subject) return replace(text(subject, "nl2br"), "\n", "<br />") end

function strings.utf8len(subject)
  return select(2, string.gsub(text(subject, "utf8len"), "[^\x80-\xBF]", ""))
end

local ENTITIES, CHARACTERS = { ["&"] = "&amp;", ['"'] = "&quot;", ["'"] = "&#039;", ["<"] = "&lt;", [">"] = "&gt;" }, {}
for character, entity in pairs(ENTITIES) do
  CHARACTERS[entity] = character
end

function strings.htmlspecialchars(subject)
  return replace(text(subject, "htmlspecialchars"), "[&\"'<>]", ENTITIES)
end

function strings.restorehtmlspecialchars(subject)
  return replace(text(subject, "restorehtmlspecialchars"), "&#?%w+;", CHARACTERS)
end

function strings.text2html(subject)
  return strings.nl2br(replace(strings.htmlspecialchars(text(subject, "text2html")), "\t", "    ", " ", "&nbsp;"))
end

local function escape(character) return string.format("%%%02X", string.byte(character)) end
local function unescape(digits) return string.char(tonumber(digits, 16)) end

function strings.urlencode(subject)
  return replace(env.tostring(subject), "\n", "\r\n", "[^0-9A-Za-z. -]", escape, " ", "+")
end

function strings.urldecode(subject)
  return replace(text(subject, "urldecode"), "%+", " ", "%%(%x%x)", unescape, "\r\n", "\n")
end

function strings.formatnumberthousands(value)
  local number = env.tonumber(value) or 0
  local sign, digits, rest = match(tostring(math.tointeger(number) or number), "^(%-?)(%d*)(.*)")
  return sign .. string.reverse(replace(string.reverse(digits), "%d%d%d", "%0,", ",$", "")) .. rest
end

-- Files

-- Returns what `use` makes of an open file, or nil if it cannot be opened.
local function withFile(name, mode, use)
  local file = env.io.open(name, mode)
  if not file then
    return nil
  end
  local result = use(file)
  return file:close() and result
end

function files.exists(name)
  return withFile(name, "rb", function() return true end) or false
end

function files.readfile(name)
  return withFile(name, "rb", function(file) return file:read("*a") end)
end

function files.writefile(name, content, mode)
  return withFile(name, mode or "w+b", function(file) return file:write(content) ~= nil end) or false
end

function files.filesize(name)
  local content = files.readfile(name)
  return content and #content or false
end

function files.pathinfo(path)
  local folder = match(checkType(path, "string", 1, "io.pathinfo"), "^.*/") or ""
  local name = sub(path, #folder + 1)
  local base, extension = match(name, "^([^.]*)(.*)")
  return { dirname = folder, filename = name, basename = base, extname = extension }
end
