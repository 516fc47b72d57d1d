local director = cc.Director:getInstance()
local scene = cc.Scene:create()
schedule(scene, function() scene:setPositionX(math.random(100)) end, 0.1)
director:runWithScene(scene)

print(string.format("%d wide", director:getWinSize().width))
setResult("autoplay " .. tostring(AUTOPLAY))
