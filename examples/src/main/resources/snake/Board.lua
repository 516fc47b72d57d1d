-- The rules. Cells count from (1, 1) at the bottom left, and time is counted in steps of one cell.
-- Nothing else draws on math.random, so a seed gives the same food at any frame rate.
local Board = class("Board")

Board.COLUMNS, Board.ROWS = 18, 13
Board.LEFT, Board.RIGHT, Board.UP, Board.DOWN = cc.p(-1, 0), cc.p(1, 0), cc.p(0, 1), cc.p(0, -1)

local FRUITS = { "apple", "orange", "grapes", "strawberry" }
local FRUITS_TO_A_CAKE = 5
local CAKE_STEPS = 32
local TURNS_AHEAD = 2

local function same(a, b)
    return b ~= nil and a.x == b.x and a.y == b.y
end

function Board:ctor()
    -- The snake is the first `length` cells of the trail, head first. The tail glides out of the one after them.
    self.trail = { cc.p(5, 7), cc.p(4, 7), cc.p(3, 7), cc.p(2, 7) }
    self.length = 3
    self.steps = 0
    self.heading = Board.RIGHT
    self.turns = {}
    self.fruit = { x = 12, y = 7, kind = "apple", points = 1 }
    self.fruitsEaten = 0
    self.score = 0
end

-- Returns the steps a second.
function Board:speed()
    return math.min(6 + self.fruitsEaten / 8, 11)
end

-- Each turn waits for a step of its own, so two quick ones make a U-turn. Tells whether it was taken.
function Board:turn(direction)
    local last = self.turns[#self.turns] or self.heading
    local sideways = last.x * direction.x + last.y * direction.y == 0
    if not sideways or #self.turns == TURNS_AHEAD then
        return false
    end
    table.insert(self.turns, direction)
    return true
end

-- Tells whether a cell is on the blanket and clear of the snake's first `length` cells.
function Board:isFree(cell, length)
    for i = 1, length do
        if same(cell, self.trail[i]) then
            return false
        end
    end
    return cell.x >= 1 and cell.x <= Board.COLUMNS and cell.y >= 1 and cell.y <= Board.ROWS
end

-- Returns food on a random empty cell, or nil if there is none.
function Board:serve(kind, points)
    local empty = {}
    for x = 1, Board.COLUMNS do
        for y = 1, Board.ROWS do
            local food = { x = x, y = y, kind = kind, points = points }
            if self:isFree(food, self.length) and not same(food, self.fruit) and not same(food, self.cake) then
                table.insert(empty, food)
            end
        end
    end
    return #empty > 0 and empty[math.random(#empty)] or nil
end

-- The first half of a step: the head has reached its cell. Returns what it eats there, if anything.
function Board:arrive()
    local head, meal = self.trail[1], nil
    if same(head, self.cake) then
        meal, self.cake = self.cake, nil
    elseif same(head, self.fruit) then
        meal, self.fruit = self.fruit, nil
        self.fruitsEaten = self.fruitsEaten + 1
        if self.fruitsEaten % FRUITS_TO_A_CAKE == 0 then
            self.cake, self.cakeSteps = self:serve("cake", 5), CAKE_STEPS
        end
    end
    if self.cake then
        self.cakeSteps = self.cakeSteps - 1
        self.cake = self.cakeSteps > 0 and self.cake or nil
    end
    self.fruit = self.fruit or self:serve(FRUITS[self.fruitsEaten % #FRUITS + 1], 1)
    if meal then
        head.fed = true
        self.score = self.score + meal.points
    end
    return meal
end

-- The second half: the head sets off for the next cell. Returns false if that is a crash.
function Board:depart()
    self.heading = table.remove(self.turns, 1) or self.heading
    local ahead = cc.pAdd(self.trail[1], self.heading)
    self.growing = self.trail[1].fed
    local length = self.growing and self.length + 1 or self.length
    -- The head may follow the tail into the cell that it is leaving.
    if not self:isFree(ahead, length - 1) then
        return false
    end
    table.insert(self.trail, 1, ahead)
    self.length, self.steps = length, self.steps + 1
    self.trail[length + 2] = nil
    return true
end

-- Returns the middle of a cell, in points.
function Board.place(x, y)
    return 40 + 40 * x, 28 + 40 * y
end

return Board
