-- The "event" component, which gives any object listeners of its own.
--
-- `listeners_` is a list in the order of adding. A removal replaces it, so a dispatch can go on through the old one.

local env, cc, framework = env, env.cc, framework

local Event, LENT = {}, {}

local function keyOf(name)
  return string.upper(tostring(name))
end

function Event:addEventListener(name, callback, tag)
  check(type(name) == "string" and name ~= "", name, "an event's name", 1, "addEventListener")
  self.added_ = self.added_ + 1
  local handle = tostring(self.added_)
  table.insert(self.listeners_, { name = keyOf(name), callback = callback, tag = tag or "", handle = handle })
  return self.target_, handle
end

local function stop(event)
  event.stop_ = true
end

function Event:dispatchEvent(event)
  local name, listeners = keyOf(checkType(event, "table", 1, "dispatchEvent").name), self.listeners_
  event.name, event.target, event.stop, event.stop_ = name, self.target_, stop, false
  for index = 1, #listeners do
    local listener = listeners[index]
    if listener.name == name and not (listener.isRemoved or event.stop_) then
      event.tag = listener.tag
      listener.callback(event)
    end
  end
  return self.target_
end

function Event:hasEventListener(name)
  name = keyOf(name)
  for _, listener in ipairs(self.listeners_) do
    if listener.name == name then
      return true
    end
  end
  return false
end

local function removeWhere(self, field, value)
  local kept = {}
  for _, listener in ipairs(self.listeners_) do
    listener.isRemoved = listener[field] == value
    kept[#kept + 1] = not listener.isRemoved and listener or nil
  end
  self.listeners_ = kept
  return self.target_
end

function Event:removeEventListener(handle) return removeWhere(self, "handle", handle) end
function Event:removeEventListenersByTag(tag) return removeWhere(self, "tag", tag) end
function Event:removeEventListenersByEvent(name) return removeWhere(self, "name", keyOf(name)) end

function Event:removeAllEventListeners()
  for _, listener in ipairs(self.listeners_) do
    listener.isRemoved = true
  end
  self.listeners_ = {}
  return self.target_
end

function Event:dumpAllEventListeners()
  for _, listener in ipairs(self.listeners_) do
    env.print("listener " .. listener.handle .. " for " .. listener.name .. ": " .. nameOf(listener.callback))
  end
  return self.target_
end

-- The methods so far are those that the object gets.
for name in pairs(Event) do
  LENT[#LENT + 1] = name
end

Event.on = Event.addEventListener

function Event:bind(target)
  self.target_, self.listeners_, self.added_ = target, {}, 0
  cc.setmethods(target, self, LENT)
end

function Event:unbind(target)
  cc.unsetmethods(target, LENT)
  self:removeAllEventListeners()
  self.target_ = nil
end

builtIn["cocos.framework.components.event"] = function()
  return framework.export(framework.classes.class("Event"), Event)
end
