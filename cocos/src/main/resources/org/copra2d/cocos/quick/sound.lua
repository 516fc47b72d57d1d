-- Rapid2D_CAudio, through which the framework of Quick-Cocos2dx-Community 3.7 plays sound.

local Engine = env.ccexp.AudioEngine
local UNUSED, PLAYING, PAUSED, STOPPED = 1, 2, 3, 4

-- A loaded file. The framework frees buffers and sources by calling their __gc.
local Buffer = {}

function Buffer:__gc() Engine:uncache(self.file) end

-- Plays one buffer at a time.
local Source = {}

function Source:play2d(buffer, loop)
  self:stop()
  self.id = Engine:play2d(buffer.file, loop and true or false, self.volume)
end

for _, name in ipairs({ "pause", "resume", "stop" }) do
  Source[name] = function(source) Engine[name](Engine, source.id or -1) end
end

Source.__gc = Source.stop

function Source:setVolume(volume)
  self.volume = volume
  Engine:setVolume(self.id or -1, volume)
end

function Source:getStat()
  return self.id and (({ PLAYING, PAUSED })[Engine:getState(self.id)] or STOPPED) or UNUSED
end

env.Rapid2D_CAudio = {
  newSource = function()
    return setmetatable({ volume = 1 }, { __index = Source })
  end,
  newBuffer = function(file, fn)
    Engine:preload(file, function(loaded) fn(loaded and setmetatable({ file = file }, { __index = Buffer }) or nil) end)
  end,
}
