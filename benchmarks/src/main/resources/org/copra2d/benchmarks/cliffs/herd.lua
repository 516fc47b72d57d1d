-- Many children of one running parent, sorted by y, and the words in which LuaCalls says what to do with them.
local LONG = 1e6 -- longer than any measurement, in seconds
local director = cc.Director:getInstance()
local nodes, timers, fixed, items = {}, {}, {}, {}
local menu = cc.Menu:create()
local turn, setUp, once = 0

events = director:getEventDispatcher()
parent, elsewhere = cc.Node:create(), cc.Node:create()

local function nothing() end

function start(count, setUpEach, call)
  size, setUp, once = count, setUpEach, call
  math.randomseed(1)
  for i = 1, size do spawn(i) end
  director:runWithScene(cc.Scene:create():addChild(parent):addChild(elsewhere):addChild(menu))
end

function makeCalls(count)
  for _ = 1, count do
    turn = turn % size + 1
    once(nodes[turn], turn)
  end
end

function anyZ() return -math.random(720) end

function spawn(i)
  nodes[i] = cc.Node:create():setName("node " .. i)
  setUp(nodes[i], i)
  parent:addChild(nodes[i], anyZ(), i)
end

function replace(i)
  nodes[i]:removeFromParent()
  spawn(i)
end

function walk(node) node:setLocalZOrder(node:getLocalZOrder() + 2 * math.random(0, 1) - 1) end

function reparent(node, to) to:addChild(node:removeFromParent(false)) end

function addAndRemove(to, node) to:addChild(node):removeChild(node) end

function wait(node, tag) node:runAction(cc.DelayTime:create(LONG):setTag(tag)) end

function restart(node, tag) wait(node:stopActionByTag(tag), tag) end

function listen(node, name)
  local listener = cc.EventListenerCustom:create(name, nothing)
  events:addEventListenerWithSceneGraphPriority(listener, node)
  return listener
end

function claim(node)
  local listener = cc.EventListenerTouchOneByOne:create()
  listener:registerScriptHandler(function() return true end, cc.Handler.EVENT_TOUCH_BEGAN)
  events:addEventListenerWithSceneGraphPriority(listener, node)
  return node
end

-- Each of the rest makes a new thing in place of the one that had its number.

function schedule(i)
  local scheduler = director:getScheduler()
  if timers[i] then scheduler:unscheduleScriptEntry(timers[i]) end
  timers[i] = scheduler:scheduleScriptFunc(nothing, LONG, false)
end

function listenFixed(i)
  events:removeEventListener(fixed[i])
  fixed[i] = events:addCustomEventListener("all", nothing)
end

function item(i)
  if items[i] then items[i]:removeFromParent() end
  items[i] = cc.MenuItemSprite:create(cc.Node:create(), cc.Node:create())
  menu:addChild(items[i])
end
