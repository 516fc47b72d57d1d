-- The parts of cocos2d-x's API that are plain Lua: values, classes, and shorthands over Java's bindings.

local host, env, cc = host, env, env.cc

explainGaps(cc, "Copra's Lua API has no cc.%s")

-- Values

-- Declares cc.<name>, whose arguments each have the fields of one letter's kind, or are numbers.
local KINDS = { p = { "cc.p", "x", "y" }, r = { "cc.rect", "x", "y", "width", "height" } }

local function helper(name, kinds, body)
  local fullName, expected = "cc." .. name, {}
  for letter in string.gmatch(kinds, ".") do
    expected[#expected + 1] = KINDS[letter] or { "number" }
  end
  cc[name] = function(...)
    for position = 1, #expected do
      local kind, value = expected[position], select(position, ...)
      local fits = type(value) == (kind[2] and "table" or "number")
      for field = 2, #kind do
        fits = fits and type(value[kind[field]]) == "number"
      end
      if not fits then
        check(false, value, kind[1], position, fullName)
      end
    end
    return body(...)
  end
end

function cc.p(x, y)
  if type(x) == "number" and type(y) == "number" then
    return { x = x, y = y }
  elseif type(x) == "table" and y == nil then
    return { x = x.x, y = x.y }
  end
  checkType(x, "number", 1, "cc.p")
  checkType(y, "number", 2, "cc.p")
end

local p = cc.p

local function length(x, y)
  return math.sqrt(x * x + y * y)
end

local function rect(x, y, width, height)
  return { x = x, y = y, width = width, height = height }
end

helper("size", "nn", function(width, height) return { width = width, height = height } end)
helper("rect", "nnnn", rect)
helper("c3b", "nnn", function(r, g, b) return { r = r, g = g, b = b } end)
for _, name in ipairs({ "c4b", "c4f" }) do
  helper(name, "nnnn", function(r, g, b, a) return { r = r, g = g, b = b, a = a } end)
end

helper("pAdd", "pp", function(a, b) return p(a.x + b.x, a.y + b.y) end)
helper("pSub", "pp", function(a, b) return p(a.x - b.x, a.y - b.y) end)
helper("pMul", "pn", function(a, factor) return p(a.x * factor, a.y * factor) end)
helper("pMidpoint", "pp", function(a, b) return p((a.x + b.x) / 2, (a.y + b.y) / 2) end)
helper("pLerp", "ppn", function(a, b, t) return p(a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t) end)
helper("pDot", "pp", function(a, b) return a.x * b.x + a.y * b.y end)
helper("pCross", "pp", function(a, b) return a.x * b.y - a.y * b.x end)
helper("pGetLength", "p", function(a) return length(a.x, a.y) end)
helper("pGetDistance", "pp", function(a, b) return length(a.x - b.x, a.y - b.y) end)
helper("pForAngle", "n", function(radians) return p(math.cos(radians), math.sin(radians)) end)
helper("pToAngleSelf", "p", function(a) return math.atan(a.y, a.x) end)
helper("pNormalize", "p", function(a)
  local size = length(a.x, a.y)
  return size == 0 and p(1, 0) or p(a.x / size, a.y / size)
end)
helper("clampf", "nnn", function(value, a, b) return math.max(math.min(a, b), math.min(math.max(a, b), value)) end)

for name, share in pairs({ Min = 0, Mid = 0.5, Max = 1 }) do
  helper("rectGet" .. name .. "X", "r", function(r) return r.x + r.width * share end)
  helper("rectGet" .. name .. "Y", "r", function(r) return r.y + r.height * share end)
end
helper("rectContainsPoint", "rp", function(r, a)
  return r.x <= a.x and a.x <= r.x + r.width and r.y <= a.y and a.y <= r.y + r.height
end)
helper("rectIntersectsRect", "rr", function(a, b)
  return a.x <= b.x + b.width and b.x <= a.x + a.width and a.y <= b.y + b.height and b.y <= a.y + a.height
end)
helper("rectUnion", "rr", function(a, b)
  local x, y = math.min(a.x, b.x), math.min(a.y, b.y)
  return rect(x, y, math.max(a.x + a.width, b.x + b.width) - x, math.max(a.y + a.height, b.y + b.height) - y)
end)

cc.TEXT_ALIGNMENT_LEFT, cc.TEXT_ALIGNMENT_CENTER, cc.TEXT_ALIGNMENT_RIGHT = 0, 1, 2
local COLORS = { WHITE = 0xFFFFFF, BLACK = 0, RED = 0xFF0000, GREEN = 0xFF00, BLUE = 0xFF, YELLOW = 0xFFFF00 }
for name, rgb in pairs(COLORS) do
  cc[name] = cc.c3b(rgb >> 16, rgb >> 8 & 255, rgb & 255)
end

-- Classes

-- Returns the hidden metatable of one of the engine's objects, or nil.
function recordOf(value)
  local meta = type(value) == "table" and debug.getmetatable(value)
  return meta and rawequal(records[rawget(meta, 2)], meta) and meta or nil
end

function inherits(value, class)
  local record = recordOf(value)
  if not record then
    return false
  end
  local space, name = string.match(record.__name, "(.*)%.(.*)")
  local ancestor = env[space][name]
  while ancestor and ancestor ~= class do
    ancestor = (getmetatable(ancestor) or {}).__index
  end
  return ancestor ~= nil
end

local function firstOf(tables)
  return #tables == 1 and tables[1] or function(_, key)
    for index = 1, #tables do
      local value = tables[index][key]
      if value ~= nil then
        return value
      end
    end
  end
end

-- Has an object look in a class before it looks where it did so far.
local function extend(object, class)
  local record = recordOf(object)
  local meta = record or getmetatable(object)
  if not meta then
    return setmetatable(object, class)
  end
  local before = meta.__index
  local index = before == class.super and class or setmetatable({}, { __index = firstOf({ class, before }) })
  if record then
    record.__index = index
    return object
  end
  return setmetatable(object, { __index = index })
end

function env.class(name, ...)
  local class, supers = { __cname = checkType(name, "string", 1, "class") }, {}
  class.__index = class
  for position = 1, select("#", ...) do
    local super = select(position, ...)
    if type(super) == "function" then
      class.__create = super
    elseif super ~= nil then
      supers[#supers + 1] = check(type(super) == "table", super, "class or function", position + 1, "class")
      if engineClasses[super] and super.create then
        class.__create = function() return super:create() end
      end
    end
  end
  class.super = supers[1]
  if class.super then
    setmetatable(class, { __index = firstOf(supers) })
  end
  class.ctor = class.ctor or function() end

  function class.new(...)
    local object = {}
    if class.__create then
      object = class.__create(...)
      if type(object) ~= "table" then
        host.refuse("the function that creates a " .. name .. " returned " .. type(object) .. ", not an object")
      end
    end
    extend(object, class).class = class
    object:ctor(...)
    return object
  end

  function class.create(_, ...)
    return class.new(...)
  end

  return class
end

function env.handler(object, method)
  checkType(method, "function", 2, "handler")
  local function bound(...)
    return method(object, ...)
  end
  forwarded[bound] = method
  return bound
end

env.tolua = {
  isnull = function(object) return host.isNull(object) end,
  cast = function(object) return object end,
  type = function(object)
    local record = recordOf(object)
    return record and record.__name or type(object)
  end,
}

-- Shorthands

local NODE_EVENTS = {
  enter = "onEnter",
  enterTransitionFinish = "onEnterTransitionFinish",
  exitTransitionStart = "onExitTransitionStart",
  exit = "onExit",
  cleanup = "onCleanup",
}

function cc.Node:enableNodeEvents()
  return cc.Node.registerScriptHandler(self, function(event)
    local method = self[NODE_EVENTS[event]]
    if method then
      method(self)
    end
  end)
end

function cc.Node.getScheduler()
  return cc.Scheduler
end

function cc.Director.getTextureCache()
  return cc.TextureCache
end

cc.AudioEngine = env.ccexp.AudioEngine

local animations = {}
local AnimationCache = declare("cc.AnimationCache")

function AnimationCache.getInstance()
  return AnimationCache
end

function AnimationCache:addAnimation(animation, name)
  check(inherits(animation, cc.Animation), animation, "cc.Animation", 1, "cc.AnimationCache:addAnimation")
  animations[checkType(name, "string", 2, "cc.AnimationCache:addAnimation")] = animation
end

function AnimationCache:getAnimation(name)
  return animations[checkType(name, "string", 1, "cc.AnimationCache:getAnimation")]
end

-- Menu items

-- The plain look of each item, which a toggle takes over.
local looks = setmetatable({}, { __mode = "k" })

for _, class in ipairs({ cc.MenuItemSprite, cc.MenuItemLabel }) do
  local create = class.create
  function class:create(look, ...)
    local item = create(self, look, ...)
    looks[item] = look
    return item
  end
end

function cc.MenuItemLabel:getLabel()
  return looks[self]
end

function cc.MenuItemLabel:setString(text)
  check(looks[self], self, "cc.MenuItemLabel", 0, "cc.MenuItemLabel:setString")
  looks[self]:setString(text)
  return self
end

local fontSize = 32
local MenuItemFont = declare("cc.MenuItemFont", "cc.MenuItemLabel")

function MenuItemFont:create(text)
  checkType(text, "string", 1, "cc.MenuItemFont:create")
  return cc.MenuItemLabel:create(cc.Label:createWithSystemFont(text, "", fontSize))
end

function MenuItemFont:setFontSize(size)
  fontSize = checkType(size, "number", 1, "cc.MenuItemFont:setFontSize")
end

local MenuItemImage = declare("cc.MenuItemImage", "cc.MenuItemSprite")

function MenuItemImage:create(normal, selected, disabled)
  local function sprite(file, position)
    if position == 1 or (file ~= nil and file ~= "") then
      return cc.Sprite:create(checkType(file, "string", position, "cc.MenuItemImage:create"))
    end
    return nil
  end
  return cc.MenuItemSprite:create(sprite(normal, 1), sprite(selected, 2), sprite(disabled, 3))
end

local createToggle = cc.MenuItemToggle.create

function cc.MenuItemToggle:create(...)
  local choices = { ... }
  for position, item in ipairs(choices) do
    check(looks[item], item, "cc.MenuItem", position, "cc.MenuItemToggle:create")
  end
  for position, item in ipairs(choices) do
    choices[position] = looks[item]:removeFromParent(false)
  end
  return createToggle(self, choices)
end
