-- The methods that the framework adds to nodes, sprites, layers and menu items.

local env, cc, framework = env, env.cc, framework

local Node, Sprite, Layer, MenuItem = {}, {}, {}, {}

-- Nodes

function Node:show() self:setVisible(true) return self end
function Node:hide() self:setVisible(false) return self end
function Node:rotate(degrees) self:setRotation(degrees) return self end
function Node:removeSelf(cleanup) self:removeFromParent(cleanup ~= false) return self end
function Node:onUpdate(callback) self:scheduleUpdateWithPriorityLua(callback, 0) return self end

local function attach(parent, child, z, tag)
  if tag then
    parent:addChild(child, z or child:getLocalZOrder(), tag)
  elseif z then
    parent:addChild(child, z)
  else
    parent:addChild(child)
  end
end

function Node:add(child, z, tag)
  attach(self, child, z, tag)
  return self
end

function Node:addTo(parent, z, tag)
  attach(check(inherits(parent, cc.Node), parent, "cc.Node", 1, "cc.Node:addTo"), self, z, tag)
  return self
end

function Node:move(x, y)
  if y then
    self:setPosition(x, y)
  else
    self:setPosition(x)
  end
  return self
end

function Node:align(anchor, x, y)
  self:setAnchorPoint(anchor)
  return Node.move(self, x, y)
end

for name in pairs(framework.TWEENS) do
  Node[name] = function(self, options)
    env.transition[name](self, options)
    return self
  end
end

-- By event, the name of its hook. The method `onEnter_` calls the hook `onEnter`, and then the field `onEnterCallback_`.
local HOOKS = {}
for event in string.gmatch("enter enterTransitionFinish exitTransitionStart exit cleanup", "%S+") do
  local hook = "on" .. string.gsub(event, "^.", string.upper)
  HOOKS[event], Node[hook] = hook, function() end
  Node[hook .. "_"] = function(self)
    self[hook](self)
    local callback = self[hook .. "Callback_"]
    if callback then
      callback(self)
    end
  end
end

function Node:enableNodeEvents()
  -- A project that has put a handler of its own in this one's place keeps it.
  if framework.isPlain or not self.isNodeEventEnabled_ then
    self:registerScriptHandler(function(event) self[HOOKS[event] .. "_"](self) end)
    self.isNodeEventEnabled_ = true
  end
  return self
end

function Node:disableNodeEvents()
  self:unregisterScriptHandler()
  self.isNodeEventEnabled_ = false
  return self
end

function Node:onNodeEvent(event, callback)
  if HOOKS[event] then
    self[HOOKS[event] .. "Callback_"] = callback
  else
    framework.overlook("cc.Node:onNodeEvent: a node has no event '" .. tostring(event) .. "'")
  end
  return self:enableNodeEvents()
end

-- Sprites

local function run(node, action)
  node:runAction(action)
  return action
end

function Sprite:playAnimationOnce(animation, options)
  options = options or {}
  local steps = {}
  if options.showDelay then
    self:setVisible(false)
    steps = { cc.DelayTime:create(options.showDelay), cc.Show:create() }
  end
  steps[#steps + 1] = (options.delay or 0) > 0 and cc.DelayTime:create(options.delay) or nil
  steps[#steps + 1] = cc.Animate:create(animation)
  local last = options.onComplete
  -- One step does both, because a removal ends the sprite's actions.
  if options.removeSelf then
    last = function(sprite)
      sprite:removeFromParent()
      return options.onComplete and options.onComplete(sprite)
    end
  end
  steps[#steps + 1] = last and cc.CallFunc:create(last) or nil
  return run(self, steps[2] and cc.Sequence:create(steps) or steps[1])
end

function Sprite:playAnimationForever(animation)
  return run(self, cc.RepeatForever:create(cc.Animate:create(animation)))
end

-- Layers

-- The engine lists touches as x, y, id, x, y, id...
local function pointsById(list)
  local points = {}
  for index = 3, #list, 3 do
    points[list[index]] = { x = list[index - 2], y = list[index - 1], id = list[index] }
  end
  return points
end

function Layer:onTouch(callback, multiple, swallow)
  checkType(callback, "function", 1, "cc.Layer:onTouch")
  multiple = multiple == true
  self:registerScriptTouchHandler(function(phase, x, y)
    return callback(multiple and { name = phase, points = pointsById(x) } or { name = phase, x = x, y = y })
  end, multiple, 0, swallow == true)
  self:setTouchEnabled(true)
  return self
end

for input, switch in pairs({ Touch = "setTouchEnabled", Keypad = "setKeyboardEnabled", Accelerate = "setAccelerometerEnabled" }) do
  Layer["on" .. input] = Layer["on" .. input] or function(self, callback)
    self["registerScript" .. input .. "Handler"](self, callback)
    self[switch](self, true)
    return self
  end
  Layer["remove" .. input] = function(self)
    self["unregisterScript" .. input .. "Handler"](self)
    self[switch](self, false)
    return self
  end
end

function MenuItem:onClicked(callback)
  self:registerScriptTapHandler(callback)
  return self
end

local function extension(module, class, methods)
  builtIn["cocos.framework.extends." .. module] = function() framework.export(cc[class], methods) end
end

extension("NodeEx", "Node", Node)
extension("SpriteEx", "Sprite", Sprite)
extension("LayerEx", "Layer", Layer)
extension("MenuEx", "MenuItem", MenuItem)
