-- Listeners, the event dispatcher, touches and events, over InputBindings.java.

local host, cc = host, env.cc

cc.KeyCode, cc.KeyCodeKey = {}, { "KEY_NONE" }
cc.KeyCode.KEY_NONE = 0
for code, name in ipairs(host.keyNames()) do
  cc.KeyCode[name], cc.KeyCodeKey[code + 1] = code, name
end
local ALIASES = { BACK = "ESCAPE", RETURN = "ENTER", SHIFT = "LEFT_SHIFT", CTRL = "LEFT_CTRL", ALT = "LEFT_ALT" }
for alias, name in pairs(ALIASES) do
  cc.KeyCode["KEY_" .. alias] = cc.KeyCode["KEY_" .. name]
end

cc.MouseButton = { BUTTON_LEFT = 0, BUTTON_RIGHT = 1, BUTTON_MIDDLE = 2 }

local function plainClass(name, parentName)
  local class = declare(name, parentName)
  class.__index, class.__name = class, name
  return class
end

-- Touches, which are { id, location, previous location, start location }

local Touch = plainClass("cc.Touch")

function Touch:getId() return self[1] end
function Touch:getLocation() return cc.p(self[2]) end
function Touch:getLocationInView() return cc.Director:convertToUI(self[2]) end
function Touch:getPreviousLocation() return cc.p(self[3]) end
function Touch:getStartLocation() return cc.p(self[4]) end
function Touch:getDelta() return cc.pSub(self[2], self[3]) end

function cc.Node:convertTouchToNodeSpace(touch)
  check(getmetatable(touch) == Touch, touch, "cc.Touch", 1, "cc.Node:convertTouchToNodeSpace")
  return self:convertToNodeSpace(touch[2])
end

-- Events

local Event = plainClass("cc.Event")

function Event:getCurrentTarget() return self._target end
function Event.stopPropagation() host.stopPropagation() end

local EventMouse = plainClass("cc.EventMouse", "cc.Event")

function EventMouse:getLocation() return cc.p(self._location) end
function EventMouse:getCursorX() return self._location.x end
function EventMouse:getCursorY() return self._location.y end
function EventMouse:getMouseButton() return self._button or -1 end
function EventMouse:getScrollX() return self._scrollX or 0 end
function EventMouse:getScrollY() return self._scrollY or 0 end

local EventCustom = plainClass("cc.EventCustom", "cc.Event")

function EventCustom:new(name)
  return setmetatable({ _name = checkType(name, "string", 1, "cc.EventCustom:new") }, EventCustom)
end

function EventCustom:getEventName() return self._name end

-- The custom event that a script is dispatching. Java sends some of its own.
local dispatching

-- Listeners

local Listener = plainClass("cc.EventListener")

-- For each kind: its class, the handlers that it takes, and how Java's values become a handler's arguments.
local KINDS = {
  touch = {
    "cc.EventListenerTouchOneByOne",
    "TOUCH_BEGAN TOUCH_MOVED TOUCH_ENDED TOUCH_CANCELLED",
    function(event, touch) return setmetatable(touch, Touch), event end,
  },
  touches = {
    "cc.EventListenerTouchAllAtOnce",
    "TOUCHES_BEGAN TOUCHES_MOVED TOUCHES_ENDED TOUCHES_CANCELLED",
    function(event, touches)
      for _, touch in ipairs(touches) do
        setmetatable(touch, Touch)
      end
      return touches, event
    end,
  },
  keyboard = {
    "cc.EventListenerKeyboard",
    "KEYBOARD_PRESSED KEYBOARD_RELEASED",
    function(event, code) return code, event end,
  },
  mouse = {
    "cc.EventListenerMouse",
    "MOUSE_DOWN MOUSE_UP MOUSE_MOVE MOUSE_SCROLL",
    function(event, location, button, x, y)
      event._location, event._button, event._scrollX, event._scrollY = location, button, x, y
      return setmetatable(event, EventMouse)
    end,
  },
  custom = {
    "cc.EventListenerCustom",
    "",
    function(event, name)
      local custom = dispatching or EventCustom:new(name)
      custom._target = event._target
      return custom
    end,
  },
}

cc.Handler = {}
local kindOfHandler = {}

for kind, about in pairs(KINDS) do
  local class = plainClass(about[1], "cc.EventListener")
  function class.create()
    return setmetatable({ _kind = kind, _handlers = {}, _enabled = true }, class)
  end
  for name in string.gmatch(about[2], "%S+") do
    cc.Handler["EVENT_" .. name], kindOfHandler["EVENT_" .. name] = "EVENT_" .. name, kind
  end
end

local function checkListener(value, position, name)
  return check(type(value) == "table" and KINDS[value._kind], value, "cc.EventListener", position, name)
end

function Listener:registerScriptHandler(callback, handler)
  local name = "cc.EventListener:registerScriptHandler"
  checkListener(self, 0, name)
  checkType(callback, "function", 1, name)
  check(kindOfHandler[handler] == self._kind, handler, "a cc.Handler of " .. KINDS[self._kind][1], 2, name,
    kindOfHandler[handler] and handler)
  self._handlers[handler] = callback
  return self
end

function Listener:clone()
  checkListener(self, 0, "cc.EventListener:clone")
  local twin = { _kind = self._kind, _name = self._name, _swallows = self._swallows, _handlers = {}, _enabled = true }
  for handler, callback in pairs(self._handlers) do
    twin._handlers[handler] = callback
  end
  return setmetatable(twin, getmetatable(self))
end

function Listener:isEnabled() return self._enabled end

function Listener:setEnabled(enabled)
  self._enabled = checkBoolean(enabled, 1, "cc.EventListener:setEnabled")
  return self
end

local createCustom = cc.EventListenerCustom.create

function cc.EventListenerCustom:create(name, callback)
  local listener = createCustom()
  listener._name = checkType(name, "string", 1, "cc.EventListenerCustom:create")
  listener._handlers.EVENT_CUSTOM = checkType(callback, "function", 2, "cc.EventListenerCustom:create")
  return listener
end

function cc.EventListenerTouchOneByOne:isSwallowTouches() return self._swallows == true end

function cc.EventListenerTouchOneByOne:setSwallowTouches(swallow)
  self._swallows = checkBoolean(swallow, 1, "cc.EventListenerTouchOneByOne:setSwallowTouches")
  return self
end

-- The dispatcher

local Dispatcher = declare("cc.EventDispatcher")

-- Weak, because a listener lives by its node.
local added = setmetatable({}, { __mode = "k" })

function cc.Director.getEventDispatcher() return Dispatcher end
function cc.Node.getEventDispatcher() return Dispatcher end

local function add(listener, owner, name)
  if added[checkListener(listener, 1, name)] then
    host.refuse("bad argument #1 to '" .. name .. "' (the listener has been added already)")
  end
  local target, arguments = type(owner) == "table" and owner or nil, KINDS[listener._kind][3]
  listener._target = target
  listener._registration = host.listen(owner, listener._kind, function(handler, ...)
    local callback = listener._enabled and listener._handlers[handler]
    local result = callback and callback(arguments(setmetatable({ _target = target }, Event), ...))
    if result and listener._swallows and handler == "EVENT_TOUCH_BEGAN" then
      host.stopPropagation()
    end
    return result
  end, listener._name)
  added[listener] = true
end

function Dispatcher:addEventListenerWithSceneGraphPriority(listener, node)
  local name = "cc.EventDispatcher:addEventListenerWithSceneGraphPriority"
  add(listener, check(inherits(node, cc.Node), node, "cc.Node", 2, name), name)
  return self
end

function Dispatcher:addEventListenerWithFixedPriority(listener, priority)
  local name = "cc.EventDispatcher:addEventListenerWithFixedPriority"
  checkType(priority, "number", 2, name)
  add(listener, check(math.abs(priority) >= 1, priority, "a priority other than 0", 2, name, priority), name)
  return self
end

local function remove(listener)
  if added[listener] then
    added[listener] = nil
    host.remove(listener._registration)
    listener._registration, listener._target = nil, nil
  end
end

function Dispatcher:removeEventListener(listener)
  remove(listener and checkListener(listener, 1, "cc.EventDispatcher:removeEventListener"))
  return self
end

local function removeWhere(field, value)
  for listener in pairs(added) do
    if listener[field] == value then
      remove(listener)
    end
  end
end

function Dispatcher:removeEventListenersForTarget(node)
  check(inherits(node, cc.Node), node, "cc.Node", 1, "cc.EventDispatcher:removeEventListenersForTarget")
  removeWhere("_target", node)
  return self
end

function Dispatcher:removeCustomEventListeners(name)
  removeWhere("_name", checkType(name, "string", 1, "cc.EventDispatcher:removeCustomEventListeners"))
  return self
end

function Dispatcher:dispatchEvent(event)
  check(getmetatable(event) == EventCustom, event, "cc.EventCustom", 1, "cc.EventDispatcher:dispatchEvent")
  local outer = dispatching
  local _ <close> = setmetatable({}, { __close = function() dispatching = outer end })
  dispatching = event
  host.dispatch(self, event._name)
  return self
end
