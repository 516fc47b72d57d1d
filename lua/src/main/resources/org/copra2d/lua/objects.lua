-- The Lua half of the pairs that Peers.java describes.
--
-- This module's own files share the state's real globals, which hold the whole standard library. Scripts never see
-- those: their globals are `env`. `host` holds Java's functions for these files.

env, host = {}, {}

-- By id, the metatable of each proxy.
records = {}

-- The engine's classes by name, and their names by class.
engineClasses = {}

-- By class, the one that it inherits from, or false.
parentOf = {}

local setmetatable, collectgarbage = setmetatable, collectgarbage

-- Makes a class such as "cc.Sprite". One with no dot in its name is hidden from scripts.
function declare(name, parentName)
  local class = parentName and setmetatable({}, { __index = engineClasses[parentName] }) or {}
  class[".isclass"] = true
  parentOf[class] = engineClasses[parentName] or false
  engineClasses[class], engineClasses[name] = name, class
  local space, short = string.match(name, "^(%w+)%.(%w+)$")
  if space then
    env[space] = env[space] or {}
    env[space][short] = class
  end
  return class
end

-- Sweeps: see Sweeper.java

-- Small steps, since a frame waits for each. A cycle still ends well before the heap has grown by its own size.
collectgarbage("incremental", 200, 12, 13)

-- By id, the loose records that scripts may reach. `probe` goes when the collector has next finished marking.
reachable = setmetatable({}, { __mode = "v" })

-- Its one key is the batch of all the loose records. Lua clears weak values before a finalizer brings them back, and
-- weak keys only afterwards.
limbo = setmetatable({}, { __mode = "k" })

local rescued
local rescuer = { __gc = function(batch) rescued = limbo[batch] and batch or rescued end }

-- Fails unless calls can nest this much deeper: an overflow half way would lose records.
local function needRoom(levels)
  if levels > 0 then
    assert(pcall(needRoom, levels - 1))
  end
end

function setProbe()
  reachable.probe = {}
end

-- Leaves records reachable only from scripts and from the batch. An id whose bits are inverted is in the same tree as
-- the one before, and a ring joins their records.
function loosen(ids)
  needRoom(12)
  local batch, first = {}, nil
  for _, given in ipairs(ids) do
    local id = given < 0 and ~given or given
    local record = records[id]
    if given < 0 then
      record.ring, first.ring = first.ring or first, record
    else
      first = record
    end
    batch[id], reachable[id], records[id] = record, record, nil
  end
  limbo[batch], reachable.probe = true, setmetatable(batch, rescuer)
end

-- Runs the collector for some steps, or with no number for as long as it takes, and tells whether the probe has gone.
function mark(steps)
  needRoom(steps and 0 or 12)
  for _ = 1, steps or math.maxinteger do
    if not reachable.probe then
      break
    end
    collectgarbage(steps and "step" or "collect")
  end
  return not reachable.probe
end

-- Anchors the loose records again, and returns the ids of those that scripts can reach.
function gather()
  needRoom(12)
  local batch, ids = next(limbo), {}
  -- There is no batch if its finalizer could not be called, at the very end of the stack.
  for id, record in pairs(batch or reachable) do
    records[id], record.ring = record, nil
    if reachable[id] then
      ids[#ids + 1], reachable[id] = id, nil
    end
  end
  if batch then
    limbo[batch], rescued = nil, nil
  end
  return ids
end

function heapBytes()
  return math.floor(collectgarbage("count") * 1024)
end
