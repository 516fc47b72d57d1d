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
    host.randomseed()
  else
    -- Lua's own checks the arguments, and returns the two halves of the seed.
    host.randomseed(math.randomseed(...))
  end
end

env.math.getrandomstate, env.math.setrandomstate = host.getrandomstate, host.setrandomstate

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
