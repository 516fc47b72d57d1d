-- Things that are only seen. Each removes itself, or goes with its parent.
local ui = require("ui")

local effects = {}

local JUICE = {
    apple = cc.c3b(240, 72, 62),
    orange = cc.c3b(255, 157, 46),
    grapes = cc.c3b(166, 107, 232),
    strawberry = cc.c3b(255, 84, 112),
    cake = cc.c3b(255, 200, 60),
}

local function once(node, ...)
    node:runAction(cc.Sequence:create(cc.Spawn:create(...), cc.RemoveSelf:create()))
end

local function popInAndOut(node)
    node:setScale(0.4)
    return cc.Sequence:create(
        cc.EaseBackOut:create(cc.ScaleTo:create(0.2, 1)),
        cc.DelayTime:create(0.25),
        cc.EaseBackIn:create(cc.ScaleTo:create(0.2, 0)))
end

function effects.food(parent, kind, x, y)
    local food = ui.sprite(parent, kind, x, y)
    food:setScale(0)
    food:runAction(cc.EaseBackOut:create(cc.ScaleTo:create(0.3, 1.1)))
    local sway = cc.EaseSineInOut:create(cc.RotateBy:create(0.6, 14))
    food:setRotation(-7)
    food:runAction(cc.RepeatForever:create(cc.Sequence:create(sway, sway:reverse())))
    return food
end

function effects.splash(parent, meal, x, y)
    local ring = ui.sprite(parent, "ring", x, y)
    ring:setColor(JUICE[meal.kind])
    ring:setScale(0.5)
    once(ring, cc.EaseSineOut:create(cc.ScaleTo:create(0.35, 2)), cc.FadeOut:create(0.35))

    for i = 1, 12 do
        local starry = meal.kind == "cake" and i % 2 == 0
        local drop = ui.sprite(parent, starry and "star" or "bead", x, y)
        if not starry then
            drop:setColor(JUICE[meal.kind])
            drop:setScale(0.22 + i % 3 * 0.08)
        end
        -- The golden angle scatters them with no need for chance.
        local angle, reach = 2.4 * i + x, 40 + 3.5 * i
        local flight = cc.MoveBy:create(0.55, cc.p(reach * math.cos(angle), reach * math.sin(angle)))
        once(drop, cc.EaseExponentialOut:create(flight), cc.EaseSineIn:create(cc.ScaleTo:create(0.55, 0)))
    end

    local points = ui.banner(parent, "+" .. meal.points, 28, x, y + 26)
    once(points, cc.EaseSineOut:create(cc.MoveBy:create(0.65, cc.p(0, 36))), popInAndOut(points))
end

function effects.announce(parent, text)
    local label = ui.banner(parent, text, 72, ui.WIDTH / 2, ui.HEIGHT / 2 + 110)
    once(label, popInAndOut(label))
end

function effects.pop(node)
    node:stopAllActions()
    node:setScale(1.5)
    node:runAction(cc.EaseBackOut:create(cc.ScaleTo:create(0.3, 1)))
end

function effects.seeStars(head)
    local orbit = cc.Node:create()
    head:addChild(orbit)
    for i = 1, 3 do
        ui.sprite(orbit, "star", 29 * math.cos(i * 2.1), 29 * math.sin(i * 2.1))
    end
    orbit:runAction(cc.RepeatForever:create(cc.RotateBy:create(1.2, 360)))
end

-- Returns an action that jolts a node in a direction and lets it settle.
function effects.jolt(direction)
    local push = cc.MoveBy:create(0.05, cc.pMul(direction, 7))
    return cc.Sequence:create(push, cc.EaseElasticOut:create(cc.MoveBy:create(0.6, cc.pMul(direction, -7))))
end

return effects
