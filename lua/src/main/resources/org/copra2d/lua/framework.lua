-- The commonest helpers of the framework that a cocos2d-x game loads as cocos.init.

local env, cc = env, env.cc
local Node, Director = cc.Node, cc.Director

for _, name in ipairs({ "cocos.init", "Cocos2d", "Cocos2dConstants" }) do
  env.package.loaded[name] = true
end
cc.exports = env

local print, format = env.print, env.string.format

function env.__G__TRACKBACK__(problem)
  return describe(problem, host.place()) .. "\n" .. traceback(2)
end

-- Tables, strings and numbers

function env.printf(...)
  print(format(...))
end

local function copy(value, copies)
  if type(value) ~= "table" or engineClasses[value] or recordOf(value) then
    return value
  elseif not copies[value] then
    local twin = {}
    copies[value] = twin
    for key, field in next, value do
      twin[copy(key, copies)] = copy(field, copies)
    end
    env.setmetatable(twin, debug.getmetatable(value))
  end
  return copies[value]
end

function env.clone(value)
  return copy(value, {})
end

function env.table.getn(list)
  return #checkType(list, "table", 1, "table.getn")
end

function env.table.nums(map)
  local count = 0
  for _ in pairs(checkType(map, "table", 1, "table.nums")) do
    count = count + 1
  end
  return count
end

local function indexOf(list, value, first)
  for index = first, #list do
    if list[index] == value then
      return index
    end
  end
  return false
end

function env.table.indexof(list, value, first)
  checkType(list, "table", 1, "table.indexof")
  return indexOf(list, value, checkType(first or 1, "number", 3, "table.indexof"))
end

local remove = env.table.remove

function env.table.removebyvalue(list, value, all)
  local removed, index = 0, indexOf(checkType(list, "table", 1, "table.removebyvalue"), value, 1)
  while index do
    remove(list, index)
    removed, index = removed + 1, all and indexOf(list, value, index)
  end
  return removed
end

local find = env.string.find

function env.string.split(text, separator)
  checkType(text, "string", 1, "string.split")
  checkType(separator, "string", 2, "string.split")
  check(separator ~= "", separator, "a separator", 2, "string.split", "an empty string")
  local pieces, from = {}, 1
  repeat
    local at = find(text, separator, from, true)
    pieces[#pieces + 1] = string.sub(text, from, (at or 0) - 1)
    from = at and at + #separator
  until not from
  return pieces
end

function env.math.round(number)
  return math.floor(checkType(number, "number", 1, "math.round") + 0.5)
end

-- Nodes

Node.move, Node.removeSelf, Node.onUpdate = Node.setPosition, Node.removeFromParent, Node.scheduleUpdate

function Node:show() return self:setVisible(true) end
function Node:hide() return self:setVisible(false) end

function Node:addTo(parent, ...)
  check(inherits(parent, Node), parent, "cc.Node", 1, "cc.Node:addTo"):addChild(self, ...)
  return self
end

function Node:align(anchor, ...)
  self:setAnchorPoint(anchor)
  return self:setPosition(...)
end

function cc.Layer:onTouch(callback, multiple, swallow)
  checkType(callback, "function", 1, "cc.Layer:onTouch")
  check(not multiple, multiple, "false", 2, "cc.Layer:onTouch", "true: use cc.EventListenerTouchAllAtOnce")
  local listener = cc.EventListenerTouchOneByOne:create():setSwallowTouches(swallow)
  for _, phase in ipairs({ "began", "moved", "ended", "cancelled" }) do
    listener:registerScriptHandler(function(touch)
      local event = touch:getLocation()
      event.name = phase
      return callback(event)
    end, cc.Handler["EVENT_TOUCH_" .. string.upper(phase)])
  end
  Director:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, self)
  return self
end

-- display

local size = Director:getWinSize()
local display = { size = size, width = size.width, height = size.height, left = 0, bottom = 0 }
display.right, display.top, display.cx, display.cy = size.width, size.height, size.width / 2, size.height / 2
display.center = cc.p(display.cx, display.cy)
env.display = display
explainGaps(display, "Copra's Lua API has no display.%s")

for across, x in pairs({ LEFT = 0, CENTER = 0.5, RIGHT = 1 }) do
  for up, y in pairs({ BOTTOM = 0, CENTER = 0.5, TOP = 1 }) do
    display[across == up and up or across .. "_" .. up] = cc.p(x, y)
  end
end
for _, name in ipairs({ "WHITE", "BLACK", "RED", "GREEN", "BLUE" }) do
  display["COLOR_" .. name] = copy(cc[name], {})
end

function display.newScene() return cc.Scene:create() end
function display.newNode() return Node:create() end
function display.getRunningScene() return Director:getRunningScene() end
function display.loadSpriteFrames(file) cc.SpriteFrameCache:addSpriteFrames(file) end

function display.newLayer(first, second)
  local colored = first and checkType(first, "table", 1, "display.newLayer").r
  local layer = colored and cc.LayerColor:create(first) or cc.Layer:create()
  local wanted = second or not colored and first
  return wanted and layer:setContentSize(wanted) or layer
end

function display.newSprite(source, x, y)
  local sprite
  if inherits(source, cc.SpriteFrame) then
    sprite = cc.Sprite:createWithSpriteFrame(source)
  elseif inherits(source, cc.Texture2D) then
    sprite = cc.Sprite:createWithTexture(source)
  elseif source and string.find(checkType(source, "string", 1, "display.newSprite"), "^#") then
    sprite = cc.Sprite:createWithSpriteFrameName(string.sub(source, 2))
  else
    sprite = cc.Sprite:create(source)
  end
  return x and sprite:setPosition(x, y) or sprite
end

local transitions = {}
for name, class in pairs(cc) do
  local short = string.match(name, "^Transition(.+)")
  if short and class.create then
    transitions[string.upper(short)] = class
  end
end

function display.runScene(scene, transition, seconds, ...)
  if transition then
    local class = transitions[string.upper(checkType(transition, "string", 2, "display.runScene"))]
    check(class, transition, 'a transition such as "fade"', 2, "display.runScene", "'" .. transition .. "'")
    scene = class:create(seconds or 0.2, scene, ...)
  end
  Director:replaceScene(scene)
end
