local MainScene = class("MainScene", cc.load("mvc").ViewBase)

function MainScene:onCreate()
    display.newSprite("beach.png"):move(display.center):addTo(self):setScale(0.5)
    self.label = cc.Label:createWithSystemFont("", "Arial", 24):move(display.cx, 235):addTo(self)
    self.coconut = display.newSprite("coconut.png"):move(display.cx, 60):addTo(self)
    self.coconut:setScale(0.5)

    local touches = cc.EventListenerTouchOneByOne:create()
    touches:registerScriptHandler(handler(self, self.onThrow), cc.Handler.EVENT_TOUCH_BEGAN)
    self:getEventDispatcher():addEventListenerWithSceneGraphPriority(touches, self)
end

function MainScene:onThrow(touch)
    if not cc.rectContainsPoint(self.coconut:getBoundingBox(), touch:getLocation()) then
        print("miss")
        return false
    end
    local saved = cc.UserDefault:getInstance()
    local hits = saved:getIntegerForKey("hits", 0) + 1
    saved:setIntegerForKey("hits", hits)
    saved:flush()
    print("hit " .. hits)
    self.label:setString("Coconuts knocked off: " .. hits)
    self.coconut:runAction(cc.MoveBy:create(0.5, cc.p(0, 100)))
    return true
end

return MainScene
