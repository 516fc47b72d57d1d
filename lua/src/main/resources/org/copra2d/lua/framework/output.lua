-- Formatted output, logs, and tables laid out for reading.

local host, env = host, env

local output = {}
framework.output = output

local function format(layout, ...)
  return env.string.format(env.tostring(layout), ...)
end

function output.printf(...)
  env.print(format(...))
end

local function log(tag, ...)
  env.print("[" .. string.upper(env.tostring(tag)) .. "] " .. format(...))
end
output.printLog = log

function output.printInfo(...)
  if type(env.DEBUG) == "number" and env.DEBUG >= 2 then
    log("INFO", ...)
  end
end

function output.printError(...)
  log("ERR", ...)
  env.print(traceback(2))
end

local function shown(value)
  return type(value) == "string" and '"' .. value .. '"' or env.tostring(value)
end

local function precedes(a, b)
  if type(a) == "number" and type(b) == "number" then
    return a < b
  elseif type(a) == "number" or type(b) == "number" then
    return type(a) == "number"
  end
  return tostring(a) < tostring(b)
end

local function printTree(value, label, width, indent, levels, seen)
  local head, aligned = indent .. label .. " = ", indent .. label .. string.rep(" ", width - #label) .. " = "
  if type(value) ~= "table" or recordOf(value) then
    return env.print(aligned .. shown(value))
  elseif seen[value] then
    return env.print(aligned .. "*REF*")
  end
  seen[value] = true
  if levels < 1 then
    return env.print(head .. "*MAX NESTING*")
  end
  local keys, widest = {}, 0
  for key in pairs(value) do
    keys[#keys + 1], widest = key, math.max(widest, #shown(key))
  end
  table.sort(keys, precedes)
  env.print(head .. "{")
  for _, key in ipairs(keys) do
    printTree(value[key], shown(key), widest, indent .. "    ", levels - 1, seen)
  end
  env.print(indent .. "}")
end

function output.dump(value, description, levels)
  env.print(host.place() .. "dump")
  printTree(value, shown(description or "<var>"), 0, "- ", type(levels) == "number" and levels or 3, {})
end
