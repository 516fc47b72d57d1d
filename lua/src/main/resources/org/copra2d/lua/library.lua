-- The globals that Copra changes or adds: output, chance, order and waiting.

local host, env = host, env
local concat = env.table.concat

-- Output

function env.print(...)
  local parts = table.pack(...)
  for index = 1, parts.n do
    parts[index] = tostring(parts[index])
  end
  host.write(concat(parts, "\t", 1, parts.n) .. "\n")
end

env.io = {}
explainGaps(env.io, "the sandbox has no io.%s")

function env.io.write(...)
  host.write(concat({ ... }, "", 1, select("#", ...)))
end

-- Chance

local random = host.random

function env.math.random(...)
  return random(...)
end

function env.math.randomseed(...)
  if select("#", ...) == 0 then
    random = host.random
  else
    math.randomseed(...)
    random = math.random
  end
end

-- A state is a string, since JSON and floats would round a 64-bit integer.
function env.math.getrandomstate()
  if random == host.random then
    return string.format("director:%016x", host.randomState())
  end
  -- Lua's own generator does not tell its state, so it starts afresh from two of its numbers.
  local first, second = random(0), random(0)
  math.randomseed(first, second)
  return string.format("lua:%016x%016x", first, second)
end

function env.math.setrandomstate(state)
  local hex = string.rep("%x", 16)
  local number = string.match(checkType(state, "string", 1, "setrandomstate"), "^%s*director:(" .. hex .. ")%s*$")
  local first, second = string.match(state, "^%s*lua:(" .. hex .. ")(" .. hex .. ")%s*$")
  if number then
    host.setRandomState(tonumber(number, 16))
    random = host.random
  elseif first then
    math.randomseed(tonumber(first, 16), tonumber(second, 16))
    random = math.random
  else
    error("bad argument #1 to 'setrandomstate' (not a state that math.getrandomstate gave)", 2)
  end
end

-- Order

-- Walks a table past its metatable, where scripts can tell the order. replay/pairs.lua makes that one that replays.
function entries(map)
  return next, map
end

function env.sortedPairs(map)
  local meta = debug.getmetatable(checkType(map, "table", 1, "sortedPairs"))
  if meta and rawget(meta, "__pairs") then
    return pairs(map)
  end
  local keys, strings, serials, bySerial, rest = {}, {}, {}, {}, {}
  for key in entries(map) do
    local kind = type(key)
    local serial = kind == "table" and host.serialOf(key) or kind == "boolean" and (key and 0 or -1)
    if serial then
      serials[#serials + 1], bySerial[serial] = serial, key
    else
      local list = kind == "number" and keys or kind == "string" and strings or rest
      list[#list + 1] = key
    end
  end
  table.sort(keys)
  table.sort(strings)
  table.sort(serials)
  table.move(strings, 1, #strings, #keys + 1, keys)
  for _, serial in ipairs(serials) do
    keys[#keys + 1] = bySerial[serial]
  end
  table.move(rest, 1, #rest, #keys + 1, keys)
  local place = 0
  return function()
    while place < #keys do
      place = place + 1
      local value = rawget(map, keys[place])
      if value ~= nil then
        return keys[place], value
      end
    end
  end
end

-- Waiting

for _, name in ipairs({ "wait", "waitForAction" }) do
  env[name] = function(...)
    host[name](...)
    return coroutine.yield()
  end
end

local isyieldable, yield = coroutine.isyieldable, coroutine.yield

-- Routine.java takes a bare yield as a wait for a frame, so Java is called only where it may have to complain.
local function waitFrame(unused)
  if unused ~= nil or host.isWithin or not isyieldable() then
    host.waitFrame(unused)
  end
  return yield()
end
env.waitFrame = waitFrame

function env.waitUntil(condition)
  host.waitUntil(condition)
  while not condition() do
    waitFrame()
  end
end
