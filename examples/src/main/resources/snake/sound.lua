local sound = {}

local audio = cc.SimpleAudioEngine:getInstance()
local saved = cc.UserDefault:getInstance()

function sound.isOn()
    return saved:getBoolForKey("sound", true)
end

local function setVolumes()
    local volume = sound.isOn() and 1 or 0
    audio:setMusicVolume(volume)
    audio:setEffectsVolume(volume)
end

function sound.start()
    setVolumes()
    audio:playMusic("res/tune.ogg", true)
end

function sound.toggle()
    saved:setBoolForKey("sound", not sound.isOn())
    saved:flush()
    setVolumes()
end

function sound.play(name, semitonesUp)
    audio:playEffect("res/" .. name .. ".wav", false, 2 ^ ((semitonesUp or 0) / 12))
end

return sound
