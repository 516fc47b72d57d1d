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

local setmetatable = setmetatable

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
