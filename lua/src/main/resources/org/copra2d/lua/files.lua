-- Loading scripts, and the parts of io that are easier said in Lua.

local host, env = host, env
local concat, find, match, sub = env.table.concat, string.find, string.match, string.sub

-- Scripts

function readChunk(reader)
  local pieces = {}
  repeat
    local piece = reader() or ""
    pieces[#pieces + 1] = piece
  until piece == ""
  return concat(pieces)
end

function env.load(chunk, name, _, ...)
  if type(chunk) == "function" then
    chunk, name = readChunk(chunk), name or "=(load)"
  end
  host.charge(#checkType(chunk, "string", 1, "load"))
  if select("#", ...) == 0 then
    return load(chunk, name, "t", env)
  end
  return load(chunk, name, "t", (...))
end

-- The engine loads through this, since a game may well have a function of its own that is called load.
host.load = env.load

local COMPILED = ": the file is compiled or encrypted Lua, and only source text is loaded"
local UTF16 = ": the file is UTF-16; save it as UTF-8"

function compile(name, source, ...)
  source = match(source, "^\xEF\xBB\xBF(.*)") or source
  if find(source, "^\xFF\xFE") or find(source, "^\xFE\xFF") then
    return nil, name .. UTF16
  end
  -- A first line such as #!/usr/bin/lua becomes a comment, so the lines keep their numbers.
  local chunk, problem = host.load(find(source, "^#") and "--" .. source or source, "@" .. name, "t", ...)
  if chunk then
    return chunk
  elseif find(source, "^[\t-~]\0[\t-~]\0") or find(source, "^\0[\t-~]\0[\t-~]") then
    return nil, name .. UTF16
  elseif find(sub(source, 1, 1024), "[\0-\8\14-\25\27-\31]") then
    -- A cipher's mark is of the game's own choosing, but no text has such bytes.
    return nil, name .. COMPILED
  end
  return nil, utf8.len(source) and problem or problem .. " (the file is not UTF-8, which may be the cause)"
end

local compile = compile

function env.loadfile(file, _, ...)
  local name, source = host.readScript(checkType(file, "string", 1, "loadfile"))
  if not name then
    local compiled = host.readScript(file .. "c")
    return nil, compiled and compiled .. COMPILED or host.missing(file)
  end
  return compile(name, source, ...)
end

loadScript = env.loadfile

function env.dofile(file)
  local chunk, problem = loadScript(checkType(file, "string", 1, "dofile"))
  if not chunk then
    host.refuse(problem)
  end
  return chunk()
end

local loaded, loading = {}, {}
local package = { loaded = loaded, preload = {}, path = "?.lua;?/init.lua" }
env.package = package
for _, name in ipairs({ "_G", "coroutine", "io", "math", "os", "package", "string", "table", "utf8" }) do
  loaded[name] = env[name]
end

-- By name, the loaders of the modules that Copra supplies to a game that has no file of that name.
builtIn = {}

-- Returns the first file that a template of package.path gives for a module, with an ending in place of its own.
local function findFile(slashed, ending)
  for template in string.gmatch(package.path, "[^;]+") do
    local stem = string.gsub(string.gsub(template, "%.luac?$", ""), "%?", { ["?"] = slashed })
    local name, source = host.readScript(stem .. ending)
    if name then
      return name, source
    end
  end
end

local function slashed(module)
  return (string.gsub(match(module, "^(.+)%.luac?$") or module, "[.\\]", "/"))
end

local function fromFile(module)
  local name, source = findFile(slashed(module), ".lua")
  if not name then
    name, source = findFile(slashed(module), "")
  end
  if name then
    local chunk, problem = compile(name, source)
    return chunk or error(problem, 0)
  end
end

local function fromCopra(module)
  local dotted = string.gsub(slashed(module), "/", ".")
  return builtIn[dotted] or builtIn[match(dotted, "^src%.(.+)")]
end

-- Each returns a module's loader, or anything else if it has none.
searchers = { function(module) return package.preload[module] end, fromFile, fromCopra }

local function findModule(module)
  for _, search in ipairs(searchers) do
    local loader = search(module)
    if type(loader) == "function" then
      return loader
    end
  end
  local compiled = findFile(slashed(module), ".luac")
  host.refuse(compiled and compiled .. COMPILED
    or "module '" .. module .. "' not found: " .. host.missing(slashed(module) .. ".lua") .. whyNoModule(module))
end

-- A module that knows more replaces this.
function whyNoModule()
  return ""
end

-- It has one result, so that it can stand last among a call's arguments.
function env.require(module)
  if loaded[checkType(module, "string", 1, "require")] then
    return loaded[module]
  elseif loading[module] then
    host.refuse("module '" .. module .. "' is required while it is loading: modules require each other in a circle")
  end
  local chunk = findModule(module)
  local _ <close> = setmetatable({}, { __close = function() loading[module] = nil end })
  loading[module] = true
  local result = chunk(module)
  if result ~= nil or loaded[module] == nil then
    loaded[module] = result == nil or result
  end
  return loaded[module]
end

-- Files: see IoModule.java

local File, open = engineClasses.file, env.io.open
local read, close = File.read, File.close

function env.io.open(...)
  local file, problem = open(...)
  if not file then
    return nil, problem
  end
  recordOf(file).__close = function() close(file) end
  return file
end

function File:lines(...)
  local formats = table.pack(...)
  return function()
    return read(self, table.unpack(formats, 1, formats.n))
  end
end

function env.io.lines(name, ...)
  local file, problem = open(checkType(name, "string", 1, "lines"))
  return File.lines(file or host.refuse(problem), ...)
end

function env.io.close(file)
  return close(file)
end

function env.io.type(value)
  return inherits(value, File) and (host.isClosed(value) and "closed file" or "file") or nil
end
