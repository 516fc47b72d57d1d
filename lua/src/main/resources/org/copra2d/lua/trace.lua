-- Finds what dead records refer to, as a graph for Tracer.java.
--
-- A vertex is a dead pair, by its id, or a part, by a negative number. A table, function or coroutine belongs to the
-- first vertex that reaches it. One that a second vertex reaches becomes a part, so nothing is scanned more than three
-- times. So does the rest of a scan that has grown long, so every call is short.
--
-- Nothing that is alive leads to a dead record. Scanning it is harmless, even while scripts change it, but it is a waste,
-- so a scan stops at what is known to be alive. A trace remembers what was shared or large, and whatever the collector has
-- left of that by the next trace is alive.

local type, next, rawget, unpack = type, next, rawget, table.unpack
local getmetatable, getinfo, getlocal, getupvalue = debug.getmetatable, debug.getinfo, debug.getlocal, debug.getupvalue
local gethook, sethook = debug.gethook, debug.sethook
local setmetatable, records, engineClasses, env, globals = setmetatable, records, engineClasses, env, _G

local SLOTS_PER_CALL = 200
local isObject = { table = true, ["function"] = true, thread = true }

-- Each member is its own value, because a weak key alone would stay for as long as the dead records do.
local function newWeakSet()
  return setmetatable({}, { __mode = "kv" })
end

-- The weak tables that are alive. One with weak keys holds a value for as long as its key lives.
weakTables = newWeakSet()
local weakTables = weakTables

-- What this trace has remembered, and what is left of what earlier ones did.
local remembered, alive = newWeakSet(), newWeakSet()

-- Spares traces a table that lasts as long as the state, and keeps no record alive.
function neverTrace(object)
  alive[object] = object
  return object
end

-- By object: the vertex that it is, or false if it is alive; and else the vertex that it belongs to.
local vertices, owners

-- By part, the scan that it stands for. A scan is a stack of objects, with their `owner` and an unfinished `table`.
local scans, lastPart

-- The weak tables with anything in them.
local lookups

-- This call's scan, the vertices that it has found and the slots that it has looked at.
local scan, found, slots

local function beginTrace()
  for object in next, remembered do
    alive[object] = object
  end
  remembered = newWeakSet()
  vertices, owners, scans, lastPart, lookups = { [env] = false, [globals] = false }, {}, {}, 0, {}
  for weak in next, weakTables do
    lookups[#lookups + 1] = next(weak) ~= nil and weak or nil
  end
end

function endTrace()
  vertices, owners, scans, lookups = nil
end

local function newPart(itsScan)
  lastPart = lastPart - 1
  scans[lastPart] = itsScan
  return lastPart
end

-- Returns a dead proxy's id, false for what is known to be alive, and otherwise nil.
local function classify(object)
  local meta = getmetatable(object)
  local id = meta and rawget(meta, 1) == object and rawget(meta, 2)
  if id and deadRecord(id) == meta then
    return id
  elseif id and (records[id] or reachable[id]) == meta then
    return false
  elseif alive[object] or engineClasses[object] or weakTables[object] then
    return false
  end
end

local function reach(object)
  local vertex, owner, scanner = vertices[object], owners[object], scan.owner
  if vertex == nil and owner == nil then
    vertex = classify(object)
    vertices[object] = vertex
  end
  if vertex == nil and owner ~= scanner then
    -- A part takes over from a pair, or all that is inside a shared table would be a part of its own.
    if owner == nil or owner >= 0 and scanner < 0 then
      owners[object], scan[#scan + 1] = scanner, object
      return
    end
    vertex = newPart({ object, owner = lastPart - 1 })
    vertices[object], remembered[object] = vertex, object
  end
  if vertex and vertex ~= scanner then
    found[#found + 1] = vertex
  end
end

-- Takes what `getlocal` or `getupvalue` returns, and tells whether there is such a variable.
local function reachVariable(name, value)
  slots = slots + 1
  if isObject[type(value)] then
    reach(value)
  end
  return name ~= nil
end

local function scanCoroutine(thread)
  local status = coroutine.status(thread)
  if status == "running" or status == "normal" then
    return
  end
  for level = 0, math.maxinteger do
    local frame = getinfo(thread, level, "f")
    if not frame then
      return
    end
    reach(frame.func)
    -- Locals count up from 1, and extra arguments down from -1.
    for direction = -1, 1, 2 do
      local index = direction
      while reachVariable(getlocal(thread, level, index)) do
        index = index + direction
      end
    end
  end
end

-- Goes on after a key, and notes where it is if the call has done enough.
local function scanEntries(object, after)
  for key, value in next, object, after do
    if isObject[type(key)] then
      reach(key)
    end
    if isObject[type(value)] then
      reach(value)
    end
    slots = slots + 1
    if slots > SLOTS_PER_CALL then
      scan.table, scan.key, remembered[object] = object, key, object
      return
    end
  end
end

local function scanObject(object)
  for index = 1, #lookups do
    reachVariable(nil, rawget(lookups[index], object))
  end
  local kind = type(object)
  if kind == "function" then
    local index = 1
    while reachVariable(getupvalue(object, index)) do
      index = index + 1
    end
  elseif kind == "thread" then
    scanCoroutine(object)
  else
    local meta = getmetatable(object)
    if meta then
      reach(meta)
      weakTables[object] = rawget(meta, "__mode") and object or nil
      postponeFinalizer(object)
    end
    scanEntries(object)
  end
end

-- Anchors a dead record, since whatever is traced is kept, and begins its scan.
local function scanPair(id)
  local record = deadRecord(id)
  scan = { owner = id }
  -- It is lost if the batch's finalizer could not be called, at the very end of the stack.
  if record then
    scan[1], vertices[record[1]] = record[1], id
    records[id], record.ring = record, nil
  end
end

local function scanVertex(vertex)
  if not vertices then
    beginTrace()
  end
  if vertex >= 0 then
    scanPair(vertex)
  else
    scan, scans[vertex] = scans[vertex], nil
  end
  local unfinished = scan.table
  scan.table = nil
  -- A table that has lost the key is one that scripts are using.
  if unfinished and pcall(next, unfinished, scan.key) then
    scanEntries(unfinished, scan.key)
  end
  while scan[1] and slots <= SLOTS_PER_CALL do
    local object = scan[#scan]
    scan[#scan], slots = nil, slots + 1
    scanObject(object)
  end
  if scan[1] or scan.table then
    found[#found + 1] = newPart(scan)
  end
end

-- Calls a function that runs no script's code, and returns its result. Any hook slows every instruction.
function withoutHook(work, ...)
  local hook, mask, count = gethook()
  sethook()
  local worked, result = pcall(work, ...)
  sethook(hook, mask, count)
  assert(worked, result)
  return result
end

-- Returns the number of slots that it has looked at, and the vertices that a vertex refers to.
function trace(vertex)
  needRoom(3)
  found, slots = {}, 0
  withoutHook(scanVertex, vertex)
  scan = nil
  return slots, unpack(found)
end
