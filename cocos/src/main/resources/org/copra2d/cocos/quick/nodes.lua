-- What quick-cocos2d-x's framework expects of its engine's nodes. None of it is there until that framework starts.

local cc = env.cc
local Node, Layer, Dispatcher = cc.Node, cc.Layer, cc.EventDispatcher

-- The engine's own functions, since games and frameworks put theirs in their places.
local engine = {}
for name, value in pairs(Node) do
  engine[name] = value
end

local NODE, ENTER_FRAME, TOUCH, CAPTURE, MENU_ITEM_CLICKED, KEYPAD = 0, 1, 2, 3, 4, 6
local ALL_AT_ONCE, ONE_BY_ONE = 0, 1

-- What cc.Node gains.
local quick = {}

local function byNode(make)
  return setmetatable({}, { __mode = "k", __index = function(all, node)
    all[node] = make()
    return all[node]
  end })
end

-- Cascade boxes

-- Widens left, bottom, right and top to take in a node's content and that of all that is visible below it.
local function widen(edges, node)
  local size = engine.getContentSize(node)
  if size.width > 0 and size.height > 0 then
    local map = engine.getNodeToWorldAffineTransform(node)
    for corner = 0, 3 do
      local x, y = corner % 2 * size.width, corner // 2 * size.height
      x, y = map.a * x + map.c * y + map.tx, map.b * x + map.d * y + map.ty
      edges[1], edges[3] = math.min(edges[1] or x, x), math.max(edges[3] or x, x)
      edges[2], edges[4] = math.min(edges[2] or y, y), math.max(edges[4] or y, y)
    end
  end
  for _, child in ipairs(engine.getChildren(node)) do
    if engine.isVisible(child) then
      widen(edges, child)
    end
  end
  return edges[1] or 0, edges[2] or 0, edges[3] or 0, edges[4] or 0
end

function quick:getCascadeBoundingBox()
  local left, bottom, right, top = widen({}, self)
  return { x = left, y = bottom, width = right - left, height = top - bottom }
end

local function covers(node, touch)
  local left, bottom, right, top = widen({}, node)
  local at = touch:getLocation()
  return right > left and at.x >= left and at.x <= right and at.y >= bottom and at.y <= top
end

-- Listeners. From 3.3 on the framework keeps them itself, behind Node.EventDispatcher, and replaces these functions.

local listeners = byNode(function() return {} end)
local handles = 0

-- Tells a node's listeners, and returns whether a capturing one lets the touch pass.
local function send(node, kind, event)
  local dispatch = rawget(Node, "EventDispatcher")
  if dispatch then
    return dispatch(node, kind, event)
  end
  local passes, began = true, type(event) == "table" and event.name == "began"
  for _, listener in ipairs({ table.unpack(rawget(listeners, node) or {}) }) do
    if listener.kind == kind and not listener.removed and (began or not listener.declined) then
      local accepted = listener.fn(event)
      passes = passes and accepted
      if began and kind == TOUCH then
        listener.declined = not accepted and event.mode == ONE_BY_ONE
      end
    end
  end
  return passes
end

local function removeListeners(node, field, value)
  local list = listeners[node]
  for index = #list, 1, -1 do
    if list[index][field] == value then
      table.remove(list, index).removed = true
    end
  end
  return node
end

function quick:addNodeEventListener(kind, fn, tag)
  handles = handles + 1
  table.insert(listeners[self], { kind = kind, fn = fn, tag = tag, handle = handles })
  if kind == NODE then
    engine.registerScriptHandler(self, function(name) send(self, NODE, { name = name }) end)
  elseif kind == MENU_ITEM_CLICKED then
    self:registerScriptTapHandler(function(itemTag) send(self, MENU_ITEM_CLICKED, itemTag) end)
  end
  -- Only a framework from before 3.3 comes here, and its layers have no input calls but a node's.
  for name in pairs(quick) do
    if originals[Layer][name] and rawget(Layer, name) == originals[Layer][name] then
      Layer[name], originals[Layer][name] = nil, nil
    end
  end
  return handles
end

function quick:removeNodeEventListener(handle) return removeListeners(self, "handle", handle) end
function quick:removeNodeEventListenersByEvent(kind) return removeListeners(self, "kind", kind) end
function quick:removeNodeEventListenersByTag(tag) return removeListeners(self, "tag", tag) end
function quick:removeAllNodeEventListeners() return removeListeners(self, "removed", nil) end

function quick:scheduleUpdate()
  return engine.scheduleUpdateWithPriorityLua(self, function(dt) send(self, ENTER_FRAME, dt) end, 0)
end

local keyboards = setmetatable({}, { __mode = "k" })

function quick:isKeyboardEnabled() return keyboards[self] ~= nil end

function quick:setKeyboardEnabled(enabled)
  Dispatcher:removeEventListener(keyboards[self])
  keyboards[self] = enabled and cc.EventListenerKeyboard:create() or nil
  if enabled then
    keyboards[self]:registerScriptHandler(function(code)
      local key = code == cc.KeyCode.KEY_ESCAPE and "back" or code == cc.KeyCode.KEY_MENU and "menu" or tostring(code)
      send(self, KEYPAD, { code = code, key = key })
    end, cc.Handler.EVENT_KEYBOARD_RELEASED)
    Dispatcher:addEventListenerWithSceneGraphPriority(keyboards[self], self)
  end
  return self
end

-- Touches. One listener hears them all, and offers a new one to each node whose cascade box it is in, from the top
-- down until one swallows it. On its way to a node it passes that node's ancestors, which may capture it.

local DEFAULTS = { enabled = false, swallows = true, captures = true, mode = ONE_BY_ONE }
local settings = byNode(function() return setmetatable({}, { __index = DEFAULTS }) end)

for field, names in pairs({
  enabled = { "isTouchEnabled", "setTouchEnabled" },
  swallows = { "isTouchSwallowEnabled", "setTouchSwallowEnabled" },
  captures = { "isTouchCaptureEnabled", "setTouchCaptureEnabled" },
  mode = { "getTouchMode", "setTouchMode" },
}) do
  quick[names[1]] = function(node) return (rawget(settings, node) or DEFAULTS)[field] end
  quick[names[2]] = function(node, value)
    settings[node][field] = value or false
    return node
  end
end

function quick:removeTouchEvent()
  settings[self] = nil
  return self
end

-- The ids of the fingers that are down, and the nodes that took the first, each with the touch that it follows.
local fingers, targets = {}, {}

local function pointOf(touch)
  local at, before = touch:getLocation(), touch:getPreviousLocation()
  return { x = at.x, y = at.y, prevX = before.x, prevY = before.y }
end

local function eventOf(name, phase, target, touches)
  local event = target.touch and pointOf(target.touch) or { points = {} }
  for _, touch in ipairs(target.touch and {} or touches) do
    local point = pointOf(touch)
    point.id = tostring(touch:getId())
    event.points[point.id] = point
  end
  event.name, event.phase, event.mode = name, phase, target.touch and ONE_BY_ONE or ALL_AT_ONCE
  return event
end

-- Tells a target's ancestors, outermost first, and then the target. Returns false if a beginning was captured.
local function deliver(name, target, touches)
  local path, above = {}, target.node
  while above do
    path[#path + 1] = rawget(settings, above) and above
    above = engine.getParent(above)
  end
  for index = #path, 1, -1 do
    local passes = send(path[index], CAPTURE, eventOf(name, "capturing", target, touches))
    if not passes and name == "began" and target.touch then
      return false
    end
  end
  send(target.node, TOUCH, eventOf(name, "targeting", target, touches))
  return true
end

-- Lists the nodes that can be touched, in the order in which the tree is drawn.
local function collect(node, found)
  local own = rawget(settings, node) or DEFAULTS
  if own.captures and engine.isVisible(node) then
    local waiting = own.enabled
    for _, child in ipairs(engine.getChildren(node)) do
      if waiting and engine.getLocalZOrder(child) >= 0 then
        found[#found + 1], waiting = { node = node, place = #found }, false
      end
      collect(child, found)
    end
    found[#found + 1] = waiting and { node = node, place = #found } or nil
  end
  return found
end

local function isAbove(a, b)
  local first, second = engine.getGlobalZOrder(a.node), engine.getGlobalZOrder(b.node)
  return first > second or (first == second and a.place > b.place)
end

local function offer(touches)
  local scene = cc.Director:getInstance():getRunningScene()
  local candidates = scene and collect(scene, {}) or {}
  table.sort(candidates, isAbove)
  for _, target in ipairs(candidates) do
    local own, hit = rawget(settings, target.node), nil
    for _, touch in ipairs(touches) do
      hit = hit or (own and own.enabled and covers(target.node, touch) and touch)
    end
    target.touch = hit and own.mode == ONE_BY_ONE and hit
    if hit and engine.isRunning(target.node) and deliver("began", target, touches) then
      targets[#targets + 1] = target
      if own.swallows then
        return
      end
    end
  end
end

-- Tells the targets of a change. One that follows a single touch hears only of that one, under its own name.
local function carryOn(among, name, singleName, touches)
  for _, target in ipairs(among) do
    local concerned = not target.touch
    for _, touch in ipairs(touches) do
      concerned = concerned or (singleName and touch == target.touch)
    end
    if concerned and engine.isRunning(target.node) then
      deliver(target.touch and singleName or name, target, touches)
    end
  end
end

local function began(touches)
  for _, touch in ipairs(touches) do
    -- A transition has taken the end of the touch that had this id.
    if fingers[touch:getId()] then
      fingers, targets = {}, {}
    end
    fingers[touch:getId()] = true
  end
  if #targets > 0 then
    carryOn(targets, "added", nil, touches)
  else
    offer(touches)
  end
end

local function lifted(name, touches)
  local among = targets
  for _, touch in ipairs(touches) do
    fingers[touch:getId()] = nil
  end
  targets = next(fingers) and targets or {}
  carryOn(among, next(fingers) and "removed" or name, name, touches)
end

local function listen()
  local listener, handlers = cc.EventListenerTouchAllAtOnce:create(), cc.Handler
  listener:registerScriptHandler(began, handlers.EVENT_TOUCHES_BEGAN)
  listener:registerScriptHandler(function(all) carryOn(targets, "moved", "moved", all) end, handlers.EVENT_TOUCHES_MOVED)
  listener:registerScriptHandler(function(all) lifted("ended", all) end, handlers.EVENT_TOUCHES_ENDED)
  listener:registerScriptHandler(function(all) lifted("cancelled", all) end, handlers.EVENT_TOUCHES_CANCELLED)
  Dispatcher:addEventListenerWithFixedPriority(listener, -1)
end

-- Starting

-- Quick's own application class passed these two events on under the names that AppBase listens for.
local function relayFocus()
  for from, to in pairs({ background = "APP_ENTER_BACKGROUND_EVENT", foreground = "APP_ENTER_FOREGROUND_EVENT" }) do
    Dispatcher:addEventListenerWithFixedPriority(cc.EventListenerCustom:create("event_come_to_" .. from, function()
      Dispatcher:dispatchEvent(cc.EventCustom:new(to))
    end), 1)
  end
end

local function start()
  keepOriginals()
  for name, fn in pairs(quick) do
    Node[name], originals[Node][name] = fn, fn
  end
  -- These would hide the framework's own, which it gives to cc.Node.
  Layer.setKeypadEnabled, Layer.isKeypadEnabled = nil, nil

  cc.EVENT_COME_TO_BACKGROUND, cc.EVENT_COME_TO_FOREGROUND = "event_come_to_background", "event_come_to_foreground"

  function cc.EventCustom:getDataString() return self._dataString or "" end
  function cc.EventCustom:setDataString(text) self._dataString = text end

  local removeAll = Dispatcher.removeAllEventListeners
  function Dispatcher:removeAllEventListeners()
    removeAll(self)
    listen()
    relayFocus()
    return self
  end
  listen()
  relayFocus()
end

-- From Community 3.7 on, the framework handles input itself, for layers as for any node.
local function leaveInputToFramework()
  for _, name in ipairs({ "setTouchEnabled", "setTouchMode", "setKeypadEnabled", "isKeypadEnabled", "setAccelerometerEnabled" }) do
    Layer[name] = nil
  end

  function Node:isVisible(withAncestors)
    local parent = withAncestors and engine.getParent(self)
    return engine.isVisible(self) and (not parent or Node.isVisible(parent, true))
  end
end

-- Every version notes its folder before it looks at anything. Only 3.7 has NodeEx right inside it.
local meta = getmetatable(cc)
local store, require = meta.__newindex or rawset, env.require

function meta.__newindex(_, name, value)
  store(cc, name, value)
  if name == "PACKAGE_NAME" then
    start()
  end
end

function env.require(module)
  if module == tostring(rawget(cc, "PACKAGE_NAME")) .. ".NodeEx" then
    leaveInputToFramework()
  end
  return require(module)
end

-- The name that it had before quick 3.3.
cc.ClippingRegionNode = cc.ClippingRectangleNode
