-- The picture of a snake. Its body is a row of overlapping beads that lie still: the head lays them and the tail
-- takes them up. Only the spots glide, so few of a long snake's sprites change in a frame.
local Board = require("Board")
local ui = require("ui")

local Snake = class("Snake", function()
    return cc.Node:create()
end)

local BEADS_TO_A_CELL, SPOTS_TO_A_CELL = 6, 1.5
local ROUNDING, TAPER = 0.45, 2.5 -- in cells

-- The discs of a bead, from the ground up: its shadow, its outline, the snake's flank and its back.
local LAYERS = {
    { color = cc.c3b(128, 48, 32), x = 2.5, y = -5, scale = 1, rim = 0.14, opacity = 16 },
    { color = cc.c3b(20, 84, 79), x = 0, y = 0, scale = 1, rim = 0.14 },
    { color = cc.c3b(36, 158, 144), x = 0, y = 0, scale = 1, rim = 0 },
    { color = cc.c3b(53, 191, 164), x = -1.5, y = 2.5, scale = 0.76, rim = 0 },
}
local Z_SPOT, Z_HEAD = #LAYERS + 1, #LAYERS + 2

local function animate(prefix, numbers, delay)
    local frames = {}
    for i, number in ipairs(numbers) do
        frames[i] = ui.frame(prefix .. number)
    end
    return cc.Animate:create(cc.Animation:createWithSpriteFrames(frames, delay))
end

-- Returns the place that lies `back` cells down the trail, and how much food is there, from 0 to 1.
local function along(trail, back)
    local i = math.max(1, math.min(math.floor(back) + 1, #trail - 1))
    local from, to, share = trail[i], trail[i + 1], back + 1 - i
    local food = (from.fed and 1 - share or 0) + (to.fed and share or 0)
    return from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share, food
end

-- Rounds the corners off, by taking the mean of the places up to `reach` cells either way. Returns points.
local function smoothly(trail, back, reach)
    local sumX, sumY = 0, 0
    for i = -2, 2 do
        local x, y = along(trail, back + reach * i / 2)
        sumX, sumY = sumX + x, sumY + y
    end
    return Board.place(sumX / 5, sumY / 5)
end

function Snake:ctor()
    self.beads, self.spots = {}, {}
    self.head = cc.Node:create()
    self:addChild(self.head, Z_HEAD)
    self.tongue = ui.sprite(self.head, "tongue-0", 0, 0)
    self.tongue:setVisible(false)
    self.face = ui.sprite(self.head, "head-0", 0, 0)
    self.face:setScale(1.1)

    schedule(self.head, function()
        self.tongue:runAction(cc.Sequence:create(
            cc.Show:create(), animate("tongue-", { 0, 1, 2, 1, 2, 1, 0 }, 0.05), cc.Hide:create()))
    end, 1.7)
    schedule(self.head, function()
        if not self.mood then
            self.face:runAction(animate("head-", { 1, 2, 2, 1, 0 }, 0.04))
        end
    end, 2.9)
end

-- The mood is "hungry", "dizzy" or nil.
function Snake:setMood(mood)
    if mood ~= self.mood then
        self.mood = mood
        self.face:stopAllActions()
        self.face:setSpriteFrame(ui.frame("head-" .. (mood or 0)))
    end
end

function Snake:gulp()
    self.head:setScale(1.35)
    self.head:runAction(cc.EaseBackOut:create(cc.ScaleTo:create(0.25, 1)))
end

function Snake:crash(heading)
    self:setMood("dizzy")
    self.head:stopAllActions()
    self.head:setScale(1)
    self.head:setRotation(-math.deg(math.atan(heading.y, heading.x)))
    local bump = cc.MoveBy:create(0.06, cc.pMul(heading, 9))
    self.head:runAction(cc.Sequence:create(bump, cc.EaseBounceOut:create(cc.MoveBy:create(0.4, cc.pMul(heading, -9)))))
end

function Snake:addPart(name, z, color)
    local sprite = cc.Sprite:createWithSpriteFrame(ui.frame(name))
    sprite:setColor(color)
    self:addChild(sprite, z)
    return sprite
end

function Snake:newBead()
    local bead = {}
    for z, layer in ipairs(LAYERS) do
        bead[z] = self:addPart("bead", z, layer.color)
        bead[z]:setOpacity(layer.opacity or 255)
    end
    return bead
end

-- The trail's first cell is `steps` cells from where the snake set out. Puts the head `lag` cells short of it, and
-- the tip of the tail `length` cells behind the head. The snake neither backs up nor gets shorter.
function Snake:lay(trail, steps, lag, length)
    -- Returns the place and the thickness of the body at a distance from the head.
    local function at(distance)
        distance = math.min(distance, length)
        local x, y = smoothly(trail, lag + distance, math.min(ROUNDING, distance, length - distance))
        local _, _, food = along(trail, lag + distance)
        local taper = 1 - 0.55 * math.max(0, 1 - (length - distance) / TAPER) ^ 2
        return x, y, taper * (0.82 + 0.3 * math.sin(food * math.pi / 2) ^ 2)
    end
    local function put(node, distance, behind)
        local x, y, thickness = at(distance)
        local fromX, fromY = at(distance + behind)
        node:setPosition(x, y)
        node:setRotation(-math.deg(math.atan(y - fromY, x - fromX)))
        return thickness
    end

    local travelled = steps - lag
    local first, last = math.floor((travelled - length) * BEADS_TO_A_CELL), math.floor(travelled * BEADS_TO_A_CELL)
    for number = self.firstBead or first, first - 1 do
        for _, sprite in ipairs(self.beads[number] or {}) do
            sprite:removeFromParent()
        end
        self.beads[number] = nil
    end
    self.firstBead = first
    for number = first, last do
        local bead, distance = self.beads[number] or self:newBead(), travelled - number / BEADS_TO_A_CELL
        if not bead.settled or length - distance < TAPER then
            local x, y, thickness = at(distance)
            for z, layer in ipairs(LAYERS) do
                bead[z]:setPosition(x + layer.x * thickness, y + layer.y * thickness)
                bead[z]:setScale(layer.scale * thickness + layer.rim)
            end
            -- A meal swells the body for up to a cell behind the head.
            bead.settled = distance > 1.1
            self.beads[number] = bead
        end
    end

    for i = 1, math.floor((length - 0.2) * SPOTS_TO_A_CELL) do
        self.spots[i] = self.spots[i] or self:addPart("spot", Z_SPOT, cc.WHITE)
        self.spots[i]:setScale(put(self.spots[i], i / SPOTS_TO_A_CELL, 0.1))
    end
    put(self.head, 0, ROUNDING)
end

return Snake
