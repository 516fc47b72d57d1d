-- Asks Lua's collector which records a script can reach. Sweep.java says when, and Collector.java makes the calls.

local setmetatable, collectgarbage, records = setmetatable, collectgarbage, records

-- Small steps, since a frame waits for each. A cycle still ends well before the heap has grown by its own size.
collectgarbage("incremental", 200, 12, 13)

-- By id, the loose records that scripts may reach. `probe` goes when the collector has finished marking.
reachable = setmetatable({}, { __mode = "v" })
local reachable = reachable

-- By id, all the loose records. It is made before the sweep begins, so a cycle of the collector that has marked them
-- through `records` has marked the batch too, and the probe stays for the next one.
local batch = {}

-- While the collector marks, its one key is the batch. Lua clears weak values before a finalizer brings them back, and
-- weak keys only afterwards.
local limbo = setmetatable({}, { __mode = "k" })
local rescuer = { __gc = function(lost) batch = limbo[lost] and lost or batch end }

-- Fails unless calls can nest this much deeper: an overflow half way would lose records.
function needRoom(levels)
  if levels > 0 then
    assert(pcall(needRoom, levels - 1))
  end
end

-- Takes pairs of ids: a record to move to the batch, and the first loose one of its tree. A ring joins a tree's proxies.
function loosen(...)
  local ids = { ... }
  needRoom(12)
  for index = 1, #ids, 2 do
    local id, firstId = ids[index], ids[index + 1]
    local record = records[id]
    if firstId ~= id then
      local first = batch[firstId]
      record.ring, first.ring = first.ring or first[1], record[1]
    end
    batch[id], reachable[id], records[id] = record, record, nil
  end
end

function dropBatch()
  limbo[batch], reachable.probe, batch = true, setmetatable(batch, rescuer), nil
end

-- Runs the collector for some steps, or with no number for as long as it takes, and returns 1 once it has marked.
function mark(steps)
  needRoom(steps and 0 or 12)
  for _ = 1, steps or math.maxinteger do
    if not reachable.probe then
      break
    end
    collectgarbage(steps and "step" or "collect")
  end
  return reachable.probe and 0 or 1
end

-- Tells whether the collector has marked, and the sweep has yet to end.
function hasMarked()
  return not reachable.probe and next(limbo) ~= nil
end

-- Anchors the records that were marked, and returns the ids of the others.
function sortOut(...)
  local ids, dead = { ... }, {}
  for index = 1, #ids do
    local id = ids[index]
    local record = reachable[id]
    if record then
      records[id], reachable[id], record.ring = record, nil, nil
    else
      dead[#dead + 1] = id
    end
  end
  return table.unpack(dead)
end

-- Returns a loose record that was not marked, or nil.
function deadRecord(id)
  local loose = not records[id] and not reachable[id] and (batch or next(limbo))
  return loose and loose[id] or nil
end

-- Drops the records that are still loose.
function endSweep()
  endTrace()
  limbo, batch = setmetatable({}, getmetatable(limbo)), {}
end

function heapBytes()
  return math.floor(collectgarbage("count") * 1024)
end
