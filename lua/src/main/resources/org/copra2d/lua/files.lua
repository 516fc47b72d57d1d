-- Loading scripts and reading files, from the game's folder.

local host, env = host, env
local concat, find, match, sub = env.table.concat, string.find, string.match, string.sub

-- Scripts

function env.load(chunk, name, _, ...)
  if type(chunk) == "function" then
    local pieces = {}
    repeat
      local piece = chunk() or ""
      pieces[#pieces + 1] = piece
    until piece == ""
    chunk, name = concat(pieces), name or "=(load)"
  end
  host.charge(#checkType(chunk, "string", 1, "load"))
  if select("#", ...) == 0 then
    return load(chunk, name, "t", env)
  end
  return load(chunk, name, "t", (...))
end

local function compile(name, source, ...)
  source = match(source, "^\xEF\xBB\xBF(.*)") or source
  if find(source, "^\xFF\xFE") or find(source, "^\xFE\xFF") then
    return nil, name .. ": the file is UTF-16; save it as UTF-8"
  elseif find(source, "^\x1B") then
    return nil, name .. ": the file is compiled Lua, and only source text is loaded"
  end
  -- A first line such as #!/usr/bin/lua becomes a comment, so the lines keep their numbers.
  return env.load(find(source, "^#") and "--" .. source or source, "@" .. name, "t", ...)
end

function env.loadfile(file, _, ...)
  local name, source = host.readScript(checkType(file, "string", 1, "loadfile"))
  if not name then
    return nil, host.missing(file)
  end
  return compile(name, source, ...)
end

local loadfile = env.loadfile

function env.dofile(file)
  local chunk, problem = loadfile(checkType(file, "string", 1, "dofile"))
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

local function findModule(module)
  local tried, slashed = {}, string.gsub(match(module, "^(.+)%.lua$") or module, "%.", "/")
  for template in string.gmatch(package.path, "[^;]+") do
    local file = env.string.gsub(template, "%?", { ["?"] = slashed })
    local name, source = host.readScript(file)
    if name then
      local chunk, problem = compile(name, source)
      return chunk or error(problem, 0), name
    end
    tried[#tried + 1] = "'" .. file .. "'"
  end
  local supplied = builtIn[string.gsub(slashed, "/", ".")]
  if supplied then
    return supplied
  end
  host.refuse("module '" .. module .. "' not found: the game's folder has no " .. concat(tried, " or "))
end

function env.require(module)
  if loaded[checkType(module, "string", 1, "require")] then
    return loaded[module]
  elseif loading[module] then
    host.refuse("module '" .. module .. "' is required while it is loading: modules require each other in a circle")
  end
  local chunk, file = package.preload[module], nil
  if not chunk then
    chunk, file = findModule(module)
  end
  local _ <close> = setmetatable({}, { __close = function() loading[module] = nil end })
  loading[module] = true
  local result = chunk(module, file)
  if result ~= nil or loaded[module] == nil then
    loaded[module] = result == nil or result
  end
  return loaded[module], file
end

-- Files, which are read whole and never written

local File = { __name = "file" }
File.__index = File

function File:read(format)
  local text, at = self.text, self.at
  local kind = type(format) == "string" and match(format, "^%*?(.)") or format or "l"
  local piece, after
  if kind == "a" then
    piece, after = sub(text, at), #text + 1
  elseif at > #text then
    return nil
  elseif kind == "l" or kind == "L" then
    after = (find(text, "\n", at, true) or #text) + 1
    piece = sub(text, at, after - 1)
    piece = kind == "l" and string.gsub(piece, "\r?\n$", "") or piece
  elseif kind == "n" then
    piece, after = match(text, "^%s*([%w.+-]*)()", at)
    piece = tonumber(piece)
  else
    after = at + check(math.type(format) == "integer" and format >= 0, format, "a format or a count", 1, "read")
    piece = sub(text, at, after - 1)
  end
  self.at = after
  return piece
end

function File:lines(format)
  return function()
    return self:read(format)
  end
end

function File.close()
  return true
end
File.__close = File.close

function env.io.open(name, mode)
  checkType(name, "string", 1, "open")
  if mode ~= nil and mode ~= "r" and mode ~= "rb" then
    return nil, name .. ": scripts can only read files; keep what changes in cc.UserDefault"
  end
  local text = host.readFile(name)
  if not text then
    return nil, host.missing(name)
  end
  return setmetatable({ text = text, at = 1 }, File)
end

local open = env.io.open

function env.io.lines(name, format)
  local file, problem = open(checkType(name, "string", 1, "lines"))
  return (file or host.refuse(problem)):lines(format)
end
