local Board = require("Board")
local Snake = require("Snake")
local autopilot = require("autopilot")
local effects = require("effects")
local sound = require("sound")
local ui = require("ui")

local GameScene = class("GameScene", function()
    return cc.Scene:create()
end)

local KEYS = {
    [cc.KeyCode.KEY_LEFT_ARROW] = Board.LEFT,
    [cc.KeyCode.KEY_RIGHT_ARROW] = Board.RIGHT,
    [cc.KeyCode.KEY_UP_ARROW] = Board.UP,
    [cc.KeyCode.KEY_DOWN_ARROW] = Board.DOWN,
    [cc.KeyCode.KEY_A] = Board.LEFT,
    [cc.KeyCode.KEY_D] = Board.RIGHT,
    [cc.KeyCode.KEY_W] = Board.UP,
    [cc.KeyCode.KEY_S] = Board.DOWN,
}
local SWIPE_POINTS = 24
local NOTES = { 0, 2, 4, 7, 9 }

function GameScene:ctor()
    self.board = Board:create()
    self.progress = 1 -- how far the head has come towards its cell
    self.dishes = {} -- for "fruit" and "cake", the sprite that shows it

    ui.picnic(self)
    -- Pausing stops the field and all that is in it.
    self.field = cc.Node:create()
    self:addChild(self.field)
    self.snake = Snake:create()
    self.field:addChild(self.snake, 1)
    self.air = cc.Node:create()
    self.field:addChild(self.air, 2)

    self:addHud()
    self:listen()
    self:show()
    self:report()
    self.field:startCoroutine(function() self:play() end)
end

function GameScene:addHud()
    self.scoreLabel = ui.badge(self, "apple", 0, 112, 625)
    self.bestLabel = ui.saved(ui.badge(self, "cup", ui.best(), 256, 625))
    local pause = cc.MenuItemSprite:create(cc.Sprite:createWithSpriteFrameName("pause.png"))
    pause:setName("Pause")
    pause:setPosition(ui.WIDTH - 70, 625)
    pause:registerScriptTapHandler(function() self:togglePause() end)
    self:addChild(pause)
end

function GameScene:listen()
    local keyboard = cc.EventListenerKeyboard:create()
    keyboard:registerScriptHandler(function(key)
        if key == cc.KeyCode.KEY_P or key == cc.KeyCode.KEY_ESCAPE then
            self:togglePause()
        elseif KEYS[key] then
            self:steer(KEYS[key])
        end
    end, cc.Handler.EVENT_KEYBOARD_PRESSED)

    -- One stroke can make several turns.
    local swipe, from = cc.EventListenerTouchOneByOne:create(), nil
    swipe:registerScriptHandler(function(touch)
        from = touch:getLocation()
        return true
    end, cc.Handler.EVENT_TOUCH_BEGAN)
    swipe:registerScriptHandler(function(touch)
        local moved = cc.pSub(touch:getLocation(), from)
        if cc.pGetLength(moved) >= SWIPE_POINTS then
            from = touch:getLocation()
            if math.abs(moved.x) > math.abs(moved.y) then
                self:steer(moved.x > 0 and Board.RIGHT or Board.LEFT)
            else
                self:steer(moved.y > 0 and Board.UP or Board.DOWN)
            end
        end
    end, cc.Handler.EVENT_TOUCH_MOVED)

    local away = cc.EventListenerCustom:create("event_come_to_background", function()
        if not self.pauseCard then
            self:togglePause()
        end
    end)

    for _, listener in ipairs({ keyboard, swipe, away }) do
        self:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, self)
    end
end

function GameScene:steer(direction)
    if not self.pauseCard and not self.crashed and self.board:turn(direction) then
        sound.play("turn")
    end
end

-- A whole game, as a coroutine of the field.
function GameScene:play()
    wait(0.4)
    effects.announce(self.air, "Ready?")
    sound.play("blip")
    wait(0.7)
    effects.announce(self.air, "Go!")
    sound.play("blip", 5)

    self.field:scheduleUpdate(function(dt) self:glide(self.resting and 0 or dt) end)
    waitUntil(function() return self.crashed end)

    sound.play("bump")
    self.snake:crash(self.board.heading)
    effects.seeStars(self.snake.head)
    waitForAction(effects.jolt(self.board.heading))
    wait(0.5)
    self:showResult()
    if AUTOPLAY then
        wait(2)
        ui.goTo("GameScene")
    end
end

-- Takes as many steps as the time holds, so that the frame rate changes nothing.
function GameScene:glide(dt)
    local board = self.board
    self.progress = self.progress + dt * board:speed()
    while self.progress >= 1 and not self.crashed do
        local spare = (self.progress - 1) / board:speed()
        local meal = board:arrive()
        if meal then
            self:eat(meal)
        end
        if AUTOPLAY then
            autopilot(board)
        end
        if board:depart() then
            self.progress = spare * board:speed()
        else
            self.progress, self.crashed = 1, true
            self.field:unscheduleUpdate()
        end
        self:report()
    end
    self:show()
end

function GameScene:eat(meal)
    local score = self.board.score
    effects.splash(self.air, meal, Board.place(meal.x, meal.y))
    self.snake:gulp()
    if meal.kind == "cake" then
        sound.play("cake")
    else
        sound.play("eat", NOTES[(self.board.fruitsEaten - 1) % #NOTES + 1])
    end
    self.scoreLabel:setString(tostring(score))
    effects.pop(self.scoreLabel)
    if score > ui.best() then
        self.newBest = true
        self.bestLabel:setString(tostring(score))
        cc.UserDefault:getInstance():setIntegerForKey("best", score)
    end
end

-- Brings the picture into line with the board.
function GameScene:show()
    local board, lag = self.board, 1 - self.progress
    local head, hungry = board.trail[1], false
    for _, course in ipairs({ "fruit", "cake" }) do
        local food, dish = board[course], self.dishes[course]
        if dish and dish.food ~= food then
            dish:removeFromParent()
            dish = nil
        end
        if food then
            dish = dish or effects.food(self.field, food.kind, Board.place(food.x, food.y))
            dish.food = food
            hungry = hungry or cc.pGetDistance(head, food) < 1.5
        end
        self.dishes[course] = dish
    end
    if board.cake then
        local stale = board.cakeSteps <= 10
        self.dishes.cake:setOpacity(stale and board.cakeSteps % 2 == 0 and 90 or 255)
    end
    self.snake:setMood(hungry and "hungry" or nil)
    self.snake:lay(board.trail, board.steps, lag, board.length - 1 - (board.growing and lag or 0))
end

-- ./run prints this when the game ends.
function GameScene:report()
    if setResult then
        local board = self.board
        setResult(("score %d, length %d%s"):format(board.score, board.length, self.crashed and ", crashed" or ""))
    end
end

function GameScene:togglePause()
    if self.pauseCard then
        self.pauseCard:removeFromParent()
        self.pauseCard = nil
        self.field:resumeTree()
        self:takeBreath()
    elseif not self.crashed then
        self.field:pauseTree()
        local card
        card, self.pauseCard = ui.card(self, "Paused")
        ui.menu(card, 0, -32,
            ui.button("Go on", function() self:togglePause() end),
            ui.soundButton(),
            ui.button("Title", function() ui.goTo("TitleScene") end))
    end
end

-- The card may have hidden the snake, so the player gets a moment to find it.
function GameScene:takeBreath()
    self.resting = true
    self.air:stopAllActions()
    performWithDelay(self.air, function() self.resting = false end, 0.6)
end

function GameScene:showResult()
    local full = self.board.length == Board.COLUMNS * Board.ROWS
    local card = ui.card(self, full and "Full up!" or "Ouch!")
    ui.badge(card, "apple", self.board.score, -74, 56)
    ui.saved(ui.badge(card, "cup", ui.best(), 74, 56))
    ui.saved(ui.label(card, self.newBest and "A new best!" or "", 20, 0, 8))
    ui.menu(card, 0, -80,
        ui.button("Again", function() ui.goTo("GameScene") end),
        ui.button("Title", function() ui.goTo("TitleScene") end))
end

return GameScene
