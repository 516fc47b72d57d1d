-- `transition`: actions made from a table of options.

local cc, framework = env.cc, framework

local transition = {}

-- By a name in capitals, each easing's class's name and the default of its second argument.
local EASINGS = {}
for _, family in ipairs({ "", "Back", "Bounce", "Elastic", "Exponential", "Sine" }) do
  for _, way in ipairs({ "In", "Out", "InOut" }) do
    EASINGS[string.upper(family .. way)] = { "Ease" .. family .. way, ({ Elastic = 0.3, [""] = 1 })[family] }
  end
end

function transition.newEasing(action, name, more)
  local easing = EASINGS[string.upper(tostring(name))]
  if not easing then
    framework.overlook("there is no easing '" .. tostring(name) .. "'")
    return action
  end
  return cc[easing[1]]:create(action, table.unpack({ easing[2] and (more or easing[2]) }))
end

function transition.sequence(actions)
  return actions[2] and cc.Sequence:create(actions) or actions[1]
end

function transition.create(action, options)
  options = type(options) == "table" and options or {}
  local easing, delay, steps = options.easing, tonumber(options.delay) or 0, {}
  if easing then
    action = transition.newEasing(action, table.unpack(type(easing) == "table" and easing or { easing }, 1, 2))
  end
  steps[#steps + 1] = delay > 0 and cc.DelayTime:create(delay) or nil
  steps[#steps + 1] = check(inherits(action, cc.Action), action, "cc.Action", 1, "transition.create")
  steps[#steps + 1] = type(options.onComplete) == "function" and cc.CallFunc:create(options.onComplete) or nil
  steps[#steps + 1] = options.removeSelf and cc.RemoveSelf:create() or nil
  return transition.sequence(steps)
end

function transition.execute(node, action, options)
  check(inherits(node, cc.Node), node, "cc.Node", 1, "transition.execute")
  action = transition.create(action, options)
  node:runAction(action)
  return action
end

-- What each tween gives its action after the time, for a node and the options.
framework.TWEENS = {
  moveTo = function(node, to) return cc.p(to.x or node:getPositionX(), to.y or node:getPositionY()) end,
  moveBy = function(_, by) return cc.p(by.x or 0, by.y or 0) end,
  rotateTo = function(node, to) return to.rotation or node:getRotation() end,
  rotateBy = function(_, by) return by.rotation or 0 end,
  scaleTo = function(node, to) return to.scale or to.scaleX or node:getScaleX(), to.scale or to.scaleY or node:getScaleY() end,
  fadeTo = function(_, to) return cc.clampf(framework.additions.math.round(to.opacity), 0, 255) end,
  fadeIn = function() end,
  fadeOut = function() end,
}

for name, arguments in pairs(framework.TWEENS) do
  local class, fullName = string.gsub(name, "^.", string.upper), "transition." .. name
  transition[name] = function(node, options)
    check(inherits(node, cc.Node), node, "cc.Node", 1, fullName)
    local seconds = checkType(options, "table", 2, fullName).time
    if not seconds then
      framework.overlook("bad argument #2 to '" .. fullName .. "' (it has no field 'time')")
    end
    return transition.execute(node, cc[class]:create(seconds or 0, arguments(node, options)), options)
  end
end

for name, method in pairs({
  removeAction = "removeAction", stopTarget = "removeAllActionsFromTarget", pauseTarget = "pauseTarget", resumeTarget = "resumeTarget",
}) do
  transition[name] = function(subject)
    if subject ~= nil then
      local manager = cc.Director:getInstance():getActionManager()
      manager[method](manager, subject)
    end
  end
end

builtIn["cocos.framework.transition"] = function()
  return transition
end
