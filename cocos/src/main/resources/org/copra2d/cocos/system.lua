-- What old games ask of the system. The sandbox holds: each call does what is harmless, or says that it cannot.

local host, env = host, env
local io, os = env.io, env.os

local STAND_IN = "a script given to --with can stand in for it"

-- The console

local write, console = io.write, {}
local output = console

function console:write(...)
  local parts = table.pack(...)
  for index = 1, parts.n do
    write(lua51.printable(parts[index]))
  end
  return self
end

function console:flush() return self end
function console.setvbuf() return true end
function console.read() return nil end

io.stdout, io.stderr, io.stdin, io.read = console, console, console, console.read

function io.output(file)
  output = type(file) == "string" and assert(io.open(file, "w")) or file or output
  return output
end

function io.write(...) return output:write(...) end
function io.flush() return output:flush() end

-- Other programs

local NO_PROCESS = "scripts start no other program"

unsupported["os.execute"], unsupported["io.popen"] = NO_PROCESS, NO_PROCESS

-- Mostly it is "mkdir", and writing a file makes its folders anyway.
function os.execute(command)
  if command == nil then
    return 0
  end
  host.warn("os.execute: " .. NO_PROCESS .. ", so '" .. tostring(command) .. "' is not run; " .. STAND_IN)
  return -1
end

function io.popen(command)
  host.refuse("io.popen: " .. NO_PROCESS .. ", so '" .. tostring(command) .. "' is not run; " .. STAND_IN)
end

function os.exit()
  env.cc.Director:endToLua()
end

function os.getenv() return nil end
function os.setlocale() return "C" end

local temporaries = 0

function os.tmpname()
  temporaries = temporaries + 1
  return env.cc.FileUtils:getWritablePath() .. "temporary-" .. temporaries
end

-- The network. Its modules load, since games require them at the start and use them later or never.

local NO_NETWORK = "scripts have no network"

unsupportedModules = {}

for name in string.gmatch("socket socket.core socket.http socket.url socket.ftp socket.smtp mime ltn12", "%S+") do
  unsupportedModules[name] = NO_NETWORK
  builtIn[name] = function()
    return refusing({}, name .. ".", NO_NETWORK)
  end
end

unsupportedModules.socket = "only its gettime works, since " .. NO_NETWORK

-- LuaSocket is also how old games told the time to less than a second.
builtIn.socket = function()
  local startedAt = os.time() - host.secondsPlayed()
  local socket = { gettime = function() return startedAt + host.secondsPlayed() end }
  rawset(env, "socket", socket)
  return refusing(socket, "socket.", NO_NETWORK)
end
builtIn["socket.core"] = builtIn.socket

-- Native code

local NATIVE = "it is native code, which scripts cannot load"

for name in string.gmatch("ffi jit lfs lsqlite3 sqlite3 zlib pack struct lpeg pb protobuf.c sproto.core", "%S+") do
  unsupportedModules[name] = NATIVE
end

for _, bridge in ipairs({ "luaj", "luaoc" }) do
  for _, name in ipairs({ bridge, "cocos.cocos2d." .. bridge }) do
    unsupportedModules[name] = NATIVE
    builtIn[name] = function()
      return refusing({}, bridge .. ".", NATIVE)
    end
  end
end

function whyNoModule(module)
  if module == "framework.init" then
    return "; quick-cocos2d-x supplied it, so copy the folder 'framework' of the game's version of quick into 'src'"
  end
  return "; " .. (unsupportedModules[module] and NATIVE .. ", but " or "if it was native code, ") .. STAND_IN
end

function env.package.loadlib(library)
  host.refuse("package.loadlib: '" .. tostring(library) .. "': " .. NATIVE .. "; " .. STAND_IN)
end

local describeAny = describe

function describe(problem, place)
  local text = describeAny(problem, place)
  local name = string.match(string.sub(text, -200), "a nil value %(global '([%w_]+)'%)$")
  return name and text .. ": if the game's own C++ defined " .. name .. ", " .. STAND_IN or text
end
