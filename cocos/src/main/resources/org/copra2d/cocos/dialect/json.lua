-- The two JSON modules that games expect: cocos2d-x's `json`, and `cjson`. They differ in their rules, below.

local host, env = host, env
local concat, sort, gsub, typeOf = env.table.concat, env.table.sort, env.string.gsub, env.type
local MAX_DEPTH = 100

local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\", ["\b"] = "\\b", ["\f"] = "\\f", ["\n"] = "\\n", ["\r"] = "\\r",
  ["\t"] = "\\t" }
for code = 0, 31 do
  ESCAPES[string.char(code)] = ESCAPES[string.char(code)] or string.format("\\u%04x", code)
end

local function quote(text)
  return '"' .. (string.find(text, '[\0-\31"\\]') and gsub(text, '[\0-\31"\\]', ESCAPES) or text) .. '"'
end

local function numeral(number)
  return tostring(math.abs(number) <= 2 ^ 53 and math.tointeger(number) or string.format("%.14g", number))
end

local function isPlain(value, rules)
  local kind = typeOf(value)
  return kind == "string" or kind == "number" or kind == "boolean" or kind == "table" or value == rules.null
end

-- Returns the largest key of a table that has only keys from 1 up, and how many it has. Returns nil for any other.
local function measure(map, rules)
  local largest, count = 0, 0
  for key, value in next, map do
    if math.type(key) == "integer" and key >= 1 then
      largest, count = math.max(largest, key), count + 1
    elseif rules.strict or isPlain(value, rules) then
      return nil
    end
  end
  return largest, count
end

local function encode(root, rules)
  local pieces, path = {}, {}
  local write

  local function refuse(what, depth)
    local where = depth > 0 and " at " .. concat(path, ".", 1, math.min(depth, 10)) or ""
    host.refuse(rules.name .. ".encode: JSON cannot hold " .. what .. where)
  end

  local function writeArray(list, length, depth)
    for index = 1, length do
      pieces[#pieces + 1], path[depth + 1] = index == 1 and "[" or ",", index
      write(rawget(list, index), depth + 1)
    end
    pieces[#pieces + 1] = length == 0 and "[]" or "]"
  end

  -- The keys are sorted, so that the same data gives the same text in every run.
  local function writeObject(map, depth)
    local names, values = {}, {}
    for key, value in entries(map) do
      local name = type(key) == "number" and numeral(key) or type(key) == "string" and key
      if not name and (rules.strict or isPlain(value, rules)) then
        refuse("a key that is a " .. typeOf(key), depth)
      elseif rules.strict or isPlain(value, rules) then
        names[#names + 1], values[name] = name, value
      end
    end
    sort(names)
    for index, name in ipairs(names) do
      pieces[#pieces + 1], path[depth + 1] = (index == 1 and "{" or ",") .. quote(name) .. ":", name
      write(values[name], depth + 1)
    end
    pieces[#pieces + 1] = #names == 0 and "{}" or "}"
  end

  function write(value, depth)
    local kind = typeOf(value)
    if value == nil or rawequal(value, rules.null) then
      pieces[#pieces + 1] = "null"
    elseif kind == "string" or kind == "boolean" then
      pieces[#pieces + 1] = kind == "string" and quote(value) or tostring(value)
    elseif kind == "number" then
      pieces[#pieces + 1] = value - value == 0 and numeral(value) or refuse("NaN or an infinite number", depth)
    elseif kind ~= "table" then
      refuse("a " .. kind, depth)
    elseif depth == MAX_DEPTH then
      refuse("a table that holds itself or is nested more than 100 deep", depth)
    else
      local length, count = measure(value, rules)
      local isSparse = rules.strict and length and length > 10 and length > 2 * count
      if isSparse and not rules.convertsSparse then
        refuse("an excessively sparse array", depth)
      elseif not length or isSparse or length == 0 and rules.strict then
        writeObject(value, depth)
      else
        writeArray(value, length, depth)
      end
    end
  end

  write(root, 0)
  return concat(pieces)
end

local function decode(text, rules)
  text = type(text) == "number" and numeral(text) or checkType(text, "string", 1, rules.name .. ".decode")
  host.charge(#text)
  text = string.match(text, "^\xEF\xBB\xBF(.*)") or text
  local decoded, result = host.decodeJson(text, not rules.strict, rules.strict and rules.null or nil)
  if not decoded then
    host.refuse(rules.name .. ".decode: " .. result)
  end
  return result
end

-- In `json`, null is read as nil, an empty table is an array, and fields that JSON cannot hold are left out.

local function jsonNull()
  return jsonNull
end

local lenient = { name = "json", null = jsonNull }
local json = { null = jsonNull }

function json.encode(value)
  return encode(value, lenient)
end

function json.decode(text, first)
  return decode(first and type(text) == "string" and string.sub(text, lua51.whole(first)) or text, lenient)
end

env.json = json
function builtIn.json()
  env.json = json
  return json
end

-- In `cjson`, null is a value, an empty table is an object, and what JSON cannot hold is an error.

local cjsonNull = env.newproxy()

local function orNil(succeeded, result)
  if succeeded then
    return result
  end
  return nil, result
end

local function newCjson(isSafe)
  local rules = { name = "cjson", null = cjsonNull, strict = true }
  local cjson = { null = cjsonNull }
  for name, convert in pairs({ encode = encode, decode = decode }) do
    cjson[name] = function(value)
      if isSafe then
        return orNil(pcall(convert, value, rules))
      end
      return convert(value, rules)
    end
  end
  function cjson.new() return newCjson(isSafe) end
  function cjson.encode_sparse_array(converts) rules.convertsSparse = converts end
  return cjson
end

function builtIn.cjson()
  env.cjson = newCjson(false)
  return env.cjson
end

builtIn["cjson.safe"] = function()
  return newCjson(true)
end
