-- The Lua half of the pairs that Peers.java describes.
--
-- This module's own files share the state's real globals, which hold the whole standard library. Scripts never see
-- those: their globals are `env`. `host` holds Java's functions for these files.

env, host = {}, {}

-- By id, the metatable of each proxy.
records = {}

-- The engine's classes, as keys.
engineClasses = {}

local setmetatable, collectgarbage = setmetatable, collectgarbage

-- Makes a class such as "cc.Sprite".
function declare(name, parentName)
  local function locate(dotted)
    local space, short = string.match(dotted, "^(%w+)%.(%w+)$")
    env[space] = env[space] or {}
    return env[space], short
  end
  local class = {}
  if parentName then
    local space, short = locate(parentName)
    setmetatable(class, { __index = space[short] })
  end
  local space, short = locate(name)
  space[short] = class
  engineClasses[class] = name
  return class
end

local rescued
local rescuer = { __gc = function(trees) rescued = trees end }

-- Leaves the records reachable only from scripts and from an object that is about to be finalized.
local function loosen(groups, reachable)
  local trees = {}
  for index, ids in ipairs(groups) do
    local tree = {}
    for _, id in ipairs(ids) do
      local record = records[id]
      tree[id], reachable[id], record.tree = record, record, tree
      records[id] = nil
    end
    trees[index] = tree
  end
  setmetatable(trees, rescuer)
end

-- Fails unless calls can nest this much deeper.
local function needRoom(levels)
  if levels > 0 then
    assert(pcall(needRoom, levels - 1))
  end
end

-- Returns those of the ids that no script can reach. Lua clears weak values before a finalizer brings them back.
function sweep(groups)
  -- An overflow half way would lose the records.
  needRoom(12)
  local reachable, unreachable = setmetatable({}, { __mode = "v" }), {}
  loosen(groups, reachable)
  repeat
    collectgarbage()
  until rescued
  for _, tree in ipairs(rescued) do
    for id, record in pairs(tree) do
      records[id], record.tree = record, nil
      if not reachable[id] then
        unreachable[#unreachable + 1] = id
      end
    end
  end
  rescued = nil
  return unreachable
end

function heapBytes()
  return math.floor(collectgarbage("count") * 1024)
end
