local Board = require("Board")
local Snake = require("Snake")
local effects = require("effects")
local ui = require("ui")

local TitleScene = class("TitleScene", function()
    return cc.Scene:create()
end)

local LENGTH, LAP, SPEED = 13, 44, 3.5

-- The snake's wavy way round the menu, in cells.
local function waypoint(number)
    local angle = 2 * math.pi * number / LAP
    local wave = 0.32 * math.sin(9 * angle)
    return cc.p(9.5 - (7.9 + wave) * math.cos(angle), 7 - (5.5 + wave) * math.sin(angle))
end

function TitleScene:ctor()
    local middle = ui.WIDTH / 2
    ui.picnic(self)
    effects.food(self, "apple", Board.place(2, 12))
    effects.food(self, "grapes", Board.place(17, 12))
    effects.food(self, "strawberry", Board.place(2, 2))
    effects.food(self, "orange", Board.place(17, 2))
    self:addSnake()

    local logo = ui.sprite(self, "logo", middle, 395)
    local bob = cc.EaseSineInOut:create(cc.MoveBy:create(1.4, cc.p(0, 8)))
    logo:runAction(cc.RepeatForever:create(cc.Sequence:create(bob, bob:reverse())))

    ui.saved(ui.badge(self, "cup", ui.best(), 112, 625))
    ui.banner(self, "Steer with the arrows, WASD or a swipe. P pauses.", 20, 545, 625)
    ui.menu(self, middle, 232,
        ui.button("Play", function() ui.goTo("GameScene") end),
        ui.soundButton(),
        ui.button("Quit", function() cc.Director:getInstance():endToLua() end))
end

function TitleScene:addSnake()
    local snake, travelled = Snake:create(), 16
    self:addChild(snake)
    local function slither(dt)
        travelled = travelled + SPEED * dt
        local ahead, trail = math.ceil(travelled), {}
        for i = 0, LENGTH + 1 do
            table.insert(trail, waypoint(ahead - i))
        end
        snake:lay(trail, ahead, ahead - travelled, LENGTH)
    end
    slither(0)

    -- A script timer belongs to no node, so it has to be stopped.
    local scheduler, timer = cc.Director:getInstance():getScheduler(), nil
    self:registerScriptHandler(function(event)
        if event == "enter" then
            timer = scheduler:scheduleScriptFunc(slither, 0, false)
        elseif event == "exit" then
            scheduler:unscheduleScriptEntry(timer)
        end
    end)
end

return TitleScene
