-- Heads for the food, by way of cells from which there is room to get out again.
local Board = require("Board")

local DIRECTIONS = { Board.UP, Board.RIGHT, Board.DOWN, Board.LEFT }

-- Counts the cells that can be reached from one, up to the snake's length.
local function room(board, start)
    local seen, found, next = {}, {}, 1
    local function visit(cell)
        local key = cell.x * 100 + cell.y
        if not seen[key] and board:isFree(cell, board.length) then
            table.insert(found, cell)
        end
        seen[key] = true
    end
    visit(start)
    while found[next] and #found < board.length do
        for _, direction in ipairs(DIRECTIONS) do
            visit(cc.pAdd(found[next], direction))
        end
        next = next + 1
    end
    return math.min(#found, board.length)
end

return function(board)
    local head = board.trail[1]
    local food = board.cake or board.fruit or head
    local choice, best = board.heading, -math.huge
    for _, direction in ipairs(DIRECTIONS) do
        local cell = cc.pAdd(head, direction)
        local merit = 100 * room(board, cell) - math.abs(food.x - cell.x) - math.abs(food.y - cell.y)
        if direction == board.heading then
            merit = merit + 0.5
        end
        if merit > best then
            choice, best = direction, merit
        end
    end
    board:turn(choice)
end
