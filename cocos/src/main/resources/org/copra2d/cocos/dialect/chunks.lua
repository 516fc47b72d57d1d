-- Loading Lua 5.1's source, which Rewriter.java turns into Lua 5.4 that calls the helpers here.

local host, env = host, env
local printable, chunks = lua51.printable, lua51.chunks
local type, mathType, getmetatable, setmetatable = type, math.type, debug.getmetatable, debug.setmetatable

-- Lua cannot name a nil that came out of a function. So `operand` notes its name and lends nil, or the booleans, this
-- metatable until the concatenation fails. It cannot refuse at once, since the other operand may have a __concat.
local blame, blamed = { __metatable = false }, ""

function blame.__concat(left, right)
  setmetatable(nil, nil)
  setmetatable(true, nil)
  local meta = type(right) == "table" and getmetatable(right)
  if meta and rawget(meta, "__concat") then
    return rawget(meta, "__concat")(left, right)
  end
  error("attempt to concatenate a " .. blamed, 2)
end

local function operand(value, name)
  local kind = type(value)
  if kind == "number" then
    return printable(value)
  elseif kind == "nil" or kind == "boolean" then
    blamed = kind .. " value" .. name
    setmetatable(value, blame)
  end
  return value
end

-- The remainder of a division by an integer 0 would be an error, and not NaN.
local function divisor(value)
  return value == 0 and 0.0 or value
end

local function factor(value, name)
  if mathType(value) then
    return value + 0.0
  end
  return value or error("attempt to perform arithmetic on a " .. type(value) .. " value" .. name, 2)
end

-- For a method whose name cannot follow a colon: `object:goto(x)` becomes `method(object)["goto"](x)`.
local function method(object)
  return setmetatable({}, {
    __index = function(_, name)
      local found = object[name] or error("attempt to call a nil value (method '" .. name .. "')", 2)
      return function(...) return found(object, ...) end
    end,
  })
end

local load = env.load

function env.load(source, name, _, globals)
  if type(source) == "function" then
    source, name = readChunk(source), name or "=(load)"
  end
  source = type(source) == "number" and tostring(printable(source)) or checkType(source, "string", 1, "load")
  source = string.match(source, "^\xEF\xBB\xBF(.*)") or source
  host.charge(#source)
  local rewritten = host.rewrite(source)
  local chunk, problem = load(rewritten or source, name or source, "t", globals or lua51.globals)
  if not chunk then
    return nil, problem
  end
  chunk = rewritten and chunk(operand, divisor, factor, method, table.pack) or chunk
  chunks[chunk] = true
  return chunk
end
env.loadstring, host.load = env.load, env.load
