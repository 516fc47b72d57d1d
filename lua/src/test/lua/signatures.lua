-- For ReferenceTest: calls a function with a sample of each type in its signature.

-- Each is tried for every string of a call in turn, since a signature does not say what a name is of.
local STRINGS = { "a.png", "a.json", "a.fnt", "a.ttf", "a.wav", "a" }

local PLAIN = {
  any = function() return 1 end,
  boolean = function() return true end,
  number = function() return 1 end,
  integer = function() return 1 end,
  table = function() return {} end,
  ["function"] = function() return function() end end,
  Point = function() return cc.p(1, 2) end,
  Size = function() return cc.size(30, 40) end,
  Rect = function() return cc.rect(0, 0, 8, 8) end,
  Color = function() return cc.c4b(1, 2, 3, 4) end,
  Color4F = function() return cc.c4f(1, 0, 0, 1) end,
}

local function classNamed(name)
  local space, short = name:match("^(%w+)%.(%w+)$")
  return space and _G[space][short]
end

local function sprite() return cc.Sprite:create("a.png") end
local function map() return cc.TMXTiledMap:create("a.tmx") end
local function move() return cc.MoveBy:create(1, cc.p(1, 2)) end

-- Objects of the classes that have no `create`, or whose first one will not do.
local OBJECTS = {
  ["cc.Ref"] = sprite,
  ["cc.Sprite"] = sprite,
  ["cc.Action"] = move,
  ["cc.FiniteTimeAction"] = move,
  ["cc.ActionInterval"] = move,
  ["cc.Texture2D"] = function() return sprite():getTexture() end,
  ["cc.TMXTiledMap"] = map,
  ["ccexp.TMXTiledMap"] = map,
  ["cc.TMXLayer"] = function() return map():getLayer("a") end,
  ["cc.TMXObjectGroup"] = function() return map():getObjectGroup("a") end,
  ["cc.TMXTilesetInfo"] = function() return map():getLayer("a"):getTileSet() end,
  ["cc.Walls"] = function() return cc.Walls:create(map():getLayer("a")) end,
  ["cc.GLView"] = function() return cc.Director:getOpenGLView() end,
  ["cc.EventListener"] = function() return cc.EventListenerKeyboard:create() end,
  ["cc.Event"] = function() return cc.EventCustom:new("a") end,
  ["cc.EventCustom"] = function() return cc.EventCustom:new("a") end,
  ["cc.Coroutine"] = function() return cc.Node:create():startCoroutine(function() waitFrame() end) end,
  file = function() return io.open("a.txt", "w+") end,
}

local makers = {}
local sample

local function argumentsOf(parameters, text)
  local values = {}
  for kind in parameters:gmatch(": ([%w.%[%]]+)") do
    values[#values + 1] = sample(kind, text)
  end
  return table.unpack(values)
end

local function instanceOf(name)
  local class = classNamed(name)
  if OBJECTS[name] or class.getInstance then
    return OBJECTS[name] and OBJECTS[name]() or class
  end
  for _, parameters in ipairs(makers[name] or {}) do
    for _, text in ipairs(STRINGS) do
      local made, object = pcall(function() return class:create(argumentsOf(parameters, text)) end)
      if made then
        return object
      end
    end
  end
  error("no sample of " .. name)
end

function sample(kind, text)
  local element = kind:match("^(.*)%[%]$")
  if element then
    return { sample(element, text), sample(element, text), sample(element, text) }
  end
  return kind == "string" and text or (PLAIN[kind] or instanceOf)(kind)
end

local function isOf(kinds, value)
  for kind in kinds:gmatch("[^|]+") do
    local class = classNamed(kind)
    local wanted = kind:find("%[") and "table" or PLAIN[kind] and type(sample(kind)) or kind
    if value == nil or kind == "any" or kind == "self" or value == class or tolua.iskindof(value, kind)
      or type(value) == wanted and (kind ~= "integer" or value % 1 == 0) then
      return true
    end
  end
  return false
end

local function parse(signature)
  local path, parameters, results = signature:match("^([%w_.:]+)(%b()):? ?(.*)$")
  local owner, name = path:match("^(.*):([%w_]+)$")
  return owner, name or path, parameters, results
end

function learn(signatures)
  for _, signature in ipairs(signatures) do
    local owner, name, parameters = parse(signature)
    if name == "create" then
      makers[owner] = makers[owner] or {}
      table.insert(makers[owner], parameters)
    end
  end
end

local function call(owner, name, parameters, text)
  if not owner then
    return load("return " .. name)()(argumentsOf(parameters, text))
  end
  local self = (name:find("^create") or name == "new") and classNamed(owner) or instanceOf(owner)
  return (classNamed(owner) or self)[name](self, argumentsOf(parameters, text))
end

-- Returns "" if the call went as the signature says, nil if no sample would do, and otherwise what is wrong.
function try(signature)
  local owner, name, parameters, results = parse(signature)
  for _, text in ipairs(STRINGS) do
    local returned, result = pcall(call, owner, name, parameters, text)
    if returned then
      return isOf(results:match("^[^,]*"):gsub("^$", "nil"), result) and "" or "it returned a " .. tolua.type(result)
    elseif result:find(name .. "' %([%w. ]+ expected, got %a[%w.]*%)") or result:find("Exception") then
      return result
    end
  end
end
