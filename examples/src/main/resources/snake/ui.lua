-- The pieces that both scenes are made of.
local sound = require("sound")

local ui = {}

local size = cc.Director:getInstance():getWinSize()
ui.WIDTH, ui.HEIGHT = size.width, size.height
ui.INK = cc.c3b(59, 42, 42)

function ui.frame(name)
    return cc.SpriteFrameCache:getInstance():getSpriteFrame(name .. ".png")
end

local function add(parent, node, x, y)
    node:setPosition(x, y)
    parent:addChild(node)
    return node
end

function ui.sprite(parent, name, x, y)
    return add(parent, cc.Sprite:createWithSpriteFrameName(name .. ".png"), x, y)
end

function ui.picnic(parent)
    return add(parent, cc.Sprite:create("res/picnic.jpg"), ui.WIDTH / 2, ui.HEIGHT / 2)
end

function ui.label(parent, text, fontSize, x, y)
    local label = cc.Label:createWithSystemFont(text, "", fontSize)
    label:setColor(ui.INK)
    label:enableOutline(cc.c4b(59, 42, 42, 255), fontSize / 50)
    return add(parent, label, x, y)
end

-- White letters with a dark edge, which can be read on anything.
function ui.banner(parent, text, fontSize, x, y)
    local label = cc.Label:createWithSystemFont(text, "", fontSize)
    label:enableOutline(cc.c4b(59, 42, 42, 255), 2 + fontSize / 30)
    return add(parent, label, x, y)
end

-- A number beside an icon. Returns its label.
function ui.badge(parent, icon, number, x, y)
    ui.sprite(parent, "badge", x, y)
    ui.sprite(parent, icon, x - 37, y):setScale(0.9)
    return ui.label(parent, tostring(number), 26, x + 17, y)
end

-- Recordings of format 1 hold no saved values and left out the nodes that show them. A new game needs no such thing.
function ui.saved(node)
    node:setChecksummed(false)
    return node
end

function ui.best()
    return cc.UserDefault:getInstance():getIntegerForKey("best", 0)
end

function ui.button(text, action)
    local item = cc.MenuItemSprite:create(
        cc.Sprite:createWithSpriteFrameName("button-idle.png"), cc.Sprite:createWithSpriteFrameName("button.png"))
    item:setName(text)
    local box = item:getContentSize()
    item.label = ui.label(item, text, 24, box.width / 2, box.height / 2)
    item.label:setLocalZOrder(1)
    item:registerScriptTapHandler(function()
        action(item)
        sound.play("blip")
    end)
    return item
end

function ui.soundButton()
    local function caption()
        return sound.isOn() and "Sound on" or "Sound off"
    end
    local item = ui.button("Sound", function(item)
        sound.toggle()
        item.label:setString(caption())
    end)
    ui.saved(item.label):setString(caption())
    return item
end

function ui.menu(parent, x, y, ...)
    local menu = cc.Menu:create(...):setFocusEnabled(true)
    menu:alignItemsVerticallyWithPadding(0)
    return add(parent, menu, x, y)
end

-- Dims the parent and pops a card up on it. Returns the node at the card's middle, and the layer to remove.
function ui.card(parent, title)
    local shade = cc.LayerColor:create(cc.c4b(110, 45, 55, 85))
    parent:addChild(shade)
    local card = add(shade, cc.Node:create(), ui.WIDTH / 2, ui.HEIGHT / 2 - 20)
    ui.sprite(card, "card", 0, 0)
    ui.label(card, title, 42, 0, 118)
    card:setScale(0.6)
    card:runAction(cc.EaseBackOut:create(cc.ScaleTo:create(0.25, 1)))
    return card, shade
end

function ui.goTo(sceneName)
    local scene = require(sceneName):create()
    cc.Director:getInstance():replaceScene(cc.TransitionFade:create(0.5, scene, cc.c3b(255, 248, 234)))
end

return ui
