-- A cocos2d-x project for .ci/ship to package. It brings no framework, and its res is the archetype's art.
local files = cc.FileUtils:getInstance()
files:addSearchPath("src/")
files:addSearchPath("res/")

require "config"
require "cocos.init"

xpcall(function()
    require("app.ShyApp"):create():run()
end, __G__TRACKBACK__)
