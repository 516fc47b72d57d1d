-- Noodle, a snake at a picnic. Try `./run path/to/this/main.lua --watch`, and change something.
--
--   Board       the rules, with no nodes in them
--   Snake       the picture of a snake, gliding between the board's cells
--   TitleScene  the logo and the menu
--   GameScene   input, the pace, pausing and the end
--   autopilot   the player, when no one is at the keyboard
--   effects, sound, ui

local director = cc.Director:getInstance()
director:setContentScaleFactor(2)
cc.SpriteFrameCache:getInstance():addSpriteFrames("res/sprites.plist")
require("sound").start()

-- ./run sets AUTOPLAY when there is no window.
director:runWithScene(require(AUTOPLAY and "GameScene" or "TitleScene"):create())
